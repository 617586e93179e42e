"""Gathers the owner's tools, and runs each so that the worst it can cost is one apology."""

import asyncio
import json
import logging
import traceback
from collections.abc import Mapping
from contextlib import AsyncExitStack, aclosing
from functools import partial
from importlib import import_module
from typing import Any

from agents.tasks.library import Library
from agents.tasks.skill import Skill, SkillRequest, SkillResult, verbatim
from agents.tools.owner.base import Schema, Tool, intent_of, library_of
from agents.tools.owner.python import installed_tools
from common.errors import UsageError
from common.health import Health
from conf.companion import McpServer, ToolSettings
from dialog_state.types.plan import ToolRun
from dialog_state.types.say import Say

LONGEST_RESULT = 2000  # Characters: two minutes of speech.
_CONNECT_WITHIN = 20.0  # Seconds.
log = logging.getLogger(__name__)


class Toolbox:
    def __init__(self, settings: ToolSettings) -> None:
        self.tools: list[Tool] = []
        self._settings = settings
        self._servers = AsyncExitStack()
        self._fault: str | None = None

    async def start(self) -> Library:
        """Returns the intents that stand for the tools."""
        self.tools = await asyncio.to_thread(installed_tools)
        for tools in await asyncio.gather(
            *(self._from(*s) for s in self._settings.servers.items())
        ):
            self.tools += tools
        names = [tool.name for tool in self.tools]
        if twice := [name for name in names if names.count(name) > 1]:
            raise UsageError(f"Two tools are called `{twice[0]}`. Rename or remove one.")
        return library_of(self.tools)

    def skills(self) -> dict[str, Skill]:
        return {intent_of(tool).skill: partial(self._run, tool) for tool in self.tools}

    def health(self) -> Health:
        return Health(", ".join(tool.name for tool in self.tools) or "none", self._fault)

    async def aclose(self) -> None:
        await self._servers.aclose()

    async def _from(self, name: str, settings: McpServer) -> list[Tool]:
        """A server that is down costs its tools, and does not keep the robot from starting."""
        mcp = await asyncio.to_thread(import_module, "agents.tools.owner.mcp")  # It takes seconds.
        server = mcp.McpConnection(name, settings)
        self._servers.push_async_callback(server.aclose)
        try:
            async with asyncio.timeout(_CONNECT_WITHIN):
                return [tool for tool in await server.tools() if _is_usable(tool)]
        except Exception as error:
            self._fault = (
                f"The MCP server `{name}` did not answer ({type(error).__name__}). "
                f"Check tools.servers.{name}, then restart."
            )
            log.error("%s", self._fault)
            return []

    async def _run(self, tool: Tool, request: SkillRequest) -> SkillResult:
        arguments: dict[str, Any] = dict(request.slots)
        try:
            arguments = {name: _typed(arguments[name], tool.parameters[name]) for name in arguments}
            async with asyncio.timeout(self._settings.timeout):
                words = await asyncio.to_thread(_worded, await tool.call(arguments))
        except TimeoutError:
            log.error("The tool `%s` took too long. Mend it, or raise tools.timeout.", tool.name)
        except Exception as error:  # Its message may quote the user, so only its place is logged.
            place = traceback.extract_tb(error.__traceback__)[-1]
            kind = type(error).__name__
            log.error("The tool `%s` raised %s at %s:%s.", tool.name, kind, *list(place)[:2])
            return SkillResult(Say("skill.failed"), ToolRun(tool.name, arguments, "failed", {}))
        else:
            if len(words) <= LONGEST_RESULT:
                words = " ".join(words.encode(errors="replace").decode().split())
                say = verbatim(words) if any(map(str.isalnum, words)) else Say("skill.done")
                return SkillResult(say, ToolRun(tool.name, arguments, "done", {"text": words}))
            log.error("The tool `%s` gave over %d characters.", tool.name, LONGEST_RESULT)
        return SkillResult(Say("skill.unknown"), ToolRun(tool.name, arguments, "unknown", {}))


async def survey(settings: ToolSettings) -> tuple[Library, Health]:
    """The tools as a robot would find them at its start. None is called."""
    async with aclosing(Toolbox(settings)) as toolbox:
        return await toolbox.start(), toolbox.health()


def _is_usable(tool: Tool) -> bool:
    """An owner cannot mend someone else's server, so one odd tool is left out."""
    try:
        intent_of(tool)
    except UsageError as error:
        log.warning("%s", error)
        return False
    return True


def _typed(value: str, schema: Schema) -> object:
    if schema.get("type") == "boolean":
        return value == "on"
    if "enum" in schema:
        return next(option for option in schema["enum"] if str(option) == value)
    is_json = schema.get("type") in ("integer", "number", "array", "object")
    return json.loads(value) if is_json else value


def _worded(result: object) -> str:
    if isinstance(result, Mapping):
        return ", ".join(f"{key}: {value}" for key, value in result.items())
    if isinstance(result, list | tuple):
        return ", ".join(map(str, result))
    return "" if result is None else str(result)

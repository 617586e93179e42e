"""Tools that are Python functions, found through the `robotd.tools` entry point."""

import asyncio
import inspect
import threading
from collections.abc import Callable, Mapping, Sequence
from importlib.metadata import entry_points
from typing import Any, TypeVar

from pydantic import TypeAdapter, validate_call

from agents.tools.owner.base import Tool
from common.background import in_background
from common.errors import UsageError
from common.language import Lang

F = TypeVar("F", bound=Callable[..., object])

GROUP = "robotd.tools"
_MOST_STUCK = 4  # A thread cannot be stopped, so calls that never return must not pile up.


def tool(
    *, examples: Sequence[str] = (), confirm: bool | str | Mapping[Lang, str] = False
) -> Callable[[F], F]:
    """`examples` let it be used with no language model, and `confirm` asks for a yes first.

    Both may hold `{argument}` placeholders.
    """

    def mark(function: F) -> F:
        sentences = (examples,) if isinstance(examples, str) else tuple(examples)
        vars(function)["robotd"] = {"examples": sentences, "confirm": confirm}
        return function

    return mark


def installed_tools() -> list[Tool]:
    """Blocking: it imports the owner's code."""
    tools = []
    for point in entry_points(group=GROUP):
        try:
            tools.append(_wrapped(point.name, point.load()))
        except Exception as error:
            cause = f"{type(error).__name__}: {error}".splitlines()[0]
            raise UsageError(
                f"Cannot load the tool `{point.name}` from {point.value} ({cause}). "
                "Mend or uninstall its package."
            ) from error
    return tools


def _wrapped(name: str, function: Callable[..., object]) -> Tool:
    checked = validate_call(function)
    room = threading.BoundedSemaphore(_MOST_STUCK)

    def run(arguments: dict[str, Any]) -> object:
        if not room.acquire(blocking=False):
            raise RuntimeError("Its earlier calls have not returned.")
        try:  # A coroutine gets a loop of its own, since it may block.
            result = checked(**arguments)
            return asyncio.run(result) if inspect.iscoroutine(result) else result
        finally:
            room.release()

    async def call(arguments: dict[str, Any]) -> object:
        return await asyncio.wrap_future(in_background(lambda: run(arguments), f"tool {name}"))

    schema = TypeAdapter(function).json_schema()  # type: ignore[arg-type]
    declared = getattr(function, "robotd", {})
    return Tool(name, inspect.getdoc(function) or "", schema, call, **declared)

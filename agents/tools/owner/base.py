"""A tool as the robot sees it, wherever it runs, and the intent that stands for it."""

import re
from collections.abc import Awaitable, Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

import regex

from agents.nlu.patterns import FLAGS, Pattern, core
from agents.tasks.library import Example, Library
from common.errors import UsageError
from common.language import LANGS, Lang
from conf.phrases import phrase
from dialog_state.types.intents import Action, Intent, Slot, SlotKind

Schema = Mapping[str, Any]

_PLACEHOLDER = re.compile(r"\{(\w*)\}")
_NAME = re.compile(r"[A-Za-z_]\w{0,63}", re.ASCII)
_KINDS = {
    "integer": SlotKind.NUMBER,
    "number": SlotKind.NUMBER,
    "date": SlotKind.DATE,
    "time": SlotKind.TIME,
}
_LONGEST_DESCRIPTION = 1000


@dataclass(frozen=True)
class Tool:
    name: str
    description: str
    schema: Schema  # Of its arguments, as JSON Schema.
    call: Callable[[dict[str, Any]], Awaitable[object]]
    examples: Sequence[str] = ()
    confirm: bool | str | Mapping[Lang, str] = False

    @property
    def parameters(self) -> dict[str, Schema]:
        return {name: self._plain(each) for name, each in self.schema.get("properties", {}).items()}

    def _plain(self, schema: Any) -> Schema:
        """See through a reference, and through "or null"."""
        if not isinstance(schema, dict):
            return {}
        inner = next((s for s in schema.get("anyOf", ()) if s != {"type": "null"}), schema)
        named = self.schema.get("$defs", {}).get(inner.get("$ref", "").rpartition("/")[2], {})
        return {**named, **inner, **schema}


def library_of(tools: Sequence[Tool]) -> Library:
    examples = [(text, tool) for tool in tools for text in tool.examples]
    return Library(
        {tool.name: intent_of(tool) for tool in tools},
        [Example(_PLACEHOLDER.sub(" ", text), tool.name, False) for text, tool in examples],
        [Pattern(tool.name, _form(text)) for text, tool in examples],
    )


def intent_of(tool: Tool) -> Intent:
    """Raises `UsageError` for a tool that is declared wrongly."""
    required = tool.schema.get("required", ())
    slots = tuple(_slot(name, each, name in required) for name, each in tool.parameters.items())
    confirm = _read_back(tool)
    for name in (tool.name, *tool.parameters):
        if not _NAME.fullmatch(name) or name == "confirmation":
            raise UsageError(f"The tool `{tool.name}` cannot use the name `{name}`. Rename it.")
    for text in (*tool.examples, *confirm.values()):
        unknown = set(_PLACEHOLDER.findall(text)) - tool.parameters.keys()
        if unknown or re.search("[{}]", _PLACEHOLDER.sub("", text)) or not core(text):
            raise UsageError(
                f"The tool `{tool.name}` has the sentence {text!r}. "
                "Give it words, and put only the names of arguments in braces."
            )
    description = (tool.description or _spoken(tool.name))[:_LONGEST_DESCRIPTION]
    return Intent(
        tool.name,
        Action.SKILL,
        slots=slots,
        skill=f"tool:{tool.name}",
        confirm=confirm,
        description=description,
    )


def _slot(name: str, schema: Schema, required: bool) -> Slot:
    options = ("on", "off") if schema.get("type") == "boolean" else schema.get("enum", ())
    choices = tuple(str(option) for option in options if option is not None)
    kind = _KINDS.get(str(schema.get("format"))) or _KINDS.get(str(schema.get("type")))
    question = {lang: phrase("skill.ask", lang, name=_spoken(name)) for lang in LANGS}
    notes = [schema.get("description"), "As JSON." * (schema.get("type") in ("array", "object"))]
    return Slot(
        name,
        SlotKind.CHOICE if choices else kind or SlotKind.TEXT,
        question if required else {},
        choices,
        " ".join(map(str, filter(None, notes)))[:_LONGEST_DESCRIPTION],
    )


def _read_back(tool: Tool) -> dict[Lang, str]:
    if tool.confirm is True:
        return {lang: phrase("skill.confirm", lang, name=_spoken(tool.name)) for lang in LANGS}
    if isinstance(tool.confirm, str):
        return {"en": tool.confirm} if tool.confirm else {}
    return dict(tool.confirm or {})


def _form(example: str) -> regex.Pattern[str]:
    parts = _PLACEHOLDER.split(core(example))
    pieces = (f"(?P<{p}>.{{1,80}}?)" if at % 2 else regex.escape(p) for at, p in enumerate(parts))
    return regex.compile(f"^{''.join(pieces)}$", FLAGS)


def _spoken(name: str) -> str:
    return name.replace("_", " ")

"""Turns one entry under `intents:` into an `Intent`, or says what is wrong with it."""

import re
from collections.abc import Collection, Mapping

from agents.tasks.flights import intents as flights
from agents.tasks.nodes import Node
from common.language import LANGS, Lang
from dialog_state.types.intents import Action, Intent, Slot, SlotKind
from dialog_state.types.understanding import CONFIRMATION

INTENT_KEYS = (
    "action", "parent", "service", "slots", "reply", "examples",
    "skill", "confirm", "description", "literal", "fleeting", "patterns", "idle_patterns",
    "code", "facts", "phrases", "approval", "preferences",
    "answers", "questions", "reads_only",
)  # fmt: skip
PLACEHOLDER = re.compile(r"\{(\w*)\}")
SLOT_KINDS = (*SlotKind, flights.AIRPORT)

_SLOT_KEYS = ("kind", "question", "choices", "description", "label", "cues", "past", "personal")
_ACTIONS = (*Action, *flights.ACTIONS)
_NEEDED_SLOTS = {**flights.NEEDED_SLOTS, Action.LOOK: {"direction": "direction"}}
_NEEDED_KEYS: dict[str, tuple[str, ...]] = {
    Action.REPLY: ("reply",),
    Action.CHOOSE: ("reply",),
    Action.SKILL: ("skill",),
    Action.SERVICE: ("code", "confirm", "reply"),
}
_ONLY_FOR: dict[str, tuple[str, ...]] = {  # The actions that read each key.
    "skill": (Action.SKILL,),
    "code": (Action.SERVICE,),
    "confirm": (Action.SERVICE, Action.SKILL),
    "facts": (Action.SERVICE,),
    "preferences": (Action.SERVICE,),
    "approval": (Action.SERVICE, *flights.ACTIONS),
}


def declare(name: Node, fields: Mapping[str, Node], *, built_in: bool) -> Intent:
    action = _action(name, fields)
    slots = _slots(fields.get("slots"))
    for needed, kind in _NEEDED_SLOTS.get(action, {}).items():
        if not any((slot.name, slot.kind) == (needed, kind) and slot.required for slot in slots):
            name.refuse(f"`{action}` needs a slot `{needed}` of kind `{kind}`, with a question.")
    is_task = action == Action.SERVICE
    if is_task and name.text() in flights.ACTIONS.values():
        name.refuse(f"`{name.text()}` is a built-in service. Disable it, and use another name.")
    filled = [slot.name for slot in slots if slot.required]
    offered = [*filled, *map(_identifier, _items(fields.get("facts")))]
    phrases = fields["phrases"].pairs() if "phrases" in fields else ()
    every_slot = [slot.name for slot in slots]
    intent = Intent(
        name=_identifier(name),
        action=Action.SERVICE if action in flights.ACTIONS else Action(action),
        parent=_text(fields.get("parent")) or None,
        arms_handover=_flag(fields["service"]) if "service" in fields else is_task,
        slots=slots,
        reply=_wordings(fields.get("reply"), offered + ["reference"] * is_task),
        skill=_text(fields.get("skill")),
        service=name.text() if is_task else "",
        confirm=_wordings(fields.get("confirm"), offered),
        preferences=_slots(fields.get("preferences"), (SlotKind.TIME, SlotKind.NUMBER)),
        phrases={_identifier(key): _wordings(wordings, every_slot) for key, wordings in phrases},
        needs_approval=_flag(fields.get("approval")),
        description=_text(fields.get("description")),
        built_in=built_in,
        literal=_flag(fields.get("literal")),
        fleeting=_flag(fields.get("fleeting")),
    )
    return flights.with_flight_defaults(intent, action) if action in flights.ACTIONS else intent


def placeholders(*templates: str) -> set[str]:
    return {name for template in templates for name in PLACEHOLDER.findall(template)}


def template_fault(template: str, allowed: Collection[str]) -> str | None:
    """What is wrong with a text's placeholders, if anything."""
    if unknown := placeholders(template) - set(allowed):
        cure = f"Use one of: {', '.join(allowed)}." if allowed else "This text can have none."
        return f"Unknown placeholder {{{min(unknown)}}}. {cure}"
    if re.search("[{}]", PLACEHOLDER.sub("", template)):
        return "A brace is out of place. Write a placeholder as {slot}."
    return None


def kind_and_lexicon(kind: str) -> tuple[SlotKind, str]:
    return (SlotKind.PLACE, kind) if kind == flights.AIRPORT else (SlotKind(kind), "")


def _action(name: Node, fields: Mapping[str, Node]) -> str:
    action: str = Action.SKILL if "skill" in fields else Action.REPLY
    if "action" in fields:
        action = fields["action"].choice("action", _ACTIONS)
    elif "code" in fields:
        action = Action.SERVICE
    for key, actions in _ONLY_FOR.items():
        if key in fields and action not in actions:
            cure = "Remove one" if key in ("code", "skill") else "Remove it, or add `code`"
            fields[key].refuse(f"`{key}` does nothing with the action `{action}`. {cure}.")
    for key in _NEEDED_KEYS.get(action, ()):
        if key not in fields:
            lack = "has nothing to say" if key == "reply" else "is incomplete"
            name.refuse(f"`{name.text()}` {lack}. Give it a `{key}`.")
    return action


def _slots(slots: Node | None, kinds: Collection[str] = SLOT_KINDS) -> tuple[Slot, ...]:
    return tuple(_slot(name, body, kinds) for name, body in slots.pairs()) if slots else ()


def _slot(name: Node, body: Node, kinds: Collection[str]) -> Slot:
    fields = body.fields(_SLOT_KEYS)
    if name.text() == CONFIRMATION:
        name.refuse(f"`{CONFIRMATION}` is reserved. Give the slot another name.")
    if "kind" not in fields:
        name.refuse(f"The slot needs a `kind`, one of: {', '.join(kinds)}.")
    kind, lexicon = kind_and_lexicon(fields["kind"].choice("kind", kinds))
    choices = tuple(map(_text, _items(fields.get("choices"))))
    if (kind is SlotKind.CHOICE) != bool(choices):
        name.refuse("The kind `choice` and a list of `choices` go together. Give both or neither.")
    if "past" in fields and kind is not SlotKind.DATE:
        fields["past"].refuse("`past` goes only with the kind `date`. Remove it.")
    return Slot(
        _identifier(name),
        kind,
        _wordings(fields.get("question"), ()),
        choices,
        description=_text(fields.get("description")),
        lexicon=lexicon,
        cues=tuple(map(_text, _items(fields.get("cues")))),
        allows_past=_flag(fields.get("past")),
        personal=_flag(fields["personal"]) if "personal" in fields else None,
        label=_wordings(fields.get("label"), ()),
    )


def _wordings(node: Node | None, allowed: Collection[str]) -> dict[Lang, str]:
    """One text, or one for each language. The first stands in for any that is missing."""
    if node is None:
        return {}
    given = {"en": node} if node.is_text() else node.fields(LANGS)
    for wording in given.values():
        if fault := template_fault(wording.text(), allowed):
            wording.refuse(fault)
    first = next(iter(given.values()), node)
    return {lang: given.get(lang, first).text() for lang in LANGS}


def _identifier(name: Node) -> str:
    if not name.text().isidentifier():
        name.refuse(f"`{name.text()}` is not a valid name. Use letters, digits and underscores.")
    return name.text()


def _text(node: Node | None) -> str:
    return node.text() if node else ""


def _items(node: Node | None) -> list[Node]:
    return node.items() if node else []


def _flag(node: Node | None) -> bool:
    if node is None:
        return False
    value = node.text().lower()
    if value not in ("true", "false", "yes", "no"):
        node.refuse(f"Unknown value `{node.text()}`. Use true or false.")
    return value in ("true", "yes")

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
)  # fmt: skip

_PLACEHOLDER = re.compile(r"\{(\w*)\}")
_NEEDED_SLOTS = {  # What each tool reads.
    Action.BOOK: {"origin": "place", "destination": "place", "date": "date", "name": "name"},
    Action.REFUND: {"order_id": "order_id", "name": "name"},
    Action.LOOK: {"direction": "direction"},
}


def declare(name: Node, fields: Mapping[str, Node], *, built_in: bool) -> Intent:
    action = Action.SKILL if "skill" in fields else Action.REPLY
    if "action" in fields:
        action = Action(fields["action"].choice("action", list(Action)))
    slots = tuple(_slot(*pair) for pair in fields["slots"].pairs()) if "slots" in fields else ()
    for needed, kind in _NEEDED_SLOTS.get(action, {}).items():
        if not any((slot.name, slot.kind) == (needed, kind) and slot.required for slot in slots):
            name.refuse(f"`{action}` needs a slot `{needed}` of kind `{kind}`, with a question.")
    if action in (Action.REPLY, Action.CHOOSE) and "reply" not in fields:
        name.refuse(f"`{name.text()}` has nothing to say. Give it a `reply`.")
    if (action is Action.SKILL) != ("skill" in fields):
        name.refuse("The action `skill` and the key `skill` go together. Give both or neither.")
    always_filled = [slot.name for slot in slots if slot.required]
    intent = Intent(
        name=_identifier(name),
        action=action,
        parent=fields["parent"].text() if "parent" in fields else None,
        arms_handover="service" in fields and _flag(fields["service"]),
        slots=slots,
        reply=_wordings(fields["reply"], always_filled) if "reply" in fields else {},
        skill=fields["skill"].text() if "skill" in fields else "",
        confirm=_wordings(fields["confirm"], always_filled) if "confirm" in fields else {},
        description=fields["description"].text() if "description" in fields else "",
        built_in=built_in,
        literal="literal" in fields and _flag(fields["literal"]),
        fleeting="fleeting" in fields and _flag(fields["fleeting"]),
    )
    return flights.with_flight_defaults(intent, action) if action in flights.ACTIONS else intent


def _slot(name: Node, body: Node) -> Slot:
    fields = body.fields(("kind", "question", "choices"))
    if name.text() == CONFIRMATION:
        name.refuse(f"`{CONFIRMATION}` is reserved. Give the slot another name.")
    if "kind" not in fields:
        name.refuse(f"The slot needs a `kind`, one of: {', '.join(SlotKind)}.")
    kind = SlotKind(fields["kind"].choice("kind", list(SlotKind)))
    question = _wordings(fields["question"], ()) if "question" in fields else {}
    choices = (
        tuple(node.text() for node in fields["choices"].items()) if "choices" in fields else ()
    )
    if (kind is SlotKind.CHOICE) != bool(choices):
        name.refuse("The kind `choice` and a list of `choices` go together. Give both or neither.")
    return Slot(_identifier(name), kind, question, choices)


def _wordings(node: Node, placeholders: Collection[str]) -> dict[Lang, str]:
    """One text, or one for each language. The first stands in for any that is missing."""
    given = {"en": node} if node.is_text() else node.fields(LANGS)
    for wording in given.values():
        if unknown := set(_PLACEHOLDER.findall(wording.text())) - set(placeholders):
            wording.refuse(
                f"Unknown placeholder {{{min(unknown)}}}. "
                "Only a reply has placeholders, and each names a slot that has a question."
            )
        if re.search("[{}]", _PLACEHOLDER.sub("", wording.text())):
            wording.refuse("A brace is out of place. Write a placeholder as {slot}.")
    first = next(iter(given.values()), node)
    return {lang: given.get(lang, first).text() for lang in LANGS}


def _identifier(name: Node) -> str:
    if not name.text().isidentifier():
        name.refuse(f"`{name.text()}` is not a valid name. Use letters, digits and underscores.")
    return name.text()


def _flag(node: Node) -> bool:
    return node.choice("value", ("true", "false", "yes", "no")) in ("true", "yes")

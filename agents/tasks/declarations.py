"""Turns one entry under `intents:` into an `Intent`, or says what is wrong with it."""

from collections.abc import Collection, Mapping
from dataclasses import replace

from agents.tasks.fields import (
    flag,
    identifier,
    items,
    text,
    wordings,
)
from agents.tasks.flights import intents as flights
from agents.tasks.flights.defaults import with_flight_defaults
from agents.tasks.nodes import Node
from agents.tasks.slot_declarations import declare_slots
from common.language import Lang
from dialog_state.types.intents import Action, Intent, Intents, Slot, SlotKind

INTENT_KEYS = (
    "action", "parent", "service", "slots", "reply", "examples",
    "skill", "confirm", "description", "literal", "fleeting", "patterns", "idle_patterns",
    "code", "facts", "phrases", "approval", "preferences",
    "answers", "questions", "reads_only", "quote", "sentences",
)  # fmt: skip
QUESTION_KEYS = ("examples", "answer")

_ACTIONS = (*Action, *flights.ACTIONS)
_SERVICES = (Action.SERVICE, *flights.ACTIONS)
_NEEDED_SLOTS = {**flights.NEEDED_SLOTS, Action.LOOK: {"direction": "direction"}}
_NEEDED_KEYS: dict[str, tuple[str, ...]] = {
    Action.REPLY: ("reply",),
    Action.CHOOSE: ("reply",),
    Action.REFER: ("reply",),
    Action.SKILL: ("skill",),
    Action.SERVICE: ("code", "confirm", "reply"),
}
_ONLY_FOR: dict[str, tuple[str, ...]] = {  # The actions that read each key.
    "skill": (Action.SKILL,),
    "code": (Action.SERVICE,),
    "confirm": (Action.SERVICE, Action.SKILL),
    "facts": (Action.SERVICE,),
    "preferences": (Action.SERVICE,),
    "quote": (Action.SERVICE,),
    "approval": _SERVICES,
    "reads_only": _SERVICES,
    "questions": (*_SERVICES, Action.CHOOSE),
}
_FOR_COMMITS = ("confirm", "approval", "quote")  # Keys that a task which only reads cannot have.


def declare(name: Node, fields: Mapping[str, Node], *, built_in: bool) -> Intent:
    action = _action(name, fields)
    slots = declare_slots(fields.get("slots"))
    _check_slots(name, fields, action, slots)
    is_task = action == Action.SERVICE
    if is_task and name.text() in flights.ACTIONS.values():
        name.refuse(f"`{name.text()}` is a built-in service. Disable it, and use another name.")
    facts = list(map(identifier, items(fields.get("facts"))))
    offered = [*(slot.name for slot in slots if slot.required), *facts]
    late = {slot.name for slot in slots if slot.for_commit}
    phrases = fields["phrases"].pairs() if "phrases" in fields else ()
    every_slot = [slot.name for slot in slots]
    reads_only = flag(fields.get("reads_only"))
    reference = ["reference"] * (is_task and not reads_only)
    intent = Intent(
        name=identifier(name),
        action=Action.SERVICE if action in flights.ACTIONS else Action(action),
        parent=text(fields.get("parent")) or None,
        arms_handover=flag(fields["service"]) if "service" in fields else is_task,
        slots=slots,
        reply=wordings(fields.get("reply"), offered + reference),
        skill=text(fields.get("skill")),
        service=name.text() if is_task else "",
        confirm=wordings(fields.get("confirm"), offered),
        quote=wordings(fields.get("quote"), [each for each in offered if each not in late]),
        preferences=declare_slots(fields.get("preferences"), (SlotKind.TIME, SlotKind.NUMBER)),
        phrases={identifier(key): wordings(node, every_slot) for key, node in phrases},
        needs_approval=flag(fields.get("approval")),
        description=text(fields.get("description")),
        questions=_questions(fields.get("questions"), every_slot + facts + reference),
        reads_only=reads_only,
        built_in=built_in,
        literal=flag(fields.get("literal")),
        fleeting=flag(fields.get("fleeting")),
    )
    return with_flight_defaults(intent, action) if action in flights.ACTIONS else intent


def with_inherited_questions(intents: Intents) -> dict[str, Intent]:
    """Give each intent its ancestors' questions, under its own. Parents must have been checked."""

    def questions(intent: Intent) -> dict[str, Mapping[Lang, str]]:
        return {**(questions(intents[intent.parent]) if intent.parent else {}), **intent.questions}

    return {name: replace(each, questions=questions(each)) for name, each in intents.items()}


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
    unused = _FOR_COMMITS if flag(fields.get("reads_only")) else ()
    for key in unused:
        if key in fields:
            fields[key].refuse(f"`{key}` does nothing with `reads_only`. Remove one.")
    for key in _NEEDED_KEYS.get(action, ()):
        if key not in (*fields, *unused):
            lack = "has nothing to say" if key == "reply" else "is incomplete"
            name.refuse(f"`{name.text()}` {lack}. Give it a `{key}`.")
    return action


def _check_slots(
    name: Node, fields: Mapping[str, Node], action: str, slots: Collection[Slot]
) -> None:
    for needed, kind in _NEEDED_SLOTS.get(action, {}).items():
        if not any((slot.name, slot.kind) == (needed, kind) and slot.required for slot in slots):
            name.refuse(f"`{action}` needs a slot `{needed}` of kind `{kind}`, with a question.")
    is_quoted = any(slot.for_commit for slot in slots)
    if is_quoted and (action not in _SERVICES or flag(fields.get("reads_only"))):
        fields["slots"].refuse("`for_commit` goes only with a task that commits. Remove it.")
    if action == Action.SERVICE and is_quoted != ("quote" in fields):
        problem = "A `quote` and a slot with `for_commit` go together. Give both or neither."
        fields.get("quote", name).refuse(problem)


def _questions(node: Node | None, allowed: Collection[str]) -> dict[str, Mapping[Lang, str]]:
    return {
        identifier(name): wordings(body.fields(QUESTION_KEYS).get("answer"), allowed)
        for name, body in (node.pairs() if node else ())
    }

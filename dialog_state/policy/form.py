"""Filling one task's slots from what was said."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace

from dialog_state.policy.offers import TIME
from dialog_state.travel import ORDER_DIGITS
from dialog_state.types.intents import Intent, Slot, SlotKind
from dialog_state.types.say import Say, SlotValue, Value
from dialog_state.types.state import Task
from dialog_state.types.understanding import CONFIRMATION, Entity, Problem

# The fewest and the most digits of a code that was said in pieces.
_CODE_LENGTHS = {SlotKind.ORDER_ID: (ORDER_DIGITS, ORDER_DIGITS), SlotKind.PHONE: (10, 15)}
_PERSONAL = (
    SlotKind.NAME,
    SlotKind.ORDER_ID,
    SlotKind.PHONE,
    SlotKind.EMAIL,
    SlotKind.BIRTH_DATE,
    SlotKind.TITLE,
    SlotKind.GENDER,
)


def missing(task: Task, intent: Intent) -> Slot | None:
    """The slot to ask for next. One that was asked for keeps its turn."""
    empty = [slot for slot in intent.slots if slot.required and slot.name not in task.slots]
    return min(empty, key=lambda slot: slot.name != task.awaiting, default=None)


def fill(task: Task, intent: Intent, entities: Sequence[Entity]) -> tuple[Task, list[Say]]:
    """Return the task with these values in it, and what is wrong with those left out."""
    said = _latest(entities)  # In "Friday, no, Saturday" the last word stands.
    slots, complaints = dict(task.slots), []
    awaiting, partial = task.awaiting, task.partial
    for slot in intent.slots:
        if (entity := said.get(slot.name)) is None:
            continue
        entity, digits = continued(task, slot, entity)
        if slot.name == awaiting or entity.problem is not None:
            partial = digits
        if entity.problem is None and entity.value is not None:
            slots[slot.name] = entity.value
            continue
        slots.pop(slot.name, None)  # The user no longer wants the old value either.
        awaiting = slot.name
        if not digits:
            complaints.append(Say(f"desk.{entity.problem or Problem.MALFORMED}"))

    if "origin" in slots and slots["origin"] == slots.get("destination"):
        awaiting = "destination" if "destination" in said else "origin"
        del slots[awaiting]
        complaints.append(Say("desk.same_city"))
    if "order_id" in task.rejected and "order_id" not in said and slots != task.slots:
        slots.setdefault("order_id", task.rejected["order_id"])  # It was the name that was wrong.

    kept = tuple(_latest([*task.entities, *entities]).values())
    task = replace(task, entities=kept, awaiting=awaiting, partial=partial)
    return with_slots(task, slots), list({str(say.phrase): say for say in complaints}.values())


def continued(task: Task, slot: Slot, entity: Entity) -> tuple[Entity, str]:
    """Join a piece of a code to the pieces before. Also return the digits of an unfinished one."""
    if entity.problem is not Problem.PARTIAL:
        return entity, ""
    # The text of a piece is its characters, however they were spelled out.
    digits = (task.partial if task.awaiting == slot.name else "") + entity.text
    fewest, most = _CODE_LENGTHS.get(slot.kind, (0, 0))
    if slot.kind is SlotKind.PHONE and digits.startswith("1"):
        fewest += 1  # A Chinese mobile, or America's prefix.
    if not entity.text.isalnum() or len(digits) > most:
        return replace(entity, value=None, problem=Problem.MALFORMED), ""
    if len(digits) < fewest:
        return entity, digits
    return replace(entity, value=digits, problem=None), ""


def with_slots(task: Task, slots: Mapping[str, str]) -> Task:
    """Any change voids what the airline said about the old values."""
    return task if slots == task.slots else replace(without_offer(task), slots=slots)


def without_offer(task: Task) -> Task:
    return replace(task, found=None, quoted=None, read_back=None, call_id=None, declined=False)


def rejecting(task: Task, name: str) -> Task:
    """Empty a slot whose value the airline had no use for, and ask for it next."""
    slots = {key: value for key, value in task.slots.items() if key != name}
    return replace(with_slots(task, slots), rejected={name: task.slots[name]}, awaiting=name)


def passenger_details(task: Task) -> dict[str, str]:
    """What the airline asked of a booking, besides the trip and the name."""
    trip = ("origin", "destination", "date", "name")
    return {key: value for key, value in task.slots.items() if key not in trip}


def anonymous(task: Task, intent: Intent) -> Task:
    """The task without anything that tells who asked for it."""
    keep = {slot.name for slot in intent.slots if not _is_personal(slot, intent)} | {TIME}
    slots = {name: value for name, value in task.slots.items() if name in keep}
    entities = tuple(entity for entity in task.entities if entity.role in keep)
    awaiting = None if task.awaiting == CONFIRMATION else task.awaiting
    return Task(task.intent, slots, entities, awaiting=awaiting, flight=task.flight)


def _is_personal(slot: Slot, intent: Intent) -> bool:
    """A reminder's words are not. A deployer's form may keep a name or a code in any slot."""
    is_free = slot.kind in (SlotKind.TEXT, SlotKind.NUMBER)
    return slot.kind in _PERSONAL or (is_free and bool(intent.arms_handover or intent.confirm))


def spoken_values(slots: Mapping[str, str], intent: Intent) -> dict[str, Value]:
    """A value for each of the intent's slots, to be worded according to its kind."""
    return {
        slot.name: SlotValue(slot.lexicon or slot.kind, slots[slot.name])
        if slot.name in slots
        else ""
        for slot in intent.slots
    }


def _latest(entities: Iterable[Entity]) -> dict[str, Entity]:
    return {entity.role: entity for entity in entities}

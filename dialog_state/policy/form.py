"""Fills one task's slots from entities."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace

from dialog_state.types.intents import ORDER_DIGITS, Intent, Slot, SlotKind
from dialog_state.types.say import SlotValue, Value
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


def fill(task: Task, intent: Intent, entities: Sequence[Entity]) -> tuple[Task, list[str]]:
    """Return the task with these values in it, and the problems of those left out."""
    given = _latest(entities)  # In "Friday, no, Saturday" the last word stands.
    slots, problems = dict(task.slots), []
    awaiting, partial = task.awaiting, task.partial
    for slot in intent.slots:
        if (entity := given.get(slot.name)) is None:
            continue
        entity, digits = continued(task, slot, entity)
        if slot.name == awaiting or entity.problem is not None:
            partial = digits
        if entity.problem is None and entity.value is not None:
            slots[slot.name] = entity.value
            continue
        slots.pop(slot.name, None)  # The user no longer wants the old value either.
        if entity.problem is not Problem.NO_START:
            awaiting = slot.name
        if not digits:
            problems.append(str(entity.problem or Problem.MALFORMED))

    if slots != task.slots:  # It was the name that was wrong, so the number need not be said again.
        numbers = (slot.name for slot in intent.slots if slot.kind is SlotKind.ORDER_ID)
        slots = {n: task.rejected[n] for n in numbers if n in task.rejected.keys() - given} | slots

    kept = tuple(_latest([*task.entities, *entities]).values())
    task = replace(task, entities=kept, awaiting=awaiting, partial=partial)
    return with_slots(task, slots), list(dict.fromkeys(problems))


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
    """Any change voids the offers for the old values."""
    return task if slots == task.slots else replace(without_offer(task), slots=slots)


def without_offer(task: Task) -> Task:
    return replace(task, offers=(), offer=None, read_back=None, call_id=None, declined=False)


def rejecting(task: Task, name: str) -> Task:
    """Empty a slot whose value the service rejected, and ask for it next."""
    slots = {key: value for key, value in task.slots.items() if key != name}
    return replace(with_slots(task, slots), rejected={name: task.slots[name]}, awaiting=name)


def identifiers(slots: Mapping[str, str], intent: Intent) -> tuple[str, ...]:
    names = (slot.name for slot in intent.slots if slot.identifies)
    return tuple(slots[name].casefold() for name in names if name in slots)


def anonymous(task: Task, intent: Intent) -> Task:
    """The task without anything that tells who asked for it."""
    keep = {slot.name for slot in intent.slots if not _is_personal(slot, intent)}
    keep |= {slot.name for slot in intent.preferences}
    slots = {name: value for name, value in task.slots.items() if name in keep}
    entities = tuple(entity for entity in task.entities if entity.role in keep)
    awaiting = None if task.awaiting == CONFIRMATION else task.awaiting
    return Task(task.intent, slots, entities, awaiting=awaiting, sort_keys=task.sort_keys)


def _is_personal(slot: Slot, intent: Intent) -> bool:
    """A reminder's words are not. A deployer's form may keep a name or a code in any slot."""
    if slot.personal is not None:
        return slot.personal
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

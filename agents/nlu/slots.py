"""Values for every kind of slot: those of the entities agent, and those that only skills have."""

from collections.abc import Sequence

from agents.nlu import entities as parsers
from agents.nlu.entities.datetimes import TimeMatch, find_duration, find_moment
from agents.nlu.retrieval.text import words_of
from dialog_state.types.intents import Slot, SlotKind
from dialog_state.types.understanding import Context, Entity, Problem

_OWN = (SlotKind.MOMENT, SlotKind.DURATION, SlotKind.CHOICE)


def extract(text: str, slots: Sequence[Slot], context: Context) -> tuple[Entity, ...]:
    common = [slot for slot in slots if slot.kind not in _OWN]
    own = (_find(slot, text, context) for slot in slots if slot.kind in _OWN)
    return (*(parsers.extract(text, common, context) if common else ()), *filter(None, own))


def find_time(slot: Slot, text: str, context: Context) -> TimeMatch | None:
    if slot.kind is SlotKind.DURATION:
        return find_duration(text, context.now)
    return find_moment(text, context.now, awaited=context.awaiting == slot.name)


def _find(slot: Slot, text: str, context: Context) -> Entity | None:
    if slot.kind is SlotKind.CHOICE:
        said = [choice for choice in slot.choices if _spaced(choice) in _spaced(text)]
        said = [one for one in said if not any(one in other != one for other in said)]
        return Entity(slot.name, said[0], said[0]) if len(said) == 1 else None
    if (found := find_time(slot, text, context)) is None:
        return None
    return Entity(slot.name, found.words, found.value, None if found.value else Problem.MALFORMED)


def _spaced(text: str) -> str:
    return f" {' '.join(words_of(text))} "

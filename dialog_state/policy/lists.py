"""Slots with a `count`: how many values one takes, and which of them an entity is."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from difflib import SequenceMatcher

from common.text import fold_alphanumeric
from conf.phrases import phrasebook
from dialog_state.types.intents import Slot, SlotKind, item_name, split_item_name
from dialog_state.types.offers import Slots
from dialog_state.types.understanding import Entity

_LONGEST = 1000  # Values. A count is whatever number the user said.
_ALIKE, _LEAD = 0.6, 0.1  # How like an old value a new one must be to mend it, and no other.


@dataclass(frozen=True)
class Placement:
    entities: Sequence[Entity] = ()  # Each has as its role the name that its value is kept under.
    starts_anew: bool = False  # The values held so far go.
    twice: Entity | None = None  # A name that is there already, and is left out until said again.
    is_ambiguous: bool = False  # It corrects one of the values, but does not show which.


def size(slots: Slots, slot: Slot) -> int:
    """How many values a slot takes. There may be no children, but there is always someone."""
    fewest = 1 if slot.kind is SlotKind.NAME else 0
    return max(int(min(float(slots.get(slot.count, 1)), _LONGEST)), fewest)


def held(slots: Slots, slot: Slot) -> dict[int, str]:
    """A slot's values by index, in order. A value that was withdrawn leaves a gap."""
    found = {0: slots[slot.name]} if slot.name in slots else {}
    for name, value in slots.items() if slot.count else ():
        listed, index = split_item_name(name)
        if listed == slot.name and index:
            found[index] = value
    return dict(sorted(found.items()))


def vacancies(slots: Slots, slot: Slot) -> list[int]:
    return [index for index in range(size(slots, slot)) if item_name(slot.name, index) not in slots]


def without(slots: Slots, slot: Slot) -> dict[str, str]:
    names = {item_name(slot.name, index) for index in held(slots, slot)}
    return {name: value for name, value in slots.items() if name not in names}


def is_plain_list(text: str, entities: Sequence[Entity]) -> bool:
    """Whether only an "and" stands between the last two, as the robot itself would list them."""
    if len(entities) < 2:
        return False
    between = text.partition(entities[-2].text)[2].rpartition(entities[-1].text)[0]
    joiners = (each.format(first="", rest="") for each in phrasebook()["parts.last_two"].values())
    return fold_alphanumeric(between) in set(map(fold_alphanumeric, joiners)) - {""}


def place(
    slots: Slots,
    slot: Slot,
    entities: Sequence[Entity],
    *,
    corrects: bool,
    is_awaited: bool,
    queried: Mapping[str, str],
) -> Placement:
    """Find the place of each of these entities, whose role is the slot's own name.

    `queried` has the value that was last asked about for being given twice.
    """
    old, room = held(slots, slot), size(slots, slot)
    is_full, is_name = not vacancies(slots, slot), slot.kind is SlotKind.NAME
    values = [entity for entity in entities if entity.value and not entity.problem]
    if not values:  # Only a problem. In a full list it is with one of the values that are there.
        problem = [_at(slot, entities[-1], min(vacancies(slots, slot), default=0))]
        return Placement(problem, starts_anew=is_full)
    if len(values) >= room and (is_full or corrects or not is_name):
        return replace(_added({}, slot, entities, queried), starts_anew=True)
    known = {value.casefold() for value in old.values()}
    if is_full or (is_name and not (is_awaited and len(values) == 1 and not corrects)):
        entities = [entity for entity in entities if (entity.value or "").casefold() not in known]
    if old and len(entities) == 1 and (corrects or is_full):
        index = _most_alike(entities[0].value or "", old) if is_name else None
        if index is None and corrects and not is_full:
            index = max(old)
        if index is not None:
            return Placement([_at(slot, entities[0], index)])
    if entities and is_full and (corrects or not is_name):
        return Placement(starts_anew=True, is_ambiguous=True)
    return _added(old, slot, entities, queried)


def _added(
    old: Mapping[int, str], slot: Slot, entities: Sequence[Entity], queried: Mapping[str, str]
) -> Placement:
    """Put the entities in the gaps, and then at the end."""
    taken = {index: value.casefold() for index, value in old.items()}
    placed, twice = [], None
    for entity in entities:
        index = min(set(range(len(taken) + 1)) - taken.keys())
        entity, value = _at(slot, entity, index), (entity.value or "").casefold()
        is_repeat = slot.kind is SlotKind.NAME and value and value in taken.values()
        if is_repeat and queried.get(entity.role) != entity.value:
            twice = entity
        else:
            taken[index] = value
            placed.append(entity)
    return Placement(placed, twice=twice)


def _most_alike(value: str, old: Mapping[int, str]) -> int | None:
    """The one old name that a new one respells. Words that several names share do not count."""
    words = [each.casefold().split() for each in old.values()]
    shared = {word for own in words for word in own if sum(word in each for each in words) > 1}

    def own(name: str) -> str:
        return " ".join(word for word in name.casefold().split() if word not in shared)

    likeness = {i: SequenceMatcher(None, own(value), own(each)).ratio() for i, each in old.items()}
    *others, best = sorted(likeness, key=likeness.__getitem__)
    is_ahead = all(likeness[best] - likeness[other] >= _LEAD for other in others)
    return best if likeness[best] >= _ALIKE and is_ahead else None


def _at(slot: Slot, entity: Entity, index: int) -> Entity:
    return replace(entity, role=item_name(slot.name, index))

"""Runs the finders that the slots call for. Which slot a value is for is decided in nlu/roles."""

from collections import defaultdict
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, replace

from agents.nlu.entities import dates, people, place_names
from agents.nlu.entities.ages import find_ages
from agents.nlu.entities.choices import find_choices
from agents.nlu.entities.codes import find_order_ids, find_phones
from agents.nlu.entities.dates import spans
from agents.nlu.entities.datetimes import TimeMatch, find_duration, find_moment, find_slot_times
from agents.nlu.entities.directions import find_directions
from agents.nlu.entities.emails import find_emails
from agents.nlu.entities.filler import is_filler
from agents.nlu.entities.labels import find_labels
from agents.nlu.entities.money import find_money
from agents.nlu.entities.names import written
from agents.nlu.entities.numbers import find_numbers
from agents.nlu.entities.parties import find_children, find_parties
from agents.nlu.entities.places import place
from agents.nlu.entities.text_values import find_labelled_text
from agents.nlu.entities.time_ranges import find_time_ranges
from agents.nlu.entities.titles import find_genders, find_titles
from agents.nlu.entities.toponyms import Toponym, find_toponyms
from agents.nlu.entities.unknown_places import find_unknown_places
from agents.nlu.entities.utterance import Mention, Utterance
from agents.nlu.tagging.spans import Tag
from agents.nlu.traditional import simplified_chinese
from dialog_state.types.intents import Slot, SlotKind
from dialog_state.types.understanding import Context, Entity, Problem

Finder = Callable[[Utterance], list[Mention]]

NO_VALUE = {
    SlotKind.PLACE: Problem.UNKNOWN_PLACE,
    SlotKind.DATE: Problem.UNCLEAR_DATE,
    SlotKind.BIRTH_DATE: Problem.UNCLEAR_DATE,
}
TIMED = (SlotKind.MOMENT, SlotKind.DURATION)  # Read from the whole text, by `find_timed`.

# Each step sees only what those before it have left, so the least ambiguous go first.
_STEPS: tuple[dict[SlotKind, Finder], ...] = (
    {SlotKind.EMAIL: find_emails},
    {SlotKind.TITLE: find_titles},
    {SlotKind.GENDER: find_genders},
    {SlotKind.PHONE: find_phones},
    {SlotKind.ORDER_ID: find_order_ids},
    {SlotKind.MONEY: find_money},
    {SlotKind.NAME: people.find_names},
    {SlotKind.DATE: dates.find_day_shifts},
    {SlotKind.DATE: dates.find_dates},
    {SlotKind.DATE: spans.find_bare_ends},
    {SlotKind.PARTY: find_parties, SlotKind.CHILDREN: find_children, SlotKind.AGE: find_ages},
    {SlotKind.DATE: spans.find_lengths},
    {SlotKind.TIME_RANGE: find_time_ranges},
    {SlotKind.TIME: find_slot_times},
    {SlotKind.CHOICE: find_choices},
    {SlotKind.DATE: dates.find_vague_dates},
    {SlotKind.DIRECTION: find_directions},
    {SlotKind.TEXT: lambda utterance: _labelled(utterance)},
    {SlotKind.PLACE: lambda utterance: _places(utterance)},
    {SlotKind.NUMBER: find_numbers},
)
_NAME_LENGTHS = range(2, 81)
_IN_NAMES = " .,'’·・-"


@dataclass(frozen=True)
class Values:
    """Mentions, in the order said, and the slots among which they are to be shared."""

    slots: tuple[Slot, ...]
    mentions: list[Mention]


def find_values(utterance: Utterance) -> list[Values]:
    """Every candidate for the utterance's slots. The words are claimed."""
    kinds = {slot.kind for slot in utterance.slots}
    kinds |= {SlotKind.DATE} if SlotKind.BIRTH_DATE in kinds else set()
    groups: dict[tuple[str, ...], list[Mention]] = defaultdict(list)
    chosen = find_choices(utterance) if {SlotKind.CHOICE, SlotKind.DATE} <= kinds else []
    for step in _STEPS:
        found = [(kind, each) for kind in step if kind in kinds for each in step[kind](utterance)]
        if step.get(SlotKind.DATE) is dates.find_dates:  # A task's own words for a choice win.
            found = [
                (kind, day)
                for kind, day in found
                if not any(each.start <= day.start and day.end <= each.end for each in chosen)
            ]
        for kind, mention in found:
            groups[tuple(slot.name for slot in _takers(utterance, kind, mention))].append(mention)
        utterance.claim(mention for _, mention in found)
    slots = {slot.name: slot for slot in utterance.slots}
    return [
        Values(tuple(slots[name] for name in names), sorted(found, key=lambda each: each.start))
        for names, found in groups.items()
        if names
    ]


def _takers(utterance: Utterance, kind: SlotKind, mention: Mention) -> list[Slot]:
    if kind is SlotKind.DATE and dates.is_birth(utterance, mention):
        return utterance.slots_of(SlotKind.BIRTH_DATE)
    slots = utterance.slots_of(kind)
    if kind is SlotKind.PLACE:
        return [slot for slot in slots if bool(slot.lexicon) == isinstance(mention, Toponym)]
    if kind in (SlotKind.CHOICE, SlotKind.TEXT) and mention.slot:
        return [slot for slot in slots if slot.name == mention.slot]
    return [slot for slot in slots if not slot.choices or mention.value in slot.choices]


def _labelled(utterance: Utterance) -> list[Mention]:
    return [replace(mention, slot=name) for name, mention in find_labelled_text(utterance)]


def _places(utterance: Utterance) -> list[Mention]:
    slots = utterance.slots_of(SlotKind.PLACE)
    if named := [slot for slot in slots if not slot.lexicon]:
        found = place_names.find_place_names(utterance)
        if found or len(named) == len(slots):
            return found
    known = find_toponyms(utterance)
    utterance.claim(known)
    return [*known, *find_unknown_places(utterance)]


def find_time(slot: Slot, text: str, context: Context) -> TimeMatch | None:
    if slot.kind is SlotKind.DURATION:
        return find_duration(text, context.now)
    return find_moment(text, context.now, awaited=context.awaiting == slot.name)


def find_timed(slot: Slot, text: str, context: Context) -> Entity | None:
    """The value for a slot of the kind `moment` or `duration`, from anywhere in the text."""
    if (found := find_time(slot, text, context)) is None:
        return None
    return Entity(slot.name, found.words, found.value, None if found.value else Problem.MALFORMED)


def resolve(slot: Slot, text: str, context: Context) -> Entity:
    """Return the value of words that are known to be for this slot, or why they have none."""
    text = text.strip()
    if text in slot.choices or (slot.kind is SlotKind.TEXT and text):
        return Entity(slot.name, text, text)
    if slot.lexicon and text.isascii() and text.isupper():
        with suppress(KeyError):
            return Entity(slot.name, text, place(text).code)

    asked = replace(context, slots=(slot,), filled={}, awaiting=slot.name)
    if slot.kind is SlotKind.NAME:
        name = written(text)
        is_spelt = all(each.isalpha() or each in _IN_NAMES for each in name)
        if is_spelt and len(name) in _NAME_LENGTHS and name[0].isalpha():
            return Entity(slot.name, text, name)
    elif slot.kind is SlotKind.PLACE and not slot.lexicon:
        if any(map(str.isalpha, text)):
            return Entity(slot.name, text, place_names.written(text))
    elif slot.kind in TIMED:
        if timed := find_timed(slot, simplified_chinese(text, context.lang), asked):
            return replace(timed, text=text)
    elif found := _sole(Utterance(simplified_chinese(text, context.lang), asked, [slot])):
        words = found.text if found.problem is Problem.PARTIAL else None
        return Entity(slot.name, words or text, found.value, found.problem)
    return Entity(slot.name, text, None, NO_VALUE.get(slot.kind, Problem.MALFORMED))


def _sole(utterance: Utterance) -> Mention | None:
    """The value in these words, unless they hold several, or words that are no part of it."""
    text = utterance.original
    utterance.tags = [Tag(0, len(text), utterance.slots[0].kind, text, confidence=1)]
    mentions = [each for values in find_values(utterance) for each in values.mentions]
    is_sole = len({each.value for each in mentions}) == 1 and not mentions[0].is_length
    utterance.claim(find_labels(utterance, utterance.slots[0]))  # "2 bags".
    return mentions[0] if is_sole and is_filler(utterance.text) else None

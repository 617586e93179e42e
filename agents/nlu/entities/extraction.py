"""Runs the finders that the slots call for, and gives each value to its slot."""

import re
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import replace

from agents.nlu.entities import dates, discourse, people, place_names
from agents.nlu.entities.amendments import find_amendments, find_day_shifts
from agents.nlu.entities.assignment import NO_VALUE, assign
from agents.nlu.entities.codes import find_order_ids, find_phones
from agents.nlu.entities.dates import spans
from agents.nlu.entities.datetimes import TimeMatch, find_duration, find_moment, find_slot_times
from agents.nlu.entities.directions import find_directions
from agents.nlu.entities.emails import find_emails
from agents.nlu.entities.names import written
from agents.nlu.entities.numbers import find_numbers
from agents.nlu.entities.places import place
from agents.nlu.entities.routes import find_places
from agents.nlu.entities.text_values import find_labelled_text, with_text_answer
from agents.nlu.entities.titles import find_genders, find_titles
from agents.nlu.entities.utterance import Mention, Utterance
from agents.nlu.retrieval.text import words_of
from dialog_state.types.intents import Slot, SlotKind
from dialog_state.types.understanding import Context, Entity, Problem

_DATES = (SlotKind.DATE, SlotKind.BIRTH_DATE)

# Each finder sees only what those before it have left, so the least ambiguous go first.
_FINDERS: tuple[tuple[tuple[SlotKind, ...], Callable[[Utterance], list[Mention]]], ...] = (
    ((SlotKind.EMAIL,), find_emails),
    ((SlotKind.TITLE,), find_titles),
    ((SlotKind.GENDER,), find_genders),
    ((SlotKind.PHONE,), find_phones),
    ((SlotKind.ORDER_ID,), find_order_ids),
    ((SlotKind.NAME,), people.find_names_around_dates),
    (_DATES, find_day_shifts),
    (_DATES, dates.find_dates),
    (_DATES, spans.find_bare_ends),
    (_DATES, spans.find_lengths),
    ((SlotKind.TIME,), find_slot_times),
    ((SlotKind.NAME,), people.find_names),
    (_DATES, dates.find_vague_dates),
    ((SlotKind.DIRECTION,), find_directions),
)
# These are read from the whole text, whatever the finders above have claimed.
_UNCLAIMED = (SlotKind.MOMENT, SlotKind.DURATION, SlotKind.CHOICE)
_LISTED = re.compile(r"\b(?:or|and)\b|和|还是")  # "Boston or Denver" is no route.
_NAMING = re.compile(r"\b(?:name(?:'s)?|passenger|under)\b|叫|乘机人|乘客|旅客|名字|姓名|给|本人")
_FOR_SOMEONE = re.compile(r"\bfor(?: [a-z']+){1,3}\W*$")  # A name that nobody has heard of.
_WELL_FORMED_NAME = re.compile(r"[^\W\d_](?:[^\W\d_]|[ .,'’·・-]){1,79}")


def extract(text: str, slots: Sequence[Slot], context: Context) -> tuple[Entity, ...]:
    """Return the values for these slots, in the order said. What was taken back is left out."""
    claiming = [slot for slot in slots if slot.kind not in _UNCLAIMED]
    others = (_find_unclaimed(slot, text, context) for slot in slots if slot.kind in _UNCLAIMED)
    return (*(_find(text, claiming, context) if claiming else ()), *filter(None, others))


def _find(text: str, slots: Sequence[Slot], context: Context) -> tuple[Entity, ...]:
    utterance = Utterance(text, context, slots)
    utterance.corrects = discourse.is_repair(utterance.whole)
    utterance.contradicts = discourse.is_contradiction(utterance.whole)
    found: dict[tuple[SlotKind, ...], list[Mention]] = {}
    for kinds, find in _FINDERS:
        if utterance.slots_of(*kinds):
            mentions = find(utterance)
            utterance.claim(mentions)
            found[kinds] = sorted([*found.get(kinds, []), *mentions], key=lambda m: m.start)
    filled = find_labelled_text(utterance)
    utterance.claim(mention for _, mention in filled)
    filled += find_places(utterance)
    if utterance.slots_of(SlotKind.NUMBER):
        found[SlotKind.NUMBER,] = find_numbers(utterance)
    if days := dates.meant(utterance, found.pop(_DATES, [])):
        found[SlotKind.BIRTH_DATE,] = [day for day in days if dates.is_birth(utterance, day)]
        found[SlotKind.DATE,] = [day for day in days if not dates.is_birth(utterance, day)]
    for (kind,), mentions in found.items():
        pairs = assign(utterance, kind, mentions)
        filled += spans.related(utterance, pairs) if kind is SlotKind.DATE else pairs
    if utterance.awaited is SlotKind.TEXT:
        filled = with_text_answer(utterance, text, filled)
    return tuple(
        Entity(
            role,
            found.text or utterance.original[found.start : found.end],
            found.value,
            found.problem,
        )
        for role, found in sorted(
            filled or find_amendments(utterance), key=lambda pair: pair[1].start
        )
    )


def find_time(slot: Slot, text: str, context: Context) -> TimeMatch | None:
    if slot.kind is SlotKind.DURATION:
        return find_duration(text, context.now)
    return find_moment(text, context.now, awaited=context.awaiting == slot.name)


def _find_unclaimed(slot: Slot, text: str, context: Context) -> Entity | None:
    if slot.kind is SlotKind.CHOICE:
        named = [choice for choice in slot.choices if _spaced(choice) in _spaced(text)]
        named = [one for one in named if not any(one in other != one for other in named)]
        if len(named) == 2 and discourse.is_repair(text.lower()):  # "Double, not single."
            named = [one for one in named if one != context.filled.get(slot.name)]
        return Entity(slot.name, named[0], named[0]) if len(named) == 1 else None
    return find_timed(slot, text, context)


def find_timed(slot: Slot, text: str, context: Context) -> Entity | None:
    """The value for a slot of the kind `moment` or `duration`, from anywhere in the text."""
    if (found := find_time(slot, text, context)) is None:
        return None
    return Entity(slot.name, found.words, found.value, None if found.value else Problem.MALFORMED)


def _spaced(text: str) -> str:
    return f" {' '.join(words_of(text))} "


def is_bare_trip(text: str, entities: Sequence[Entity], context: Context) -> bool:
    """Whether these values ask for a flight by themselves: "Boston to Denver, Friday"."""
    roles = {entity.role for entity in entities if entity.value}
    if "destination" not in roles:
        return False
    for entity in entities:
        text = text.replace(entity.text, " ")
    rest = Utterance(text, context, ())
    if discourse.is_about_someone_else(rest):
        return False
    if "origin" not in roles:
        return discourse.is_plan_to_fly(rest) and discourse.is_wish(rest)
    words = _NAMING.sub("", rest.text) if "name" in roles else rest.text
    words = _FOR_SOMEONE.sub("", words) if "date" in roles else words
    is_route = discourse.is_padding(words) and not _LISTED.search(words)
    return is_route or discourse.is_plan_to_fly(rest)


def resolve(slot: Slot, text: str, context: Context) -> Entity:
    """Return the value of words that are known to be for this slot, or why they have none."""
    text = text.strip()
    if text in slot.choices or (slot.kind is SlotKind.TEXT and text):
        return Entity(slot.name, text, text)
    if slot.lexicon and text.isascii() and text.isupper():
        with suppress(KeyError):
            return Entity(slot.name, text, place(text).code)

    if slot.kind is SlotKind.NAME:
        name = written(text)
        if _WELL_FORMED_NAME.fullmatch(name):
            return Entity(slot.name, text, name)
    elif slot.kind is SlotKind.PLACE and not slot.lexicon:
        if any(map(str.isalpha, text)):
            return Entity(slot.name, text, place_names.written(text))
    else:
        lone = replace(slot, name="place") if slot.kind is SlotKind.PLACE else slot  # Either end.
        asked = replace(context, slots=(lone,), filled={}, awaiting=lone.name)
        if entities := extract(text, [lone], asked):
            words = entities[0].text if entities[0].problem is Problem.PARTIAL else text
            return replace(entities[0], role=slot.name, text=words)
    return Entity(slot.name, text, None, NO_VALUE.get(slot.kind, Problem.MALFORMED))

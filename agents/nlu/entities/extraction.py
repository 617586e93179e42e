"""Runs the finders that the slots call for, and gives each value to its slot."""

import re
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import replace
from itertools import zip_longest

from agents.nlu.entities import dates, discourse, people
from agents.nlu.entities.amendments import find_amendments, find_day_shifts
from agents.nlu.entities.codes import find_order_ids, find_phones
from agents.nlu.entities.directions import find_directions
from agents.nlu.entities.emails import find_emails
from agents.nlu.entities.free_text import is_value
from agents.nlu.entities.names import written
from agents.nlu.entities.numbers import find_numbers
from agents.nlu.entities.places import place
from agents.nlu.entities.routes import find_places
from agents.nlu.entities.times import find_times
from agents.nlu.entities.titles import find_genders, find_titles
from agents.nlu.entities.utterance import Mention, Utterance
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
    ((SlotKind.TIME,), find_times),
    ((SlotKind.NAME,), people.find_names),
    (_DATES, dates.find_vague_dates),
    ((SlotKind.DIRECTION,), find_directions),
)
_NO_VALUE = {
    SlotKind.PLACE: Problem.UNKNOWN_PLACE,
    SlotKind.DATE: Problem.UNCLEAR_DATE,
    SlotKind.BIRTH_DATE: Problem.UNCLEAR_DATE,
}
_IN_SEQUENCE = (SlotKind.DIRECTION, SlotKind.NUMBER)  # "Left 20 degrees, then up 10."
_LISTED = re.compile(r"\b(?:or|and)\b|和|还是")  # "Boston or Denver" is no route.
_NAMING = re.compile(r"\b(?:name(?:'s)?|passenger|under)\b|叫|乘机人|乘客|旅客|名字|姓名|给|本人")
_FOR_SOMEONE = re.compile(r"\bfor(?: [a-z']+){1,3}\W*$")  # A name that nobody has heard of.
_WELL_FORMED_NAME = re.compile(r"[^\W\d_](?:[^\W\d_]|[ .,'’·・-]){1,79}")


def extract(text: str, slots: Sequence[Slot], context: Context) -> tuple[Entity, ...]:
    """Return the values for these slots, in the order said. What was taken back is left out."""
    utterance = Utterance(text, context, slots)
    found: dict[tuple[SlotKind, ...], list[Mention]] = {}
    for kinds, find in _FINDERS:
        if utterance.slots_of(*kinds):
            mentions = find(utterance)
            utterance.claim(mentions)
            found[kinds] = sorted([*found.get(kinds, []), *mentions], key=lambda m: m.start)
    filled = find_places(utterance) if utterance.slots_of(SlotKind.PLACE) else []
    if utterance.slots_of(SlotKind.NUMBER):
        found[SlotKind.NUMBER,] = find_numbers(utterance)
    if days := dates.meant(utterance, found.pop(_DATES, [])):
        found[SlotKind.BIRTH_DATE,] = [day for day in days if dates.is_birth(utterance, day)]
        found[SlotKind.DATE,] = [day for day in days if not dates.is_birth(utterance, day)]
    for (kind,), mentions in found.items():
        filled += _assigned(utterance, kind, _standing(utterance, mentions))
    if utterance.awaited is SlotKind.TEXT and utterance.said:
        answer = Mention(0, len(utterance.said), text.strip())
        awaited = (slot for slot in slots if slot.name == context.awaiting)
        filled += [(slot.name, answer) for slot in awaited if is_value(slot, utterance)]
    return tuple(
        Entity(
            role, found.text or utterance.said[found.start : found.end], found.value, found.problem
        )
        for role, found in sorted(
            filled or find_amendments(utterance), key=lambda pair: pair[1].start
        )
    )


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
    if slot.kind is SlotKind.PLACE and text.isascii() and text.isupper():
        with suppress(KeyError):
            return Entity(slot.name, text, place(text).code)

    if slot.kind is SlotKind.NAME:
        name = written(text)
        if _WELL_FORMED_NAME.fullmatch(name):
            return Entity(slot.name, text, name)
    else:
        lone = replace(slot, name="place") if slot.kind is SlotKind.PLACE else slot  # Either end.
        asked = replace(context, slots=(lone,), filled={}, awaiting=lone.name)
        if entities := extract(text, [lone], asked):
            said = entities[0].text if entities[0].problem is Problem.PARTIAL else text
            return replace(entities[0], role=slot.name, text=said)
    return Entity(slot.name, text, None, _NO_VALUE.get(slot.kind, Problem.MALFORMED))


def _standing(utterance: Utterance, mentions: list[Mention]) -> list[Mention]:
    """Drop what is denied ("not Friday") and what is repaired in the same breath."""
    standing: list[Mention] = []
    is_after_denial = False
    for mention, following in zip_longest(mentions, mentions[1:]):
        if discourse.is_denied(utterance, mention, following):
            is_after_denial = True
            continue
        between = utterance.between(standing[-1], mention) if standing else ""
        if discourse.is_repair(between) and not is_after_denial:
            standing.pop()
        standing.append(mention)
        is_after_denial = False
    return standing


def _assigned(
    utterance: Utterance, kind: SlotKind, mentions: list[Mention]
) -> list[tuple[str, Mention]]:
    """Share values among the slots of their kind: the awaited one first, then the empty ones."""
    context = utterance.context
    names = [slot.name for slot in utterance.slots_of(kind)]
    if kind in _IN_SEQUENCE and len(names) == 1 and utterance.slots_of(SlotKind.DIRECTION):
        return [(names[0], mention) for mention in mentions]
    if len(mentions) < len(names):
        names.sort(key=lambda name: (name != context.awaiting, name in context.filled))
    return list(zip(names, mentions[-len(names) :], strict=False))

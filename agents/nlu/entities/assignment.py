"""Shares the values of one kind among the slots of that kind."""

from dataclasses import replace
from itertools import zip_longest

from agents.nlu.entities import discourse
from agents.nlu.entities.slot_words import cued_slot, unit_slot
from agents.nlu.entities.utterance import TAKEN, Mention, Utterance, pattern
from dialog_state.types.intents import Slot, SlotKind
from dialog_state.types.understanding import Problem

_IN_SEQUENCE = (SlotKind.DIRECTION, SlotKind.NUMBER)  # "Left 20 degrees, then up 10."
_FROM = pattern(r"(?:\b(?:from|starting|between)\ (?:on\ )?|从)$")
_UNTIL = pattern(
    rf"(?:\b(?:until|till?|through)\ |(?:{TAKEN}|stay)\ ?(?:to\ |[-~到至]\ ?)|[住待租用]到)$"
)
NO_VALUE = {
    SlotKind.PLACE: Problem.UNKNOWN_PLACE,
    SlotKind.DATE: Problem.UNCLEAR_DATE,
    SlotKind.BIRTH_DATE: Problem.UNCLEAR_DATE,
}


def assign(
    utterance: Utterance, kind: SlotKind, mentions: list[Mention]
) -> list[tuple[str, Mention]]:
    """Pair each value with a slot's name: by its cue, else the awaited slot, else an empty one.

    A value that could replace any of several filled slots gives each of them a problem.
    """
    context, slots = utterance.context, utterance.slots_of(kind)
    standing = _standing(utterance, slots, mentions)
    if kind in _IN_SEQUENCE and len(slots) == 1 and utterance.slots_of(SlotKind.DIRECTION):
        return [(slots[0].name, mention) for _, mention in standing]
    cued = {name: mention for name, mention in standing if name}
    bare = [mention for name, mention in standing if not name]
    free = [slot.name for slot in slots if slot.name not in cued]
    if len(bare) < len(free):
        if bare and context.awaiting not in free and context.filled.keys() >= set(free):
            unclear = replace(bare[-1], value=None, problem=NO_VALUE.get(kind, Problem.MALFORMED))
            return [*cued.items(), *((name, unclear) for name in free)]
        free.sort(key=lambda name: (name != context.awaiting, name in context.filled))
    return [*cued.items(), *zip(free, bare[-len(free) :], strict=False)]


def _standing(
    utterance: Utterance, slots: list[Slot], mentions: list[Mention]
) -> list[tuple[str | None, Mention]]:
    """The values with their cued slots, less what is denied ("not Friday") or repaired at once."""
    standing: list[tuple[str | None, Mention]] = []
    vacated = None  # The slot that holds a denied value.
    is_after_denial = False
    for mention, following in zip_longest(mentions, mentions[1:]):
        is_open = len(slots) > 1 and not vacated  # "Change the 20th to the 19th" is no span.
        name = _cued(utterance, slots, mention, mentions) if is_open else None
        if discourse.is_denied(utterance, mention, following):
            holders = (
                s.name for s in slots if utterance.context.filled.get(s.name) == mention.value
            )
            vacated, is_after_denial = next(holders, name) if len(slots) > 1 else None, True
            continue
        between = utterance.between(standing[-1][1], mention) if standing else ""
        if discourse.is_repair(between) and not is_after_denial and name in (None, standing[-1][0]):
            name = standing.pop()[0]
        standing.append((name or vacated, mention))
        vacated, is_after_denial = None, False
    if len(standing) == 1:  # "The 24th, not the 23rd."
        return [(standing[0][0] or vacated, standing[0][1])]
    return standing


def _cued(
    utterance: Utterance, slots: list[Slot], mention: Mention, mentions: list[Mention]
) -> str | None:
    kind, before = slots[0].kind, utterance.before(mention.start)
    if mention.slot:
        return mention.slot
    if kind is SlotKind.NUMBER and (name := unit_slot(utterance, mention.end, slots)):
        return name
    is_span = kind in (SlotKind.DATE, SlotKind.TIME) and len(slots) == 2
    if is_span and _UNTIL.search(before):
        return slots[1].name
    name = cued_slot(utterance, mention, mentions, slots)
    return name or (slots[0].name if is_span and _FROM.search(before) else None)

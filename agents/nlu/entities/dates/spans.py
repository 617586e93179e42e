"""Two dates that make a span, such as a stay: "March 20 to 24", "for three nights"."""

from dataclasses import replace
from datetime import date, timedelta

from agents.nlu.entities import dates
from agents.nlu.entities.numerals import HAN_NUMBER, UNDER_100, integer
from agents.nlu.entities.slot_words import unit_slot
from agents.nlu.entities.utterance import TAKEN, Mention, Utterance, pattern
from dialog_state.types.intents import Slot, SlotKind
from dialog_state.types.understanding import Problem

_LENGTH = pattern(rf"""
    (?P<again>[多再][住待租]|\banother\ )? (?P<count>\b(?:\d\d?|{UNDER_100}|an?\b)|{HAN_NUMBER})?
    (?P<more>\ (?:more|extra))? [\ -]?个?
    (?P<unit>(?:night|day|week)s?\b|晚上?|[夜天周]|星期) (?P<longer>\ (?:more|longer))?
""")
_TO = r"\ ?(?:to|until|till|through|[-~到至])\ ?"
_NUMBER_AFTER = pattern(rf"{_TO}(?:the\ )?(?P<day>\d\d?(?:st|nd|rd|th)?)(?![\w:/]|\ ?[ap]\.?m)")
_NUMBER_BEFORE = pattern(rf"(?:\bthe\ )?\b(?P<day>\d\d?(?:st|nd|rd|th)?){_TO}$")


def find_bare_ends(utterance: Utterance) -> list[Mention]:
    """Find the 24 of "March 20 to 24" and the 20 of "20 to 24 March", once dates are claimed."""
    if len(utterance.slots_of(SlotKind.DATE)) < 2:
        return []
    text, today = utterance.text, utterance.context.now.date().isoformat()
    edges = [at for at in range(len(text) + 1) if text[max(at - 1, 0) : at + 1].count(TAKEN) == 1]
    after = (_NUMBER_AFTER.match(text, at) for at in edges)
    before = (_NUMBER_BEFORE.search(text, max(at - 20, 0), at) for at in edges)
    counts = utterance.slots_of(SlotKind.NUMBER)
    return [  # The value is only a placeholder until `related` has read it.
        Mention(*found.span("day"), today)
        for found in (*after, *before)
        if found and not unit_slot(utterance, found.end("day"), counts)
    ]


def find_lengths(utterance: Utterance) -> list[Mention]:
    """Find "three nights" for the second of two dates. Its value is days, signed for "more"."""
    slots, counts = utterance.slots_of(SlotKind.DATE), utterance.slots_of(SlotKind.NUMBER)
    lengths = []
    for found in _LENGTH.finditer(utterance.text) if len(slots) == 2 else ():
        is_added = found["again"] or found["more"] or found["longer"]
        is_counted = found["count"] and unit_slot(utterance, found.end("count"), counts)
        if (found["count"] or found["again"]) and not is_counted:
            days = (integer(found["count"]) or 1) * (7 if found["unit"][0] in "w周星" else 1)
            value = f"{days:+}" if is_added else str(days)
            lengths.append(Mention(*found.span(), value, slot=slots[1].name, is_length=True))
    return lengths


def related(utterance: Utterance, pairs: list[tuple[str, Mention]]) -> list[tuple[str, Mention]]:
    """Read each of several dates for its own slot, and in the light of the date before it."""
    slots = utterance.slots_of(SlotKind.DATE)
    if len(slots) < 2:
        return pairs
    by_slot, filled = dict(pairs), utterance.context.filled
    previous = None
    for slot, following in zip(slots, [*slots[1:], None], strict=True):
        held = _day(filled.get(slot.name))
        mention = by_slot.get(slot.name)
        if not mention and previous and by_slot:
            mention = _earlier_length(utterance, slot)
        if mention and mention.is_length:
            if start := held if "+" in str(mention.value) else previous:
                end = start + timedelta(int(mention.value or 0))
                by_slot[slot.name] = replace(mention, value=end.isoformat())
            elif "+" in str(mention.value):
                del by_slot[slot.name]  # There is nothing to add to, so the date is asked for.
            else:
                by_slot[slot.name] = replace(mention, value=None, problem=Problem.NO_START)
        elif mention and not mention.slot and mention.problem is not Problem.UNCLEAR_DATE:
            later = by_slot.get(following.name) if following else None
            # In "the 20th to the 24th of April" the month comes last.
            is_range = later and dates.ends_in_month(utterance.whole[later.start : later.end])
            near = _day(later.value) if later and is_range else held
            by_slot[slot.name] = dates.reread(utterance, mention, slot, after=previous, near=near)
        previous = _day(by_slot[slot.name].value) if slot.name in by_slot else held
    return list(by_slot.items())


def _earlier_length(utterance: Utterance, slot: Slot) -> Mention | None:
    """The "three nights" that was said before there was a day to count from."""
    words, end = utterance.context.lengths.get(slot.name, ""), len(utterance.text)
    lengths = find_lengths(Utterance(words, utterance.context, utterance.slots))
    return replace(lengths[0], start=end, end=end, text=words) if lengths else None


def _day(value: str | None) -> date | None:
    return date.fromisoformat(value) if value else None

"""Times of day, as HH:MM."""

from dataclasses import replace

from agents.nlu.entities import clock
from agents.nlu.entities.clock import CLOCK, PART_OF_DAY, ClockTime, DayPart, hh_mm
from agents.nlu.entities.filler import is_filler
from agents.nlu.entities.phrase_grammar import ALONE, Grammar
from agents.nlu.entities.utterance import Mention, Utterance
from dialog_state.types.intents import SlotKind
from dialog_state.types.understanding import Problem

_TIME = Grammar[ClockTime](
    {
        "<clock>": lambda clock: clock,
        "(at|around|about|by) <clock>": lambda clock: replace(clock, is_marked=True),
    },
    clock=CLOCK,
)
_ALARM = Grammar[ClockTime]({f"for <clock> {ALONE}": lambda clock: clock}, clock=CLOCK)
_USUAL = {clock.MORNING: "08:00", clock.AFTERNOON: "14:30", clock.EVENING: "19:00"}


def find_times(utterance: Utterance) -> list[Mention]:
    text = utterance.text
    found = {_mention(each.start, each.end, each.value): each.value for each in _TIME.find(text)}
    is_awaited = utterance.awaited is SlotKind.TIME and is_filler(utterance.without(found))
    mentions = [
        mention
        for mention, time in found.items()
        # 一点 is far more often "a little".
        if is_awaited or (time.is_marked and text[mention.start : mention.end] != "一点")
    ]
    if utterance.awaited is SlotKind.TIME or not utterance.slots_of(SlotKind.PLACE):
        return mentions
    # For a journey a rough time will do.
    return mentions or [Mention(p.start, p.end, _usual(p.value)) for p in PART_OF_DAY.find(text)]


def find_alarm_times(utterance: Utterance) -> list[Mention]:
    """Find the hour of "an alarm for 7", which elsewhere would count people."""
    return [_mention(each.start, each.end, each.value) for each in _ALARM.find(utterance.text)]


def _usual(part: DayPart) -> str:
    return _USUAL.get(part) or hh_mm(30 * round((part.start + part.end) / 60))


def _mention(start: int, end: int, time: ClockTime) -> Mention:
    if not time.is_possible:
        return Mention(start, end, None, Problem.MALFORMED)
    return Mention(start, end, hh_mm(time.minutes()))

"""When something is to happen: "in ten minutes", "tomorrow at seven", 半小时后, 明日の朝7時に."""

import re
from dataclasses import dataclass, replace
from datetime import date, datetime, time, timedelta, tzinfo

from agents.nlu.entities import dates
from agents.nlu.entities.numerals import HAN_NUMBER, IN_WORDS, number
from agents.nlu.entities.times import find_alarm_times, find_times
from agents.nlu.entities.utterance import TAKEN, Mention, Utterance, pattern
from dialog_state.types.intents import Slot, SlotKind
from dialog_state.types.understanding import Context

_SECONDS = {
    unit: seconds
    for units, seconds in [
        ("second sec 秒钟 秒", 1),
        ("minute min 分钟 分", 60),
        ("刻钟", 900),
        ("hour hr 小时 钟头 時間", 3600),
        ("day 天 日", 86_400),
        ("week 星期 周 週間", 604_800),
    ]
    for unit in units.split()
}
_PART = pattern(rf"""
    (?P<count> (?<![\d.:]) \d{{1,6}}(?:\.\d{{1,3}})? | \b{IN_WORDS} | {HAN_NUMBER} | 半
      | \b(?: half(?:\ an?)? | (?:a\ )?quarter(?:\ of)?\ an | a\ couple(?:\ of)? | an? )\b )
    (?P<half> \ and\ a\ half | 个半 )? [\ -]? 个?
    (?P<unit>{"|".join(_SECONDS)}) s? (?![a-z]) (?P<and_half> \ and\ a\ half | 半 )?
""")
_COUNTS = {"half": 0.5, "半": 0.5, "quarter": 0.25, "couple": 2}
_LINK = pattern(r",?\ ?(?:and\ |零)?")
_AHEAD = pattern(r"(?:\b(?:in|after)\ (?:about\ )?|再?过)$")
_HENCE = pattern(r"\ (?:from\ now|later)|\ ?[之以]?[后後]|(?:し|たっ|経っ)たら")
_SAYS_HALF = pattern(r"[ap]\.?\ ?m\b|noon|midday|night|morning|evening|[午晚早晨夜]|^0")
_PARTS_OF_DAY = {
    8: pattern(r"\b(?:this\ |in\ the\ )?morning\b|[今明]早|早[上晨]|上午|今?朝(?![ご食])"),
    15: pattern(r"\b(?:this\ |in\ the\ )?afternoon\b|下午|午後"),
    19: pattern(
        r"\b(?:this\ |in\ the\ )?evening\b|\b(?:to|at\ )?night\b|[今明][晚夜晩]|晚上|夕方|夜"
    ),
}
_WAKING = pattern(r"\bwake\b|\bget\ up\b|\balarm\b|叫醒|叫我|起床|[叫喊]我起|闹[钟铃]|起こ|目覚")
# The time is cut out of the sentence with the small words that tie it in.
_CUT = re.compile(
    rf"(?:\b(?:in|after|at|on|for|by|around|about) |再?过|在)*{TAKEN}+"
    rf"(?:{_HENCE.pattern}|的时候|になったら)?[にの]?,?",
    re.IGNORECASE | re.ASCII,
)
_SLOTS = (Slot("time", SlotKind.TIME), Slot("date", SlotKind.DATE))


@dataclass(frozen=True)
class TimeMatch:
    value: str | None  # Seconds from now, or an ISO time. None if there is no such time.
    words: str
    rest: str  # The sentence without them.


def due_at(value: str, now: datetime) -> datetime:
    return now + timedelta(seconds=int(value)) if value.isdigit() else datetime.fromisoformat(value)


def zone_of(now: datetime) -> tzinfo | None:
    """None for the machine's own, which knows of summer time. A clock set by hand may differ."""
    return None if now.utcoffset() == now.astimezone().utcoffset() else now.tzinfo


def find_duration(text: str, now: datetime) -> TimeMatch | None:
    utterance = Utterance(text, Context(now), ())
    return next((_found(utterance, span.value, [span]) for span in _spans(utterance)), None)


def find_moment(text: str, now: datetime, *, awaited: bool = False) -> TimeMatch | None:
    """`awaited` says that the robot has asked when, so a bare "seven" or "ten minutes" will do."""
    utterance = Utterance(text, Context(now, awaiting="time" if awaited else None), _SLOTS)
    spans = _spans(utterance)
    for span in spans:
        ahead = _AHEAD.search(utterance.before(span.start))
        if (ahead or _HENCE.match(utterance.text, span.end)) and int(span.value or 0) % 86_400:
            return _found(utterance, span.value, [span])
    if found := _on_the_clock(utterance):
        return found
    return _found(utterance, spans[0].value, spans[:1]) if awaited and spans else None


def find_slot_times(utterance: Utterance) -> list[Mention]:
    """Times for a form. An hour with no "a.m." or "p.m." is read in the light of the rest."""
    clocks = find_times(utterance)
    if any(slot.lexicon for slot in utterance.slots):  # A flight may leave at any hour.
        return clocks
    return [_with_likely_hour(utterance, clock) for clock in clocks]


def _with_likely_hour(utterance: Utterance, clock: Mention) -> Mention:
    if not clock.value or _SAYS_HALF.search(utterance.whole[clock.start : clock.end]):
        return clock
    at, now, filled = (
        time.fromisoformat(clock.value),
        utterance.context.now,
        utterance.context.filled,
    )
    slots, parts = utterance.slots_of(SlotKind.TIME), _parts_of_day(utterance)
    held = filled.get(slots[0].name) if len(slots) == 1 and not parts else None
    is_today = now.date().isoformat() in filled.values()
    if not (parts or held or is_today):
        return clock
    hours = _likely_hours(at.hour, parts, utterance, is_today=True)
    if held:  # "No, seven" corrects 6 p.m. to 7 p.m.
        hour = min(hours, key=lambda hour: abs(hour - int(held[:2])))
    else:
        hour = next((h for h in hours if at.replace(hour=h) > now.time()), hours[-1])
    return replace(clock, value=f"{hour:02}:{at.minute:02}")


def _parts_of_day(utterance: Utterance) -> list[Mention]:
    return [
        Mention(*found.span(), f"{hour:02}:00")
        for hour, words in _PARTS_OF_DAY.items()
        if (found := words.search(utterance.whole))
    ]


def _spans(utterance: Utterance) -> list[Mention]:
    """Lengths of time, in seconds. "An hour and ten minutes" is one."""
    spans: list[Mention] = []
    for part in _PART.finditer(utterance.text):
        named = (count for word, count in _COUNTS.items() if word in part["count"])
        count = next(named, None) or number(part["count"]) or 0
        count += 0.5 * bool(part["half"] or part["and_half"])
        start, seconds = part.start(), round(min(count * _SECONDS[part["unit"]], 1e9))
        if spans and _LINK.fullmatch(utterance.text, spans[-1].end, start):
            earlier = spans.pop()
            start, seconds = earlier.start, seconds + int(earlier.value or 0)
        spans.append(Mention(start, part.end(), str(seconds)))
    return spans


def _on_the_clock(utterance: Utterance) -> TimeMatch | None:
    now = utterance.context.now
    days = dates.find_dates(utterance)[:1]
    utterance.claim(days)
    clocks = find_times(utterance)[:1]
    if not clocks and _WAKING.search(utterance.whole):
        clocks = find_alarm_times(utterance)[:1]
    parts = _parts_of_day(utterance)
    beside = [p for p in parts if any(_touch(p, other) for other in days + clocks)]
    parts = (beside if days or clocks else [p for p in parts if _is_phrase(utterance, p)])[:1]
    if not (mentions := clocks + parts + days):
        return None
    if any(mention.value is None for mention in mentions):
        return _found(utterance, None, mentions)

    at = time.fromisoformat(next((m.value for m in clocks + parts if m.value), "09:00"))
    day = date.fromisoformat(days[0].value or "") if days else now.date()
    hours = [at.hour]
    if clocks and not _SAYS_HALF.search(utterance.whole[clocks[0].start : clocks[0].end]):
        hours = _likely_hours(at.hour, parts, utterance, is_today=day == now.date())
    options = [
        _local(day + timedelta(days=ahead), at.replace(hour=hour), now)
        for ahead in ((0,) if days else (0, 1))
        for hour in hours
    ]
    due = next((option for option in options if option > now), options[-1])
    return _found(utterance, due.isoformat(), mentions)


def _likely_hours(
    hour: int, parts: list[Mention], utterance: Utterance, *, is_today: bool
) -> list[int]:
    """What an hour with no "a.m." or "p.m." may mean, the likelier first."""
    if not 0 < hour <= 12:
        return [hour]
    early, late = hour % 12, hour % 12 + 12
    if parts:
        return [early if parts[0].value == "08:00" else late]
    if _WAKING.search(utterance.whole) and 4 <= hour < 12:
        return [early]
    return [early, late] if is_today else [late if early < 7 else early]


def _local(day: date, at: time, now: datetime) -> datetime:
    zone = zone_of(now)
    return datetime.combine(day, at, zone).astimezone(zone)


def _touch(one: Mention, other: Mention) -> bool:
    return max(one.start, other.start) - min(one.end, other.end) <= 4


def _is_phrase(utterance: Utterance, part: Mention) -> bool:
    """A time to do it, unlike the "morning" of "my morning pills"."""
    words = utterance.whole[part.start : part.end]
    return " " in words or not words.isascii() or utterance.awaited is not None


def _found(utterance: Utterance, value: str | None, mentions: list[Mention]) -> TimeMatch:
    letters = list(utterance.original)
    for mention in mentions:
        letters[mention.start : mention.end] = TAKEN * (mention.end - mention.start)
    gap = " " if utterance.original.isascii() else ""
    words = utterance.original[min(m.start for m in mentions) : max(m.end for m in mentions)]
    return TimeMatch(value, words, " ".join(_CUT.sub(gap, "".join(letters)).split()))

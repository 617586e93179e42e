"""Times of day, as HH:MM."""

import re

from agents.nlu.entities import discourse
from agents.nlu.entities.numerals import HAN_NUMBER, UNDER_100, UNITS, integer
from agents.nlu.entities.utterance import Mention, Utterance, longest, pattern
from dialog_state.types.intents import SlotKind
from dialog_state.types.understanding import Problem

_ENGLISH = pattern(rf"""
    \b(?P<cue>(?:at|around|about|by)\ )?
    (?: (?:a\ )?(?P<offset>half|quarter|\d\d?|{UNDER_100})(?:\ minutes)?\ (?P<way>past|after|to)\ )?
    (?P<hour>\d\d?(?!\d)|{UNDER_100}|noon|midday|midnight)
    (?: (?P<mark>[:.\ ]) (?P<minute>\d\d\b|\d\d(?=[ap]m)|oh\ (?:{UNITS})\b|{UNDER_100}) )?
    (?P<clock>\ o'?clock)?
    (?: \ ?(?P<half>[ap]\.?\ ?m\b|in\ the\ (?:morning|afternoon|evening)|at\ night) )?
""")
_CHINESE = pattern(rf"""
    (?P<half>凌晨|早上|早晨|[上中下]午|傍晚|晚上|夜里|午前|午後)?\ ?
    (?P<hour>\d\d?|{HAN_NUMBER}) \ ?(?:[点點時][钟整]?|(?(half):|(?!)))
    (?: (?P<part>半|一刻|三刻) | (?P<minute>\d\d?|{HAN_NUMBER})分? )?
""")
_MINUTES = {"half": 30, "quarter": 15, "半": 30, "一刻": 15, "三刻": 45}
_NAMED_HOURS = {"noon": 12, "midday": 12, "midnight": 0}
_AFTER_NOON = pattern(r"^p|afternoon|evening|night|下午|晚|夜里|午後")
_PARTS_OF_DAY = {
    hour: pattern(rf"(?<!good\ )\b(?:{english})\b(?!\ person)|(?:{chinese})(?!好)")
    for hour, english, chinese in [
        ("08:00", "morning", "早上|早晨|上午|一早"),
        ("12:30", "lunchtime", "中午"),
        ("14:30", r"afternoon|after\ lunch", "下午|午后"),
        ("19:00", r"evening|after\ work", "傍晚|晚上"),
        ("22:00", "night", "夜里"),
    ]
}
_WISH = pattern(r"\b(?:something|anything|one|prefer|rather)\b|有没有|有吗|想要")


def find_times(utterance: Utterance) -> list[Mention]:
    is_bare = discourse.is_padding(_CHINESE.sub("", _ENGLISH.sub("", utterance.text)))
    is_awaited = is_bare and utterance.awaited is SlotKind.TIME
    mentions = []
    for found in _ENGLISH.finditer(utterance.text):
        named = _NAMED_HOURS.get(found["hour"])
        signs = found["cue"], found["clock"], found["half"], found["way"] == "past"
        if is_awaited or any(signs) or found["mark"] == ":" or named is not None:
            minute = integer((found["minute"] or "").removeprefix("oh "))
            offset = _MINUTES.get(found["offset"]) or integer(found["offset"])
            hour = integer(found["hour"]) if named is None else named
            mentions.append(_time(found, hour, minute, -offset if found["way"] == "to" else offset))
    for found in _CHINESE.finditer(utterance.text):
        if is_awaited or found[0].strip() != "一点":  # Far more often "a little".
            minute = _MINUTES.get(found["part"]) or integer(found["minute"])
            mentions.append(_time(found, integer(found["hour"]), minute))
    if utterance.awaited is SlotKind.TIME or not utterance.slots_of(SlotKind.PLACE):
        return longest(mentions)
    # For a journey a rough time will do, but not one from small talk.
    mentions = longest(mentions) or _parts_of_day(utterance)
    is_aside = discourse.is_aside(utterance, mentions) and not _WISH.search(utterance.whole)
    return [] if is_aside else mentions


def _parts_of_day(utterance: Utterance) -> list[Mention]:
    return longest(
        Mention(*found.span(), hour)
        for hour, words in _PARTS_OF_DAY.items()
        for found in words.finditer(utterance.text)
    )


def _time(found: re.Match[str], hour: int, minute: int, offset: int = 0) -> Mention:
    if hour > 24 or minute > 59:
        return Mention(*found.span(), None, Problem.MALFORMED)
    half = found["half"]
    if half == "中午":
        hour += 12 * (hour < 6)
    elif half and hour == 12 and re.search("night|晚|夜", half):
        hour = 0
    elif half and hour <= 12:
        hour = hour % 12 + 12 * bool(_AFTER_NOON.search(half))
    hour, minute = divmod((60 * hour + minute + offset) % (24 * 60), 60)
    return Mention(*found.span(), f"{hour:02}:{minute:02}")

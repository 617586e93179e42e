"""Dates as they are said in English."""

import re
from dataclasses import replace

from dateutil.parser import parserinfo
from text_to_num import alpha2digit

from agents.nlu.entities.dates.calendar import Calendar, Day, Rule, agreeing, bare_day, unclear
from agents.nlu.entities.numerals import TEENS, TENS, UNDER_100, UNITS, integer
from agents.nlu.entities.utterance import pattern

_NAMES = parserinfo()
MONTHS = "january|february|march|april|may|june|july|august|september|october|november|december"
_WEEKDAYS = "monday|tuesday|wednesday|thursday|friday|saturday|sunday"
_MONTH = rf"(?P<month>{MONTHS}|jan|feb|mar|apr|jun|jul|aug|sept?|oct|nov|dec)\b\.?"
_WEEKDAY = rf"(?P<weekday>{_WEEKDAYS}|mon|tues?|weds?|thu(?:rs?)?|fri|sat(?=[.!?]*$))s?\b"
_FIRSTS = "first|second|third|fourth|fifth|sixth|seventh|eighth|ninth"
_ORDINAL = rf"""(?: \d\d?(?:st|nd|rd|th) | (?:(?:twenty|thirty)[\ -]?)?(?:{_FIRSTS})
    | (?:{TEENS})th | twelfth | twentieth | thirtieth )\b"""
_DAY = rf"(?P<day>{_ORDINAL}|\d\d?\b|{UNDER_100})"
_NOT_A_CLOCK = r"(?!:\d|\ ?(?:[ap]\.?\ ?m\b|o'clock|people|passengers|tickets|class))"
_YEAR = rf"""(?: ,?\ (?:of\ )? (?P<year> (?:19|20)\d\d\b | (?:next|this|last)\ year
    | (?:nineteen|twenty)\ (?:oh\ (?:{UNITS})\b|(?=(?:{TENS}|{TEENS})){UNDER_100})
    | two\ thousand(?:\ (?:and\ )?{UNDER_100})? ) )?"""
_ON_WEEKDAY = rf"(?:(?:(?:this|next)\ )?{_WEEKDAY},?\ )?"
_COUNT = rf"(?P<count>\d{{1,3}}|{UNDER_100}|an?|a\ couple\ of)"
_SPAN = r"(?P<span>day|week|fortnight|month)s?\b"
_WHICH = "this|next|last"
_WEEK = rf"(?:(?:{_WHICH})\ week|(?:the\ )?(?:week\ after\ next|following\ week))\b"

_STEPS = {"last": -1, "this": 0, "next": 1, "the": 0}
_SPAN_DAYS = {"day": 1, "week": 7, "fortnight": 14}
_NEAR_DAYS = {"today": 0, "tonight": 0, "this": 0, "yesterday": -1, "last": -1}
_HOLIDAYS = {
    "christmas eve": (12, 24),
    "christmas day": (12, 25),
    "christmas": (12, 25),
    "boxing day": (12, 26),
    "new year's eve": (12, 31),
    "new year's day": (1, 1),
    "valentine's day": (2, 14),
    "halloween": (10, 31),
}


def _weekday_of(found: re.Match[str]) -> int | None:
    return _NAMES.weekday(found["weekday"][:3]) if found["weekday"] else None


def _year(words: str | None, calendar: Calendar) -> int | None:
    if not words:
        return None
    if words.endswith("year"):
        return calendar.today.year + _STEPS[words.split()[0]]
    return int(re.sub(r"\D", "", alpha2digit(words.replace("oh", "zero"), "en", 0)))


def _month_and_day(found: re.Match[str], calendar: Calendar) -> Day:
    month, year = _NAMES.month(found["month"][:3]) or 0, _year(found["year"], calendar)
    day = calendar.on(month, integer(found["day"]), year)
    return day if year and year < calendar.today.year else agreeing(day, _weekday_of(found))


def _day_of_month(found: re.Match[str], calendar: Calendar) -> Day:
    months_on = _STEPS[found["which"]] if found["which"] else None
    return agreeing(calendar.day_of_month(integer(found["day"]), months_on), _weekday_of(found))


def _weekday(found: re.Match[str], calendar: Calendar) -> Day:
    weekday = _weekday_of(found) or 0
    week = found["before"] or found["after"] or found["which"] or ""
    if "after next" in week:
        return calendar.weekday(weekday, 2)
    if "next" in week or "following" in week:
        return calendar.weekday(weekday, 1)
    if week == "last":
        return calendar.last_weekday(weekday)
    if "last" in week:
        return calendar.weekday(weekday, -1)
    if "coming" in week:
        return replace(calendar, looks_back=False).weekday(weekday)
    is_today = week.startswith("this") and weekday == calendar.today.weekday()
    return calendar.weekday(weekday, 0 if is_today or week == "this week" else None)


def _near_day(found: re.Match[str], calendar: Calendar) -> Day:
    days = _NEAR_DAYS.get(found["near"].split()[0], 1)
    return calendar.later(days + {"after": 1, "before": -1, None: 0}[found["step"]])


def _offset(found: re.Match[str], calendar: Calendar) -> Day:
    count = 2 if "couple" in found["count"] else integer(found["count"])
    parts = found.groupdict()
    count *= -1 if parts.get("ago") else 1
    if found["span"] == "month":
        return calendar.later(months=count)
    days = count * _SPAN_DAYS[found["span"]] + (parts.get("start") == "tomorrow")
    if parts.get("weekday"):
        calendar = replace(calendar, looks_back=False)
        days += (calendar.weekday(_weekday_of(found) or 0) - calendar.today).days
    return calendar.later(days)


def _holiday(found: re.Match[str], calendar: Calendar) -> Day:
    return calendar.on(*_HOLIDAYS[re.sub("(?<=year)s|(?<=tine)s", "'s", found[0])])


def _end_of_month(found: re.Match[str], calendar: Calendar) -> Day:
    return calendar.end_of_month(_STEPS[found["which"]])


def _vague_if_awaited(found: re.Match[str], calendar: Calendar) -> Day | None:
    return unclear(found, calendar) if calendar.is_awaited else None


RULES: tuple[Rule, ...] = (
    (
        pattern(rf"\b{_ON_WEEKDAY} {_MONTH} \ ?(?:the\ )? {_DAY} {_NOT_A_CLOCK} {_YEAR}"),
        _month_and_day,
    ),
    (
        pattern(rf"\b{_ON_WEEKDAY} (?:the\ )? {_DAY} [\ -](?:of\ )? {_MONTH} (?!\ i\b) {_YEAR}"),
        _month_and_day,
    ),
    (
        pattern(rf"""
            \b{_ON_WEEKDAY} (?: the\ | (?=\d) | (?<=day\ ) | (?<=on\ )
            | (?=[\w-]+\ of\ ) ) (?P<day>{_ORDINAL})
            (?: \ (?:of\ )?(?P<which>{_WHICH}|the)\ month
              | (?= \ ?(?:$|[^\w\ ]) | \ (?: at | in | from | to | for | and | or | please | then
                  | instead | if | is | works | would | not | no | on | i | my | under | around
                  | before | after | actually | sorry | leaving | going | flying )\b ) )
        """),
        _day_of_month,
    ),
    (
        pattern(rf"\b(?P<which>{_WHICH})\ month,?\ (?:on\ )?{_ON_WEEKDAY}the\ (?P<day>{_ORDINAL})"),
        _day_of_month,
    ),
    (pattern(rf"^(?:(?:on|the)\ )*{_DAY}(?=(?:,?\ please)?[.!?]*$)"), bare_day),
    (
        pattern(rf"""
            \b(?: (?P<before>{_WEEK}),?\ (?:on\ )? | (?P<which>this\ coming|{_WHICH}|coming)\ )?
            (?<!name\ is\ ) {_WEEKDAY} (?: ,?\ (?:of\ )?(?P<after>{_WEEK}|after\ next) )?
        """),
        _weekday,
    ),
    (
        pattern(r"""
            \b(?:(?:the\ )?day\ (?P<step>after|before)\ )?
            (?P<near> today | tonight | tomm?orr?ow | tmrw? | yesterday | last\ night
                    | this\ (?:morning|afternoon|evening) )\b
        """),
        _near_day,
    ),
    (pattern(rf"\bin\ {_COUNT}\ {_SPAN}"), _offset),
    (
        pattern(rf"""
            \b{_COUNT}\ {_SPAN}\ (?: (?P<ago>ago) | later
                | (?:from|after|on)\ (?: (?P<start>now|today|tomorrow) | {_WEEKDAY} ) )\b
        """),
        _offset,
    ),
    (pattern(rf"\b(?:{'|'.join(map(re.escape, _HOLIDAYS))})\b".replace("'", "'?")), _holiday),
    (pattern(r"\b(?:end|last\ day)\ of\ (?P<which>the|this|next)\ month"), _end_of_month),
)

VAGUE_RULES: tuple[Rule, ...] = (
    (
        pattern(r"\b(?:this|next)\ (?:week|weekend|month|year)\b|\bin\ a\ few\ (?:day|week)s"),
        unclear,
    ),
    (pattern(rf"\b(?:in|for|early|mid|late|next|end\ of)[\ -](?:{MONTHS})\b"), unclear),
    (pattern(rf"\b(?:{MONTHS}|weekend)\b(?!\ i\b)"), _vague_if_awaited),
)

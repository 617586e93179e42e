"""Dates in digits alone."""

import re

from agents.nlu.entities.dates.calendar import Calendar, Day, Rule
from agents.nlu.entities.utterance import TAKEN, pattern
from dialog_state.types.understanding import Problem

_ALONE = r"(?<![\w/.:-])"
_NO_MORE = r"(?![/.:-]?\d|\ ?(?:[ap]\.?m|degree|°|度|点))"


def _year_first(found: re.Match[str], calendar: Calendar) -> Day:
    return calendar.on(int(found["month"]), int(found["day"]), int(found["year"]))


def _either_order(found: re.Match[str], calendar: Calendar) -> Day | None:
    """03/04 is March in Boston and April in London, so it is asked again. 25/12 is not."""
    first, second = int(found["first"]), int(found["second"])
    if found["mark"] != "/" and not found["year"] and not calendar.is_awaited:
        return None
    year = int(found["year"]) if found["year"] else None
    is_month_first = not found.string.replace(TAKEN, "").isascii()  # As in China and Japan.
    if first != second and max(first, second) <= 12 and not is_month_first:
        return Problem.UNCLEAR_DATE
    return calendar.on(*((second, first) if first > 12 else (first, second)), year)


RULES: tuple[Rule, ...] = (
    (
        pattern(rf"{_ALONE} (?P<year>\d{{4}}) [/.-] (?P<month>\d\d?) [/.-] (?P<day>\d\d?) (?!\d)"),
        _year_first,
    ),
    (
        pattern(rf"{_ALONE} (?P<year>(?:19|20)\d\d) (?P<month>[01]\d) (?P<day>[0-3]\d) \b"),
        _year_first,
    ),
    (
        pattern(rf"""
            {_ALONE} (?P<first>\d\d?) (?P<mark>[/.-]) (?P<second>\d\d?)
            (?: (?P=mark) (?P<year>\d{{4}}|\d\d) )? {_NO_MORE}
        """),
        _either_order,
    ),
)

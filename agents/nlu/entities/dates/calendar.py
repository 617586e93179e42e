"""From the parts of a date, as said, to the day that is meant."""

import re
from collections.abc import Callable, Iterable
from contextlib import suppress
from dataclasses import dataclass
from datetime import date, timedelta

from dateutil.relativedelta import relativedelta
from lunardate import LunarDate

from agents.nlu.entities.numerals import integer
from dialog_state.types.understanding import Problem

Day = date | Problem
_YEARS_TO_A_LEAP_DAY = 8


@dataclass(frozen=True)
class Calendar:
    today: date
    for_birth: bool = False
    is_awaited: bool = False  # A date was asked for, so even a bare "12" is one.
    allows_past: bool = False
    looks_back: bool = False  # "Monday" and "March 3" are the last such days.
    after: date | None = None  # The start of the span that this date ends.
    near: date | None = None  # A date in the same month as a bare "the 20th", or close to it.

    def checked(self, day: date) -> Day:
        if self.for_birth:
            return day if day <= self.today else Problem.IMPOSSIBLE_DATE
        return day if day >= self.today or self.allows_past else Problem.PAST_DATE

    def later(self, days: int = 0, months: int = 0) -> date:
        return self.today + relativedelta(days=days, months=months)

    def weekday(self, weekday: int, weeks_on: int | None = None) -> date:
        """Return the coming one, or the one in a given week. Weeks start on Monday."""
        ahead = weekday - self.today.weekday()
        if weeks_on is not None:
            return self.later(ahead + 7 * weeks_on)
        if self.looks_back and not self.after:
            return self.later(-(-ahead % 7))
        start = self.after or self.today
        return start + timedelta((weekday - start.weekday()) % 7 or 7)

    def last_weekday(self, weekday: int) -> date:
        return self.later(-((self.today.weekday() - weekday) % 7 or 7))

    def on(self, month: int, day: int, year: int | None = None) -> Day:
        """With no year, return the next such day, or the last if it looks back."""
        if year is not None:
            return _first([(self._in_full(year), month, day)], date.min)
        if self.for_birth:
            return Problem.UNCLEAR_DATE
        # Even looking back, a day in the next few weeks is not last year's.
        earliest = self.later(months=-11) if self.looks_back else self.today
        years = range(earliest.year, earliest.year + _YEARS_TO_A_LEAP_DAY + 1)
        return _first([(year, month, day) for year in years], earliest)

    def day_of_month(self, day: int, months_on: int | None = None) -> Day:
        if months_on is not None:
            month = self.later(months=months_on)
            return self.on(month.month, day, month.year)
        earliest = self.later(days=1, months=-1) if self.looks_back else self.today
        if self.after:  # A day just before the start is a mistake, and not a month's stay.
            earliest = self.after - timedelta(3)
        elif self.near:
            earliest = max(self.near - timedelta(15), date.min if self.allows_past else self.today)
        months = [earliest + relativedelta(months=ahead) for ahead in range(3)]
        return _first([(month.year, month.month, day) for month in months], earliest)

    def end_of_month(self, months_on: int) -> date:
        return self.today + relativedelta(months=months_on, day=31)

    def lunar(self, month: int, day: int, days_before: int = 0) -> Day:
        for year in range(self.today.year - 1, self.today.year + 2):
            with suppress(ValueError):
                found: date = LunarDate(year, month, day).to_solar_date() - timedelta(days_before)
                if found >= self.today:
                    return found
        return Problem.IMPOSSIBLE_DATE

    def _in_full(self, year: int) -> int:
        if year >= 100:
            return year
        return year + (1900 if self.for_birth and 2000 + year > self.today.year else 2000)


# A pattern, and how to read a match of it. None means that the words are no date after all.
Rule = tuple[re.Pattern[str], Callable[[re.Match[str], Calendar], Day | None]]


def agreeing(day: Day, weekday: int | None) -> Day:
    """Doubt "Friday the 13th" when the 13th is a Saturday: either half may be the mistake."""
    if isinstance(day, date) and weekday is not None and day.weekday() != weekday:
        return Problem.UNCLEAR_DATE
    return day


def bare_day(found: re.Match[str], calendar: Calendar) -> Day | None:
    return calendar.day_of_month(integer(found["day"])) if calendar.is_awaited else None


def unclear(found: re.Match[str], calendar: Calendar) -> Day:
    return Problem.UNCLEAR_DATE


def _first(candidates: Iterable[tuple[int, int, int]], earliest: date) -> Day:
    for candidate in candidates:
        with suppress(ValueError):
            if (day := date(*candidate)) >= earliest:
                return day
    return Problem.IMPOSSIBLE_DATE

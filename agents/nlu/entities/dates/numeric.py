"""Dates in digits alone."""

import re
from collections.abc import Iterator

from agents.nlu.entities.dates.parts import DateParts
from agents.nlu.entities.phrase_grammar import Grammar, Reader
from agents.nlu.entities.utterance import TAKEN, pattern

_ALONE = r"(?<![\w/.:])"
_YEAR_FIRST = pattern(rf"""
    {_ALONE} (?<!-) (?: (\d{{4}}) [/.-] (\d\d?) [/.-] (\d\d?) (?!\d)
                      | ((?:19|20)\d\d) ([01]\d) ([0-3]\d) \b )
""")
_YEAR_LAST = pattern(rf"""
    {_ALONE} (?: (?<!-) | (?=\d\d?/) ) (?P<first>\d\d?) (?P<mark>[/.-]) (?P<second>\d\d?)
    (?: (?P=mark) (?P<year>\d{{4}}|\d\d) )?
    (?! [/.:]?\d | -\d++(?!/) | \ ?(?:[ap]\.?m|degree|°|度|点) )
""")
_AFTER_DAY = Grammar[bool]({"$|的|去|走|出发|飞|回|返|从|那天|早|晚|上午|下午|中午": True})


def _read_date(text: str, at: int) -> Iterator[tuple[int, DateParts]]:
    """03/04 is March in Boston and April in London, so it is asked again. 25/12 is not."""
    if found := _YEAR_FIRST.match(text, at):
        year, month, day = map(int, filter(None, found.groups()))
        yield found.end(), DateParts(year=year, month=month, day=day)
    elif found := _YEAR_LAST.match(text, at):
        first, second = int(found["first"]), int(found["second"])
        month, day = (second, first) if first > 12 else (first, second)
        is_month_first = not text.replace(TAKEN, "").isascii()  # As in China and Japan.
        is_day = found["mark"] == "/" or found["year"] or _is_dotted_day(found, is_month_first)
        yield (
            found.end(),
            DateParts(
                year=int(found["year"]) if found["year"] else None,
                month=month,
                day=day,
                needs_question=not is_day,
                is_unclear=first != second and max(first, second) <= 12 and not is_month_first,
            ),
        )


def _is_dotted_day(found: re.Match[str], is_month_first: bool) -> bool:
    """3.26 is also a number and a time, so the words around it must be those of a date."""
    text, (start, end) = found.string, found.span()
    if found["mark"] != "." or len(found["second"]) < 2:
        return False
    if not is_month_first:
        return text.endswith(" on ", 0, start)
    is_apart = text.startswith(" ", end) or bool(_AFTER_DAY.at(text, end))
    return is_apart or text.endswith(("订", "买"), 0, start)


DATE = Grammar[DateParts]({"<date>": lambda date: date}, date=Reader(_read_date))

"""Dates in digits alone."""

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


def _read_date(text: str, at: int) -> Iterator[tuple[int, DateParts]]:
    """03/04 is March in Boston and April in London, so it is asked again. 25/12 is not."""
    if found := _YEAR_FIRST.match(text, at):
        year, month, day = map(int, filter(None, found.groups()))
        yield found.end(), DateParts(year=year, month=month, day=day)
    elif found := _YEAR_LAST.match(text, at):
        first, second = int(found["first"]), int(found["second"])
        month, day = (second, first) if first > 12 else (first, second)
        is_month_first = not text.replace(TAKEN, "").isascii()  # As in China and Japan.
        yield (
            found.end(),
            DateParts(
                year=int(found["year"]) if found["year"] else None,
                month=month,
                day=day,
                needs_question=found["mark"] != "/" and not found["year"],
                is_unclear=first != second and max(first, second) <= 12 and not is_month_first,
            ),
        )


DATE = Grammar[DateParts]({"<date>": lambda date: date}, date=Reader(_read_date))

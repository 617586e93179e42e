"""Reads one number in digits, English words or Han numerals."""

import re
from functools import lru_cache
from string import digits

import cn2an
from text_to_num import alpha2digit

from agents.nlu.entities.utterance import pattern

UNITS = "one|two|three|four|five|six|seven|eight|nine"
TEENS = "ten|eleven|twelve|thirteen|fourteen|fifteen|sixteen|seventeen|eighteen|nineteen"
TENS = "twenty|thirty|forty|fifty|sixty|seventy|eighty|ninety"
UNDER_100 = rf"(?:(?:{TENS})(?:[\ -](?:{UNITS}))?|{TEENS}|{UNITS})\b"
_SCALE = r"(?:hundred|thousand)\b"
IN_WORDS = rf"(?:{UNDER_100}|a(?=\ {_SCALE}))(?:\ {_SCALE}(?:\ (?:and\ )?{UNDER_100})?){{0,3}}"
HAN_DIGITS = "零〇一二两三四五六七八九"
HAN_NUMBER = f"[{HAN_DIGITS}十百千万]{{1,12}}"
# Unlike `HAN_NUMBER`, this stops where one number ends and the next begins: 两三, 五一.
HAN_CARDINAL = f"(?:[{HAN_DIGITS}]?[十百千万]零?){{1,8}}[{HAN_DIGITS}]?"
_FIRSTS = "first|second|third|fourth|fifth|sixth|seventh|eighth|ninth"
_LATER = "|".join(f"{teen}th" for teen in TEENS.split("|")).replace("twelve", "twelf")
_ORDINAL_WORDS = f"{_FIRSTS}|{_LATER}|twentieth|thirtieth"
_ORDINAL = rf"(?:\d\d?\ ?(?:st|nd|rd|th)|(?:twenty|thirty)[\ -](?:{_FIRSTS})|{_ORDINAL_WORDS})\b"
CARDINAL = rf"""
    (?: (?:\d{{1,3}}(?:,\d{{3}}){{1,3}}|\d{{1,12}}) (?:\.\d{{1,6}})? (?!\.?\d) [千万]?
      | zero\b | {IN_WORDS} | {HAN_CARDINAL} | [{HAN_DIGITS}] )
"""
_NUMERAL = pattern(rf"(?P<ordinal>{_ORDINAL})|{CARDINAL}")
# The first word, or the first character, of each.
CARDINAL_HEADS = frozenset(
    [*f"a|zero|{UNITS}|{TEENS}|{TENS}".split("|"), *digits, *HAN_DIGITS, *"十百千万"]
)
ORDINAL_HEADS = frozenset([*f"twenty|thirty|{_ORDINAL_WORDS}".split("|"), *digits])


@lru_cache(maxsize=1024)
def number(words: str) -> float | None:
    """Read one number, cardinal or ordinal."""
    if not words.isascii():
        try:
            return float(cn2an.cn2an(words.replace("〇", "零"), "smart"))
        except (ValueError, KeyError):
            return None
    first, space, rest = words.partition(" ")
    words = f"one{space}{rest}" if first in ("a", "an") else words
    digits = alpha2digit(words, "en", 0).replace(",", "")
    found = re.fullmatch(r"(-?\d+(?:\.\d+)?) ?(?:st|nd|rd|th)?", digits)
    return float(found[1]) if found else None


def integer(words: str | None) -> int:
    """Read a whole number. Nothing, or nonsense, is 0."""
    return int(number(words) or 0) if words else 0


def read_cardinal(text: str, at: int) -> list[tuple[int, float]]:
    """Return the end and value of a count that starts here, if one does. A whole one is an int."""
    return _read(text, at, is_ordinal=False)


def read_ordinal(text: str, at: int) -> list[tuple[int, float]]:
    return _read(text, at, is_ordinal=True)


@lru_cache(maxsize=32)
def _read(text: str, at: int, *, is_ordinal: bool) -> list[tuple[int, float]]:
    found = _NUMERAL.match(text, at)
    if not found or bool(found["ordinal"]) != is_ordinal or (value := number(found[0])) is None:
        return []
    return [(found.end(), int(value) if value.is_integer() else value)]

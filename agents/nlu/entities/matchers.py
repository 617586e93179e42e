"""The matchers from which `phrase_grammar` builds a template."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from functools import cache, lru_cache
from string import ascii_lowercase
from typing import Any

from agents.nlu.entities.utterance import pattern

Values = dict[str, Any]
Matches = Iterable[tuple[int, Values]]  # Each end, with the values that were read up to it.

_LETTERS = frozenset(ascii_lowercase)
_HEAD = pattern(r"[\ -]?([a-z]+|.?)")


@dataclass(frozen=True, slots=True)
class Matcher:
    match: Callable[[str, int, Values], Matches]
    heads: frozenset[str] | None  # The words or characters that it can start with. None is any.
    may_be_empty: bool = False

    def can_start(self, head: str) -> bool:
        return self.may_be_empty or self.heads is None or head in self.heads


@lru_cache(maxsize=64)
def head(text: str, at: int) -> str:
    """The next word in Latin letters, or else the next character."""
    found = _HEAD.match(text, at)
    return found[1] if found else ""


def past_gap(text: str, at: int, gaps: tuple[str, ...] = (" ", "-")) -> int:
    return at + text.startswith(gaps, at)


@cache
def literal(word: str) -> Matcher:
    gaps = (" ",) if word == "-" else (" ", "-")

    def match(text: str, at: int, values: Values) -> Matches:
        start = past_gap(text, at, gaps)
        end = start + len(word)
        is_cut = word[-1] in _LETTERS and text[end : end + 1] in _LETTERS
        return [(end, values)] if text.startswith(word, start) and not is_cut else ()

    return Matcher(match, None if word == "-" else frozenset([head(word, 0)]))


def condition(holds: Callable[[str, int], bool]) -> Matcher:
    return Matcher(
        lambda text, at, values: [(at, values)] if holds(text, at) else (), frozenset(), True
    )


def lookahead(ahead: Matcher, *, is_wanted: bool) -> Matcher:
    check = condition(lambda text, at: any(ahead.match(text, at, {})) == is_wanted)
    return Matcher(check.match, ahead.heads) if is_wanted and not ahead.may_be_empty else check


def optional(part: Matcher) -> Matcher:
    def match(text: str, at: int, values: Values) -> Matches:
        if not part.can_start(head(text, at)):
            return [(at, values)]
        return [*part.match(text, at, values), (at, values)]

    return Matcher(match, part.heads, may_be_empty=True)


def sequence(parts: list[Matcher]) -> Matcher:
    if len(parts) == 1:
        return parts[0]
    first, rest = parts[0], sequence(parts[1:])

    def match(text: str, at: int, values: Values) -> Matches:
        found: list[tuple[int, Values]] = []
        for end, read in first.match(text, at, values):
            if rest.can_start(head(text, end)):
                found += rest.match(text, end, read)
        return found

    if not first.may_be_empty:
        return Matcher(match, first.heads)
    return Matcher(match, _heads([first, rest]), rest.may_be_empty)


def either(options: list[Matcher]) -> Matcher:
    """Only the options that can start with what comes next are tried."""
    if len(options) == 1:
        return options[0]
    by_head: dict[str, list[Matcher]] = {}  # Filled as they are met, and only for known heads.
    heads = _heads(options)
    known = heads or frozenset().union(*(option.heads or () for option in options))

    def match(text: str, at: int, values: Values) -> Matches:
        key = word if (word := head(text, at)) in known else ""
        if key not in by_head:
            by_head[key] = [option for option in options if option.can_start(key)]
        return [found for option in by_head[key] for found in option.match(text, at, values)]

    return Matcher(match, heads, any(option.may_be_empty for option in options))


def _heads(matchers: list[Matcher]) -> frozenset[str] | None:
    known = [matcher.heads for matcher in matchers if matcher.heads is not None]
    return _shared(frozenset().union(*known)) if len(known) == len(matchers) else None


@cache
def _shared(heads: frozenset[str]) -> frozenset[str]:
    """Keep one copy of each set: many templates start alike."""
    return heads

"""The matchers from which `phrase_grammar` builds a template."""

from collections import defaultdict
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from string import ascii_lowercase
from typing import Any

from agents.nlu.entities.utterance import pattern

Values = dict[str, Any]
Matches = Iterable[tuple[int, Values]]  # Each end, with the values that were read up to it.

_LETTERS = frozenset(ascii_lowercase)
_HEAD = pattern(r"[\ -]?([a-z]+|.?)")


@dataclass(frozen=True)
class Matcher:
    match: Callable[[str, int, Values], Matches]
    heads: frozenset[str] | None  # The words or characters that it can start with. None is any.
    may_be_empty: bool = False


def head(text: str, at: int) -> str:
    """The next word in Latin letters, or else the next character."""
    found = _HEAD.match(text, at)
    return found[1] if found else ""


def past_gap(text: str, at: int, gaps: tuple[str, ...] = (" ", "-")) -> int:
    return at + text.startswith(gaps, at)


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


def sequence(parts: list[Matcher]) -> Matcher:
    def match(text: str, at: int, values: Values) -> Matches:
        states = [(at, values)]
        for part in parts:
            if not (states := [after for state in states for after in part.match(text, *state)]):
                break
        return states

    solid = next((index for index, part in enumerate(parts) if not part.may_be_empty), len(parts))
    whole = Matcher(match, _heads(parts[: solid + 1]), solid == len(parts))
    return parts[0] if len(parts) == 1 else whole


def either(options: list[Matcher]) -> Matcher:
    """Only the options that can start with what comes next are tried."""
    by_head: defaultdict[str | None, list[Matcher]] = defaultdict(list)
    every = {each for option in options for each in option.heads or ()}
    for option in options:
        is_open = option.heads is None or option.may_be_empty
        for each in (None, *every) if is_open else option.heads or ():
            by_head[each].append(option)
    others = by_head[None]

    def match(text: str, at: int, values: Values) -> Matches:
        tried = by_head.get(head(text, at), others)
        return [found for option in tried for found in option.match(text, at, values)]

    whole = Matcher(match, _heads(options), any(option.may_be_empty for option in options))
    return options[0] if len(options) == 1 else whole


def _heads(matchers: list[Matcher]) -> frozenset[str] | None:
    known = [matcher.heads for matcher in matchers if matcher.heads is not None]
    return frozenset().union(*known) if len(known) == len(matchers) else None

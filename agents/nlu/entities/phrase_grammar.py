"""Finds the phrases of a small grammar anywhere in folded text, and gives each its value.

A grammar is a table from templates to values. In a template:

    (a|b)  either         [a]  optional           seats?  with or without its last letter
    <term> or <term:name> another grammar or a reader, whose value the rule's function is given
    &(a)   a must follow  !(a) a must not follow  @  the phrase starts here, after its context
    ^      the start of the text                  $  the end of a clause, or claimed words

Words match whole, and may be apart by a space or a hyphen.
"""

import re
from collections import deque
from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import dataclass, replace
from functools import lru_cache
from string import digits
from typing import Any, Generic, TypeVar

from agents.nlu.entities import numerals
from agents.nlu.entities.matchers import (
    Matcher,
    Matches,
    Values,
    condition,
    either,
    head,
    literal,
    lookahead,
    optional,
    past_gap,
    sequence,
)
from agents.nlu.entities.utterance import TAKEN, pattern

T = TypeVar("T")
Rules = Mapping[str, T | Callable[..., T | None]]

# What follows a number that counts no noun: "for three on Friday", but not "for three nights".
ALONE = """&($|to|from|on|in|at|for|with|and|or|but|so|if|then|please|thanks|is|would|will|works
    |i|we|the|this|next|today|tomorrow|tonight|instead|not|no|only|total|altogether|though
    |leaving|departing|going|flying|returning|traveling|travelling|because|吧|的|就|了|です)"""

_SYMBOL = re.compile(r"<[\w:]+>|[&!]?\(|[\[\])|@^$]|(?:\\.|[^\s\[\]()|<@^$&!])+")
_TOKEN = pattern(rf"\d+(?:[:.,/]\d+)*|{numerals.CARDINAL}|[a-z]+|[^\s-]")


@dataclass(frozen=True)
class Parse(Generic[T]):
    start: int
    end: int
    value: T


@dataclass(frozen=True)
class Reader:
    """A term that is read by code."""

    read: Callable[[str, int], Iterable[tuple[int, Any]]]  # Each end and value, from an index.
    heads: frozenset[str] | None = frozenset(digits)  # As a `Matcher`'s.


def below(limit: int) -> Reader:
    """Return a term for the whole numbers under a limit."""

    def read(text: str, at: int) -> list[tuple[int, float]]:
        found = numerals.read_cardinal(text, at)
        return [(end, value) for end, value in found if isinstance(value, int) and value < limit]

    return Reader(read, numerals.CARDINAL_HEADS)


def _read_word(text: str, at: int) -> list[tuple[int, str]]:
    word = head(text, at)
    return [(at + len(word), word)] if word.isascii() and word.isalpha() else []


_BUILT_IN = {
    "number": Reader(numerals.read_cardinal, numerals.CARDINAL_HEADS),
    "ordinal": Reader(numerals.read_ordinal, numerals.ORDINAL_HEADS),
    "word": Reader(_read_word, None),
}


class Grammar(Generic[T]):
    """A rule's function may decline with None. `idioms` are phrases in which nothing is found."""

    def __init__(self, rules: Rules[T], idioms: str = "", **terms: "Term") -> None:
        self._terms: dict[str, Term] = {**_BUILT_IN, **terms}
        valued = [_valued(self._compiled(template), value) for template, value in rules.items()]
        self._root = either([self._compiled(idioms), *valued] if idioms else valued)
        self.heads = self._root.heads
        self.read = lru_cache(maxsize=16)(self._read)  # Many rules try one term at one place.

    def _read(self, text: str, at: int) -> list[tuple[int, T]]:
        """Return the end and the value of each phrase that starts here."""
        return [(end, got["="]) for end, got in self._root.match(text, at, {}) if "=" in got]

    def at(self, text: str, start: int) -> Parse[T] | None:
        """Return the longest phrase that comes next."""
        found = max(self.read(text, start), key=lambda each: each[0], default=None)
        return Parse(start, *found) if found else None

    def whole(self, words: str) -> T | None:
        """Return the value of these words, if they are one phrase."""
        return next((value for end, value in self.read(words, 0) if end == len(words)), None)

    def find(self, text: str) -> list[Parse[T]]:
        """Return the phrases in order: the leftmost, then the longest, then the first listed."""
        parses, floor = [], 0
        for start, first in _starts(text):
            if start < floor or (self.heads is not None and first not in self.heads):
                continue
            if best := max(self._root.match(text, start, {}), key=lambda m: m[0], default=None):
                end, values = best
                # A phrase that needs its context gives way to a longer one that does not.
                if "@" in values and any(other > end for other, _ in self.read(text, values["@"])):
                    continue
                floor = end
                if "=" in values:
                    parses.append(Parse(values.get("@", start), end, values["="]))
        return parses

    def _compiled(self, template: str) -> Matcher:
        return self._group(deque(_SYMBOL.findall(template)))

    def _group(self, symbols: deque[str]) -> Matcher:
        options: list[list[Matcher]] = [[]]
        while symbols and (symbol := symbols.popleft()) not in (")", "]"):
            if symbol == "|":
                options.append([])
            else:
                options[-1].append(self._matcher(symbol, symbols))
        return either([sequence(option) for option in options])

    def _matcher(self, symbol: str, symbols: deque[str]) -> Matcher:
        if symbol == "(":
            return self._group(symbols)
        if symbol == "[":
            return optional(self._group(symbols))
        if symbol in ("&(", "!("):
            return lookahead(self._group(symbols), is_wanted=symbol == "&(")
        if symbol.startswith("<"):
            term, _, name = symbol[1:-1].partition(":")
            return _named(self._terms[term], name or term)
        if symbol.endswith("?"):
            return either([literal(symbol[:-1]), literal(symbol[:-2])])
        return _MARKS.get(symbol) or literal(symbol.replace("\\", ""))


Term = Reader | Grammar[Any]


@lru_cache(maxsize=8)
def _starts(text: str) -> list[tuple[int, str]]:
    """Where a phrase may start, which is not inside a word or a number, and with what."""
    return [(token.start(), head(text, token.start())) for token in _TOKEN.finditer(text)]


def _named(term: Term, name: str) -> Matcher:
    def match(text: str, at: int, values: Values) -> Matches:
        return [(end, {**values, name: got}) for end, got in term.read(text, past_gap(text, at))]

    return Matcher(match, term.heads)


def _valued(template: Matcher, rule: object) -> Matcher:
    def match(text: str, at: int, values: Values) -> Iterator[tuple[int, Values]]:
        for end, found in template.match(text, at, values):
            named = {name: value for name, value in found.items() if name != "@"}
            if (value := rule(**named) if callable(rule) else rule) is not None:
                yield end, {**found, "=": value}

    return replace(template, match=match)


_MARKS = {
    "^": condition(lambda text, at: at == 0),
    "$": condition(lambda text, at: text[at : at + 2].lstrip()[:1] in f",.;!?){TAKEN}"),
    "@": Matcher(lambda text, at, got: [(at, {**got, "@": past_gap(text, at)})], frozenset(), True),
}

"""Finds the phrases of a small grammar anywhere in folded text, and gives each its value.

A grammar is a table from templates to values. In a template:

    (a|b)  either         [a]  optional           seats?  with or without its last letter
    <term> or <term:name> another grammar or a reader, whose value the rule's function is given
    &(a)   a must follow  !(a) a must not follow  @  the phrase starts here, after its context
    ^      the start of the text                  $  the end of a clause, or claimed words

Words match whole, and may be apart by a space or a hyphen.
"""

import re
from collections import defaultdict, deque
from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import dataclass
from functools import lru_cache
from string import ascii_lowercase
from typing import Any, Generic, TypeVar

from agents.nlu.entities.numerals import CARDINAL, read_cardinal, read_ordinal
from agents.nlu.entities.utterance import TAKEN, pattern

T = TypeVar("T")
Reader = Callable[[str, int], Iterable[tuple[int, Any]]]  # Each end and value, from an index.
_Values = dict[str, Any]
_Step = Callable[[str, int, _Values], Iterable[tuple[int, _Values]]]

# What follows a number that counts no noun: "for three on Friday", but not "for three nights".
ALONE = """&($|to|from|on|in|at|for|with|and|or|but|so|if|then|please|thanks|is|would|will|works
    |i|we|the|this|next|today|tomorrow|tonight|instead|not|no|only|total|altogether|though
    |leaving|departing|going|flying|returning|traveling|travelling|because|吧|的|就|了|です)"""

_SYMBOL = re.compile(r"<[\w:]+>|[&!]?\(|[\[\])|@^$]|(?:\\.|[^\s\[\]()|<@^$&!])+")
_TOKEN = pattern(rf"\d+(?:[:.,/]\d+)*|{CARDINAL}|[a-z]+|[^\s-]")
_LETTERS = frozenset(ascii_lowercase)


@dataclass(frozen=True)
class Parse(Generic[T]):
    start: int
    end: int
    value: T


@dataclass(frozen=True)
class _Node:
    step: _Step
    initials: frozenset[str] | None = None  # What it can start with. None if that is not known.


class Grammar(Generic[T]):
    """A rule's function may decline with None. `idioms` are phrases in which nothing is found."""

    def __init__(
        self, rules: Mapping[str, T | Callable[..., T | None]], idioms: str = "", **terms: Reader
    ) -> None:
        self._terms = {"number": read_cardinal, "ordinal": read_ordinal, **terms}
        nodes = [_valued(self._compiled(template), value) for template, value in rules.items()]
        self._root = _either([self._compiled(idioms), *nodes] if idioms else nodes)

    def __call__(self, text: str, at: int) -> Iterator[tuple[int, T]]:
        """Yield the end and the value of each phrase that starts here."""
        return ((end, got["="]) for end, got in self._root.step(text, at, {}) if "=" in got)

    def at(self, text: str, start: int) -> Parse[T] | None:
        """Return the longest phrase that comes next."""
        found = max(self(text, start), key=lambda each: each[0], default=None)
        return Parse(start, *found) if found else None

    def find(self, text: str) -> list[Parse[T]]:
        """Return the phrases in order: the leftmost, then the longest, then the first listed."""
        parses, floor = [], 0
        for start in _starts(text):
            found = self._root.step(text, start, {}) if start >= floor else ()
            if best := max(found, key=lambda each: each[0], default=None):
                floor, values = best
                if "=" in values:
                    parses.append(Parse(values.get("@", start), floor, values["="]))
        return parses

    def _compiled(self, template: str) -> _Node:
        return self._group(deque(_SYMBOL.findall(template)))

    def _group(self, symbols: deque[str]) -> _Node:
        options: list[list[_Node]] = [[]]
        while symbols and (symbol := symbols.popleft()) not in (")", "]"):
            if symbol == "|":
                options.append([])
            else:
                options[-1].append(self._node(symbol, symbols))
        return _either([_sequence(option) for option in options])

    def _node(self, symbol: str, symbols: deque[str]) -> _Node:
        if symbol == "(":
            return self._group(symbols)
        if symbol == "[":
            return _either([self._group(symbols), _check(lambda text, at: True)])
        if symbol in ("&(", "!("):
            ahead, is_wanted = self._group(symbols).step, symbol == "&("
            return _check(lambda text, at: any(ahead(text, at, {})) == is_wanted)
        if symbol.startswith("<"):
            term, _, name = symbol[1:-1].partition(":")
            return _term(self._terms[term], name or term)
        if symbol.endswith("?"):
            return _either([_word(symbol[:-1]), _word(symbol[:-2])])
        return _MARKS.get(symbol) or _word(symbol.replace("\\", ""))


def below(limit: int) -> Reader:
    """Return a reader of the whole numbers under a limit."""
    return lambda text, at: [each for each in read_cardinal(text, at) if each[1] in range(limit)]


@lru_cache(maxsize=16)
def _starts(text: str) -> list[int]:
    return [token.start() for token in _TOKEN.finditer(text)]


def _next(text: str, at: int, gaps: tuple[str, ...] = (" ", "-")) -> int:
    return at + text.startswith(gaps, at)


def _word(word: str) -> _Node:
    gaps = (" ",) if word == "-" else (" ", "-")

    def step(text: str, at: int, values: _Values) -> Iterable[tuple[int, _Values]]:
        start = _next(text, at, gaps)
        end = start + len(word)
        is_cut = word[-1] in _LETTERS and text[end : end + 1] in _LETTERS
        return [(end, values)] if text.startswith(word, start) and not is_cut else ()

    return _Node(step, None if word == "-" else frozenset(word[0]))


def _term(read: Reader, name: str) -> _Node:
    def step(text: str, at: int, values: _Values) -> Iterable[tuple[int, _Values]]:
        return [(end, {**values, name: value}) for end, value in read(text, _next(text, at))]

    return _Node(step, read._root.initials if isinstance(read, Grammar) else None)


def _check(holds: Callable[[str, int], bool]) -> _Node:
    return _Node(lambda text, at, values: [(at, values)] if holds(text, at) else ())


def _sequence(nodes: list[_Node]) -> _Node:
    def step(text: str, at: int, values: _Values) -> Iterable[tuple[int, _Values]]:
        states = [(at, values)]
        for node in nodes:
            if not (states := [after for state in states for after in node.step(text, *state)]):
                break
        return states

    return nodes[0] if len(nodes) == 1 else _Node(step, nodes[0].initials)


def _either(nodes: list[_Node]) -> _Node:
    """Only the options that can start with the next character are tried."""
    initials = frozenset(initial for node in nodes for initial in node.initials or ())
    by_initial: dict[str, list[_Step]] = defaultdict(list)
    for node in nodes:
        for initial in node.initials or ("", *initials):
            by_initial[initial].append(node.step)
    unknown = by_initial.get("", [])

    def step(text: str, at: int, values: _Values) -> Iterable[tuple[int, _Values]]:
        start = _next(text, at)
        options = by_initial.get(text[start : start + 1], unknown)
        return [found for option in options for found in option(text, at, values)]

    return nodes[0] if len(nodes) == 1 else _Node(step, None if unknown else initials)


def _valued(node: _Node, rule: object) -> _Node:
    def step(text: str, at: int, values: _Values) -> Iterator[tuple[int, _Values]]:
        for end, found in node.step(text, at, values):
            named = {name: value for name, value in found.items() if name != "@"}
            if (value := rule(**named) if callable(rule) else rule) is not None:
                yield end, {**found, "=": value}

    return _Node(step, node.initials)


def _ends_clause(text: str, at: int) -> bool:
    return text[at : at + 2].lstrip()[:1] in f",.;!?){TAKEN}"


_MARKS = {
    "^": _check(lambda text, at: at == 0),
    "$": _check(_ends_clause),
    "@": _Node(lambda text, at, values: [(at, {**values, "@": _next(text, at)})]),
}

"""The forms by which a request is recognised: ours, a deployer's and a tool's."""

import re
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

import regex  # Unlike `re`, it lets alternatives use the same name for a group.

from agents.nlu.grammar.files import names_in, templates
from agents.nlu.grammar.phrases import Phrases
from agents.nlu.grammar.template import Found, Templates
from agents.nlu.traditional import simplified_chinese
from agents.tasks.nodes import Node
from common.text import normalize

_ADDRESS = Phrases("address")
_BEFORE, _AFTER = Phrases("courtesy_before"), Phrases("courtesy_after")
_MOST_COURTESIES = 8
_NO_APOSTROPHE = re.compile(
    r"(?:(?<=\bdon)|(?<=\bcan))(?=t\b)|(?<=\byou)(?=re\b)|(?<=\b[tw]hat)(?=s\b)", re.IGNORECASE
)
_TYPOGRAPHY = str.maketrans("’‘。、", "''.,", "\ufeff\u200b")


@dataclass(frozen=True)
class Pattern:
    intent: str
    match: Callable[[str], Found | None]
    idle_only: bool = False  # It would mean something else while a task is open.
    needs_time: bool = False  # It is a request only if a time is said.
    unless: Templates | None = None  # The openings of sentences that only look like it.


def built_in_patterns() -> list[Pattern]:
    """The commands of the grammar files, in the order of trying."""
    return [
        Pattern(
            name,
            templates("commands", name, key).whole,
            idle_only=key == "idle",
            needs_time=key == "timed",
            unless=templates("commands", name, "unless"),
        )
        for name in names_in("commands")
        for key in ("say", "idle", "timed")
    ]


def compiled(intent: str, patterns: Node, *, idle_only: bool) -> list[Pattern]:
    """A deployer's regular expressions."""
    found = []
    for node in patterns.items():
        try:
            found.append(regex_pattern(intent, node.text(), idle_only=idle_only))
        except regex.error as error:
            node.refuse(f"Not a valid regular expression: {error}.")
    return found


def templated(intent: str, sentences: Node) -> list[Pattern]:
    """A deployer's templates."""
    found = []
    for node in sentences.items():
        try:
            form = Templates([(simplified_chinese(node.text(), "zh"), {})])
        except ValueError as error:
            node.refuse(f"Not a valid template. {error}")
        found.append(Pattern(intent, form.whole))
    return found


def regex_pattern(intent: str, source: str, *, idle_only: bool = False) -> Pattern:
    """Chinese is matched in simplified characters, and kanji as they are written."""
    sources = dict.fromkeys([source, simplified_chinese(source, "zh")])
    forms = [regex.compile(each, regex.IGNORECASE | regex.ASCII) for each in sources]
    return Pattern(intent, partial(_search, forms), idle_only)


def _search(forms: list[regex.Pattern[str]], sentence: str) -> Found | None:
    if not (found := next(filter(None, (form.search(sentence) for form in forms)), None)):
        return None
    slots = ((name, slice(*found.span(name))) for name, words in found.groupdict().items() if words)
    return Found(slice(*found.span()), tuple(slots))


def tidied(text: str) -> str:
    """The words with plain punctuation and single spaces."""
    sentence = " ".join(normalize(text).translate(_TYPOGRAPHY).split())
    return _NO_APOSTROPHE.sub("'", sentence.encode(errors="replace").decode())


def address(text: str) -> str:
    """A first word before a comma, which `core` takes for the robot's name."""
    return _ADDRESS.opening(tidied(text)).strip(" ,")


def core(text: str) -> str:
    """The words without their courtesies and last punctuation."""
    sentence = tidied(text)
    for _ in range(_MOST_COURTESIES):
        if not (closing := _AFTER.closing(sentence)):
            break
        sentence = sentence.removesuffix(closing).rstrip()
    for phrases in (_ADDRESS, *[_BEFORE] * _MOST_COURTESIES):
        opening = phrases.opening(sentence)
        sentence = sentence.removeprefix(opening).lstrip() or sentence
        if phrases is _BEFORE and not opening:
            break
    return sentence

"""Splits a transcript into words, and tags each with its word class."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from common.text import CJK, HIRAGANA, KANJI, KATAKANA, fold

LONGEST_WORD = 5  # In Chinese or Japanese characters.
_UNKNOWN_COST = 16

_RUN = re.compile(f"[a-zà-ɏ0-9]+(?:'[a-z]+)?|[{KATAKANA}]+|[{HIRAGANA}{KANJI}]+")
_UNSPACED = re.compile(f"[{HIRAGANA}{KANJI}]")
_BETWEEN_IDEOGRAPHS = re.compile(rf"(?<=[{CJK}])\W+(?=[{CJK}])")
_CLITIC = re.compile(r"(.+?)(n't|'(?:s|m|re|d|ll|ve))")
_BEFORE_LOST_APOSTROPHE = re.compile(
    r"""\b(?: (?:do|does|did|is|are|was|were|has|have|ca|wo|[cw]ould|should)n (?=t\b)
    | (?:what|that|there|who|how|where|let|she|he) (?=s\b) | i (?=(?:m|ve)\b)
    | (?:you|they) (?=(?:re|ve|ll|d)\b) | we (?=ve\b) )""",
    re.VERBOSE,
)
_ORDINAL = re.compile(r"[0-9]+(?:st|nd|rd|th)")
_LETTER = re.compile("[a-z]")
_ENDINGS = {
    "ed": "EN", "ly": "ADV", "ous": "ADJ", "ive": "ADJ", "ble": "ADJ", "ful": "ADJ",
    "ical": "ADJ", "tion": "N", "ment": "N", "ity": "N", "ness": "N",
}  # fmt: skip
_BEFORE_A_NOUN = ("DET", "DET.owner", "DE", "ADJ.before_noun")
_BEFORE_A_VERB = ("TO", "AUX.modal", "PRO.subject", "PLEASE", "NOT")


class Token(NamedTuple):
    text: str
    kind: str  # A part of speech, then after a dot what sets it apart: "V.needs_object".

    @property
    def part(self) -> str:
        return self.kind.partition(".")[0]


START = Token("^", "^")


@dataclass(frozen=True)
class Lexicon:
    kinds: Mapping[str, str]
    costs: Mapping[str, int]  # Minus the log frequency, in languages written without spaces.

    def read(self, text: str) -> tuple[Token, ...]:
        """Case and punctuation are dropped: a recogniser only guesses at them."""
        plain = fold(text)
        plain = _BEFORE_LOST_APOSTROPHE.sub(r"\g<0>'", _BETWEEN_IDEOGRAPHS.sub("", plain))
        words = [START]
        for run in _RUN.findall(plain):
            for word in self._split(run):
                words.append(self._word(word, words[-1]))
        return tuple(words[1:])

    def _split(self, run: str) -> Sequence[str]:
        if _UNSPACED.match(run):
            return self._segment(run)
        clitic = _CLITIC.fullmatch(run)
        return clitic.groups() if clitic else [run]

    def _segment(self, run: str) -> list[str]:
        """Find the likeliest cut into words."""
        best: list[tuple[int, list[str]]] = [(0, [])]
        for end in range(1, len(run) + 1):
            cost, start = min(
                (best[start][0] + self.costs.get(run[start:end], _UNKNOWN_COST), start)
                for start in range(max(0, end - LONGEST_WORD), end)
                if start == end - 1 or run[start:end] in self.costs
            )
            best.append((cost, [*best[start][1], run[start:end]]))
        return best[-1][1]

    def _word(self, text: str, previous: Token) -> Token:
        if _ORDINAL.fullmatch(text):
            return Token("0th", "NUM.ordinal")
        is_spelling = previous.part == "NUM" or _LETTER.fullmatch(previous.text)
        if any(map(str.isdigit, text)) or (is_spelling and _LETTER.fullmatch(text)):
            return Token("0", "NUM")  # The A that ends a booking code is no article.
        kind = self.kinds.get(text) or _guess(text)
        if kind == "N.surname" and previous.part not in ("^", "BE"):
            kind = "N"
        if previous.kind in ("N.surname", "N.given") and len(text) == 1:
            return Token("名", "N.given")  # Any character can be a given name, "想" and "刚" too.
        # Many words are both noun and verb: "a book", "to book", "的发展".
        if previous.kind in _BEFORE_A_NOUN and kind.partition(".")[0] == "V":
            kind = "N.verbal"
        elif previous.kind in _BEFORE_A_VERB and kind == "N.or_verb":
            kind = "V"
        return Token(text, kind)


def _guess(word: str) -> str:
    if re.match(f"[{HIRAGANA}]", word):
        return "KANA"
    return next((kind for ending, kind in _ENDINGS.items() if word.endswith(ending)), "N.name")

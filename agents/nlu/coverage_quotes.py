"""Widens unexplained words to phrases that make sense when read aloud."""

from collections.abc import Collection, Iterator
from dataclasses import dataclass
from itertools import groupby

from agents.nlu.entities import lexicon
from agents.nlu.tagging.words import Words

_LONGEST = 12  # Words or Chinese characters.
_SHORT_CLAUSE = 10  # Likewise.
_GAP = 2  # Words between two parts of one phrase.
_LONGEST_WORD = 4  # Chinese characters.


@dataclass(frozen=True)
class Quoter:
    words: Words
    used: Collection[int]  # The indexes of words that were understood as values.
    links: Collection[str]  # Words that no phrase ends with.

    def quotes(
        self, clause: range, reported: set[int], beside: set[int], is_wish: bool
    ) -> Iterator[str]:
        """The phrases of a clause that hold its `reported` words, with any words `beside` them."""
        is_short = len(clause) <= _SHORT_CLAUSE
        is_all = (
            len(clause) >= len(self.words) - 1
        )  # But for a full stop. It holds the request too.
        if is_wish and is_short and not is_all and not any(at in self.used for at in clause):
            yield self._text(clause)
            return
        for is_used, group in groupby(clause, self.used.__contains__):
            marked = [] if is_used else [at for at in group if at in reported or at in beside]
            for run in _runs(marked):
                if reported.intersection(run):
                    phrase = self._whole_words(self._trimmed(run, reported), clause)
                    yield self._text(clause if is_short and self._says_little(phrase) else phrase)

    def _trimmed(self, run: range, reported: set[int]) -> range:
        first = min(reported.intersection(run))
        run = run if len(run) <= _LONGEST else range(max(first - _GAP, run.start), run.stop)
        run = run[:_LONGEST]
        while run[-1] not in reported and self.words.texts[run[-1]] in self.links:
            run = run[:-1]
        return run

    def _whole_words(self, run: range, clause: range) -> range:
        """Chinese has no spaces, so take in the rest of any word that an end of the run cuts."""
        start, stop = self._word_across(run.start, clause), self._word_across(run.stop, clause)
        return range(start.start, stop.stop)

    def _word_across(self, edge: int, clause: range) -> range:
        for size in range(_LONGEST_WORD, 1, -1):
            for start in range(
                max(edge - size + 1, clause.start), min(edge, clause.stop - size + 1)
            ):
                word = "".join(self.words.texts[start : start + size])
                if word.isalpha() and not word.isascii() and lexicon.word(word):
                    return range(start, start + size)
        return range(edge, edge)

    def _says_little(self, phrase: range) -> bool:
        """Whether it is a lone character, or a lone word such as "only"."""
        word = self.words.texts[phrase.start]
        is_common = not word.isascii() or lexicon.WordFlag.FREQUENT in lexicon.word(word)
        return len(phrase) == 1 and is_common

    def _text(self, run: range) -> str:
        return self.words.text[self.words.spans[run[0]][0] : self.words.spans[run[-1]][1]]


def _runs(places: list[int]) -> Iterator[range]:
    """Ascending indexes as ranges, which bridge short gaps."""
    start = 0
    for end, at in enumerate(places, 1):
        if end == len(places) or places[end] - at > _GAP + 1:
            yield range(places[start], at + 1)
            start = end

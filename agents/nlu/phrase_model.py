"""A 4-gram language model of phrases, with Witten-Bell smoothing down to pairs of tokens.

A phrase with a pair that was never seen has no probability at all, and nor has a short phrase that
was never seen whole. A strict model asks the same of each run of three.
"""

from bisect import bisect_left
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from itertools import pairwise
from math import inf, log
from zlib import crc32

import numpy as np
from numpy.typing import NDArray

_START, _END = "^", "$"
_ORDER = 4
_TOTAL, _DISTINCT = "(total)", "(distinct)"  # Of the tokens that follow a history.

Counts = NDArray[np.uint32]  # A row of sorted hashes, and a row of their counts.


def count_phrases(phrases: Iterable[Sequence[str]]) -> Counts:
    counts = Counter[int]()
    for phrase, times in Counter(map(tuple, phrases)).items():
        for histories, token in zip(_histories(phrase), (*phrase, _END), strict=True):
            for history in histories:
                counts[_key(history, _DISTINCT)] += _key(history, token) not in counts
                counts[_key(history, _TOTAL)] += times
                counts[_key(history, token)] += times
    return np.array(sorted(counts.items()), np.uint32).T.copy()


class PhraseModel:
    def __init__(self, counts: Counts, is_strict: bool) -> None:
        self._is_strict = is_strict
        self._keys, self._counts = counts[0].data, counts[1].data

    def prefix_scores(self, tokens: Sequence[str]) -> Iterator[float]:
        """The log probability that a phrase is the first token, the first two, and so on."""
        total = 0.0
        for (before, after), token in zip(pairwise(_histories(tokens)), tokens, strict=True):
            if (total := total + self._score(before, token)) == -inf:
                return
            is_short = after[-1].startswith(_START)
            is_possible = not is_short or self._count(after[-1], _END)
            yield total + self._score(after, _END) if is_possible else -inf

    def has_seen(self, tokens: Sequence[str]) -> bool:
        """Whether each run of three occurs in some phrase."""
        runs = zip(_histories(tokens), (*tokens, _END), strict=True)
        return all(self._count(histories[:2][-1], token) for histories, token in runs)

    def _score(self, histories: Sequence[str], token: str) -> float:
        if not (pairs := self._count(histories[0], token)):
            return -inf
        if self._is_strict and not self._count(histories[:2][-1], token):
            return -inf
        probability = pairs / self._count(histories[0], _TOTAL)
        for history in histories[1:]:
            if distinct := self._count(history, _DISTINCT):
                weight = self._count(history, token) + distinct * probability
                probability = weight / (self._count(history, _TOTAL) + distinct)
        return log(probability)

    def _count(self, history: str, token: str) -> int:
        at = bisect_left(self._keys, key := _key(history, token))
        return self._counts[at] if at < len(self._keys) and self._keys[at] == key else 0


def _key(history: str, token: str) -> int:
    return crc32(f"{history}/{token}".encode())


def _histories(tokens: Sequence[str]) -> Iterator[list[str]]:
    """The runs that lead up to each token and to the end, shortest first."""
    padded = [_START, *tokens]
    for end in range(1, len(padded) + 1):
        yield [" ".join(padded[end - size : end]) for size in range(1, min(_ORDER, end + 1))]

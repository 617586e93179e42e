"""A text cut into words, each with its place in the text and the encoder's state for it."""

import re
from bisect import bisect_left, bisect_right
from dataclasses import dataclass
from itertools import accumulate
from typing import Self

import numpy as np
from numpy.typing import NDArray

from agents.nlu.retrieval.encoder import WIDTH, Encoder, Vectors
from agents.nlu.retrieval.text import plain
from common.text import CJK, fold, fold_alphanumeric

_LETTERS = rf"(?:[^\W\d_{CJK}][\u0300-\u036f]*)+"
_WORD = re.compile(rf"{_LETTERS}(?:['’]{_LETTERS})*|\d+|\S")


def word_spans(text: str) -> list[tuple[int, int]]:
    """Where each word is. A run of digits, a CJK character and a punctuation mark are words too."""
    return [word.span() for word in _WORD.finditer(text)]


@dataclass(frozen=True)
class Words:
    text: str
    spans: list[tuple[int, int]]
    texts: list[str]  # Folded.
    states: Vectors  # A row a word: two unit vectors, in context and alone. Zero for punctuation.

    @classmethod
    def of(cls, text: str, encoder: Encoder) -> Self:
        """The encoder reads `plain(text)`, so this shares its pass with the sentence embedding."""
        tokens = encoder.tokens(plain(text))
        return cls._pooled(text, tokens.offsets, np.stack([tokens.upper, tokens.inputs], axis=1))

    @classmethod
    def out_of_context(cls, text: str, encoder: Encoder) -> Self:
        """With only the second half of each state, which costs no pass."""
        offsets, inputs = encoder.inputs(plain(text))
        return cls._pooled(text, offsets, inputs[:, None])

    @classmethod
    def _pooled(cls, text: str, offsets: NDArray[np.intp], tokens: NDArray[np.float16]) -> Self:
        spans = word_spans(text)
        texts = [fold(text[start:end]) for start, end in spans]
        # The two texts have the same letters and digits, so a count of those is a place in both.
        counts = np.array([0, *accumulate(map(str.isalnum, plain(text)))])
        token_starts, token_ends = counts[offsets].T
        edges = [0, *accumulate(len(fold_alphanumeric(word)) for word in texts)]
        firsts = token_ends.searchsorted(edges[:-1], "right")
        lasts = token_starts.searchsorted(edges[1:], "left")
        wide, layers = tokens.astype(np.float32), tokens.shape[1]
        states = np.zeros((len(spans), layers, WIDTH), np.float32)
        for at in np.flatnonzero(np.diff(edges)):
            states[at] = wide[firsts[at] : lasts[at]].sum(axis=0)
        states /= np.maximum(np.linalg.norm(states, axis=2, keepdims=True), 1e-6)
        return cls(text, spans, texts, states.reshape(len(spans), layers * WIDTH))

    def __len__(self) -> int:
        return len(self.spans)

    def within(self, start: int, end: int) -> range:
        """The indexes of the words that overlap these characters."""
        return range(
            bisect_right(self.spans, start, key=lambda span: span[1]),
            bisect_left(self.spans, end, key=lambda span: span[0]),
        )

    def mean(self, indexes: range) -> Vectors:
        """The mean state of a run of words. What lies outside the text is left out."""
        states = self.states[max(indexes.start, 0) : max(indexes.stop, 0)]
        mean: Vectors = states.sum(axis=0) / np.float32(max(len(states), 1))
        return mean

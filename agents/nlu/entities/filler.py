"""What people put around a bare answer."""

from functools import cache

from agents.nlu.entities.vocabulary import Phrase, listed, table
from agents.nlu.retrieval.text import words_of

_LONGEST = 6  # Words or characters.


def is_filler(text: str) -> bool:
    """Whether the text holds nothing but filler, punctuation and claimed words."""
    words, at = tuple(words_of(text)), 0
    while at < len(words):
        ends = range(min(at + _LONGEST, len(words)), at, -1)
        if not (at := next((end for end in ends if words[at:end] in _filler()), 0)):
            return False
    return True


@cache
def _filler() -> frozenset[Phrase]:
    return frozenset(tuple(words_of(phrase)) for phrase in listed(table("filler")))

"""Describes a value's surroundings for the role classifier."""

from collections.abc import Iterator, Sequence
from itertools import pairwise

import numpy as np

from agents.nlu.entities.utterance import fold_in_place
from agents.nlu.entities.vocabulary import stem
from agents.nlu.retrieval.encoder import WIDTH
from agents.nlu.roles.types import Candidate, Sort
from agents.nlu.tagging.model import Observation
from agents.nlu.tagging.words import Words, word_spans

REVISION = 3  # Raise when the features change.

_NO_VECTOR = np.zeros(0, np.float32)
_REACH = 12  # Words on either side.
_NEAR = 3
_BREAKS = frozenset(",.!?;")
_LEGIBLE = (Sort.CHOICE, Sort.LABEL)  # "Return" and "date" bear on their neighbours as words.


def wordings(text: str, candidates: Sequence[Candidate]) -> list[Observation]:
    """The words around each candidate, in which every other value is replaced by its sort."""
    folded = fold_in_place(text)
    masks = {
        at: each
        for each in candidates
        if each.sort not in _LEGIBLE
        for at in range(each.start, each.end)
    }
    tokens: list[str] = []
    places = [0] * len(text)  # The token that holds each character.
    previous = None
    for start, end in word_spans(folded):
        mask = masks.get(start)
        if not mask or mask is not previous:
            tokens.append(_mask(mask) if mask else stem(folded[start:end].replace("'", "")))
        places[start:end], previous = [len(tokens) - 1] * (end - start), mask
    observations = []
    for each in candidates:
        held = places[each.start : each.end] or [len(tokens)]
        first, last = held[0], max(held)
        before = ["^", *tokens[max(first - _REACH, 0) : first]][::-1][:_REACH]
        after = [*tokens[last + 1 : last + 1 + _REACH], "$"][:_REACH]
        features = [
            *_own(text, each),
            *_side("<", before, each),
            *_side(">", after, each),
            f"{each.sort} {before[0]} _ {after[0]}",
        ]
        observations.append(Observation(_NO_VECTOR, features))
    return observations


def for_task(text: str, candidates: Sequence[Candidate]) -> list[Observation]:
    """The same, with a choice's own words. Each sort has its own features, to be learned apart."""
    observations = []
    for each, wording in zip(candidates, wordings(text, candidates), strict=True):
        own = text[each.start : each.end].lower() if each.sort is Sort.CHOICE else ""
        named = [f"{_mask(each)}{own} {feature}" for feature in wording.features]
        named.append(
            _mask(each)
        )  # So that a choice that no template has is left to the generic model.
        observations.append(Observation(_NO_VECTOR, named))
    return observations


def meanings(words: Words, candidates: Sequence[Candidate]) -> list[Observation]:
    """The encoder's states for each candidate, for the words before it, and for the sentence."""
    observations, whole = [], words.mean(range(len(words)))[:WIDTH]
    for each in candidates:
        own = words.within(each.start, each.end)
        before = words.mean(range(own.start - _NEAR, own.start))[:WIDTH]
        vector = np.concatenate([words.mean(own)[:WIDTH], before, whole])
        observations.append(Observation(vector, [each.sort, f"{each.sort} {each.is_awaited}"]))
    return observations


def sentence(text: str) -> Observation:
    """Its words, alone and in runs of two and three."""
    folded = fold_in_place(text)
    words = ["^", *(stem(folded[start:end]) for start, end in word_spans(folded)), "$"]
    pairs = [*map(" ".join, pairwise(words))]
    triples = (f"{pair} {word}" for pair, word in zip(pairs, words[2:], strict=False))
    return Observation(_NO_VECTOR, [*words, *pairs, *triples])


def _mask(candidate: Candidate) -> str:
    return f"<{Sort.PLACE if candidate.sort is Sort.DOUBTFUL else candidate.sort}>"


def _own(text: str, candidate: Candidate) -> Iterator[str]:
    sort = candidate.sort
    yield from (sort, _mask(candidate), f"{sort} awaited={candidate.is_awaited}")
    if sort is Sort.DOUBTFUL:
        yield f"capital={text[candidate.start].isupper()} first={candidate.start == 0}"


def _side(side: str, tokens: Sequence[str], candidate: Candidate) -> Iterator[str]:
    """`tokens` lead away from the candidate. A word counts apart once past a break or a peer."""
    mask = _mask(candidate)
    for count in range(1, _NEAR + 1):
        yield f"{side}={' '.join(tokens[:count])}"
    yield f"{mask}{side}={tokens[0]}"
    yield f"{mask}{side}={' '.join(tokens[:2])}"
    zone, distance = "near", 0
    for token, further in zip(tokens, [*tokens[1:], ""], strict=True):
        yield f"{side}{zone} {token}"
        if zone in ("near", "clause"):
            yield f"{side} {token} {further}"
            yield f"{mask}{side} {token}"
        distance += not token.startswith("<")
        if token == mask:
            zone = "peer"
        elif token in _BREAKS and zone != "peer":
            zone = "beyond"
        elif zone == "near" and distance >= _NEAR:
            zone = "clause"

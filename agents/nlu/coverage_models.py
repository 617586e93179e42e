"""Two learned opinions on whether words ask for something: one by word, and one by clause."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from enum import StrEnum
from pathlib import Path
from random import Random

import numpy as np

from agents.nlu.retrieval.classifier import FINE_GRAINED, Classifier
from agents.nlu.retrieval.encoder import Encoder, Vectors
from agents.nlu.retrieval.fits import cached_fit
from agents.nlu.retrieval.index import Query
from agents.nlu.tagging.model import FeatureClassifier, LabelledObservation, Observation
from agents.nlu.tagging.templates import expand
from agents.nlu.tagging.words import Words
from agents.nlu.template_files import Templates
from common.model_store import ModelStore

_REVISION = 2  # Raise when the features or the drawing of examples change.
_UTTERANCES = {"en": 650, "zh": 400, "ja": 40}  # Drawn to fit the tagger on.
_KERNEL = replace(FINE_GRAINED, name="purpose-clauses", upper_layers=False)


class Purpose(StrEnum):
    """What words are said for. agents/data/coverage.yaml describes each."""

    FILLER = "filler"
    ASIDE = "aside"
    VALUE = "value"
    WISH = "wish"


class PurposeModels:
    def __init__(self, data: Mapping[str, Templates], encoder: Encoder, store: ModelStore) -> None:
        def draw(path: Path) -> None:  # Kept, since drawing would slow every start.
            texts, labels = zip(*dict(_clause_examples(data)).items(), strict=True)
            np.savez(path, texts=texts, labels=labels)

        recipe = (_REVISION, data)
        drawn = cached_fit("purpose-examples", recipe, store, draw)
        clauses = [*zip(drawn["texts"].tolist(), drawn["labels"].tolist(), strict=True)]
        self._encoder = encoder
        self._classifier = Classifier(clauses, encoder, store, kernel=_KERNEL)
        self._tagger = FeatureClassifier.fitted(
            "purpose-words", recipe, store, lambda: _word_examples(data, encoder), hidden=48
        )

    def of_words(self, words: Words) -> dict[str, Vectors]:
        """For each purpose, its probability at each word."""
        columns = self._tagger.probabilities(_word_observations(words)).T
        return dict(zip(self._tagger.labels, columns, strict=True))

    def of_clause(self, clause: str) -> dict[str, float]:
        """The probability that it holds a wish, is an aside, or is only filler and values."""
        return self._classifier.scores(Query.of(clause, self._encoder))


class _EvenRandom(Random):
    """Chooses every item of a list once before it repeats any, so that few draws see them all."""

    def __init__(self) -> None:
        super().__init__(0)
        self._unseen: dict[tuple[str, ...], list[int]] = {}

    def choice(self, seq: Sequence[str]) -> str:  # type: ignore[override]
        unseen = self._unseen.setdefault(tuple(seq), [])
        unseen += [] if unseen else self.sample(range(len(seq)), len(seq))
        return seq[unseen.pop()]


def _clause_examples(data: Mapping[str, Templates]) -> Iterator[tuple[str, str]]:
    fillers, random = data["fillers"], _EvenRandom()
    for label, names in data["clauses"].items():
        for template in (each for name in names for each in fillers[name]):
            yield expand(template, fillers, random).text, label


def _word_examples(
    data: Mapping[str, Templates], encoder: Encoder
) -> Iterator[LabelledObservation]:
    random = _EvenRandom()
    for lang, count in _UTTERANCES.items():
        for _ in range(count):
            drawn = expand(random.choice(data["utterances"][lang]), data["fillers"], random)
            words = Words.of(drawn.text, encoder)
            for (start, _), seen in zip(words.spans, _word_observations(words), strict=True):
                yield LabelledObservation(seen, drawn.label_at(start) or Purpose.FILLER, drawn.text)


def _word_observations(words: Words) -> list[Observation]:
    padded = ["^", "^", *("0" if word.isdigit() else word for word in words.texts), "$", "$"]
    runs = ((2, 3), (1, 2), (3, 4), (0, 1), (1, 3), (2, 4), (0, 2))
    return [
        Observation(state, [f"{a} {' '.join(padded[at + a : at + b])}" for a, b in runs])
        for at, state in enumerate(words.states)
    ]

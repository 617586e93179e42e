"""The model of one language: two logistic regressions, one after the other."""

import json
import math
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from pathlib import Path
from sys import intern
from typing import Self

from dialog_state.turn_taking.completion import Completion
from speech.turn.device.features import grammar_features, lexical_features
from speech.turn.device.lexicon import Lexicon

Weights = Mapping[str, float]  # By feature.


@dataclass(frozen=True)
class TurnModel:
    lexicon: Lexicon
    wait: Weights  # Do the words ask for silence?
    finished: Weights  # If not, are they complete?

    def probabilities(self, text: str) -> dict[Completion, float]:
        words = self.lexicon.read(text)
        if not words:  # Nothing to go by, and a cut-off is the worse mistake.
            return {Completion.UNFINISHED: 0.5, Completion.FINISHED: 0.5}
        wait = _probability(self.wait, lexical_features(words))
        finished = _probability(self.finished, grammar_features(words))
        return {
            Completion.UNFINISHED: (1 - wait) * (1 - finished),
            Completion.FINISHED: (1 - wait) * finished,
            Completion.WAIT: wait,
        }

    def save(self, path: Path) -> None:
        parts = [self.lexicon.kinds, self.lexicon.costs, self.wait, self.finished]
        path.write_text(json.dumps(parts, ensure_ascii=False), "utf-8")

    @classmethod
    def load(cls, path: Path) -> Self:
        kinds, costs, wait, finished = json.loads(path.read_bytes())
        for word, kind in kinds.items():
            kinds[word] = intern(kind)  # JSON gives each word a copy of its own.
        return cls(Lexicon(kinds, costs), wait, finished)


def _probability(weights: Weights, features: Iterable[str]) -> float:
    score = math.fsum(weights.get(feature, 0) for feature in features)
    return (1 + math.tanh(score / 2)) / 2  # The logistic function, in a form that cannot overflow.

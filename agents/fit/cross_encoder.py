"""An entailment model that reads two texts together, so that it sees where they differ."""

import os
from pathlib import Path

import numpy as np
from sentencepiece import SentencePieceProcessor

from agents.nlu.retrieval.encoder import Vectors
from agents.nlu.retrieval.text import plain
from common.onnx_session import cpu_session

LAYERS = (8, 9, 10)  # From 0. The last layer keeps little but the model's own three labels.
WINDOW = 128  # Tokens of both texts, with their markers.

_LONGEST_QUESTION, _LONGEST_ANSWER = 48, 24  # Tokens. Each costs about 2 ms.
_STRIDE = 4  # The states are redundant: a quarter of them predict as well.
_START, _SEPARATOR = 1, 2


class CrossEncoder:
    """Blocking, and safe to share between threads."""

    def __init__(self, folder: Path) -> None:
        self._layers = cpu_session(folder / "layers.onnx")
        self._width, self._heads = (self._layers.get_inputs()[i].shape[1 - i] for i in (0, 1))
        self._pieces = SentencePieceProcessor(model_file=str(folder / "pieces.model"))
        self._words = folder / "words.f16"

    def features(self, question: str, subject: str, answer: str) -> Vectors:
        """Read `question` after a memory, or an entry's question and answer, and then before it."""
        asked = self._tokens(f"{plain(question)}?")[-_LONGEST_QUESTION:]
        known = self._tokens(plain(subject) + ("?" if answer else "."))
        whole = known + self._tokens(answer)[:_LONGEST_ANSWER]
        room = WINDOW - len(asked) - 3
        return np.concatenate(
            [self._pooled(whole[:room], asked), self._pooled(asked, known[:room])]
        )

    def _pooled(self, premise: list[int], hypothesis: list[int]) -> Vectors:
        states = self._states([_START, *premise, _SEPARATOR, *hypothesis, _SEPARATOR])
        first, second = states[1 : len(premise) + 1], states[len(premise) + 2 : -1]
        return np.concatenate([first.mean(0), second.mean(0), second.max(0), second.min(0)])[
            ::_STRIDE
        ]

    def _tokens(self, text: str) -> list[int]:
        return list(self._pieces.encode(text.encode(errors="ignore")))

    def _states(self, ids: list[int]) -> Vectors:
        size = 2 * self._width
        with self._words.open("rb", buffering=0) as words:
            rows = b"".join(os.pread(words.fileno(), size, row * size) for row in ids)
        places = np.arange(len(ids))
        inputs = {
            "words": np.frombuffer(rows, np.float16).astype(np.float32).reshape(len(ids), -1),
            "offsets": np.tile(places[:, None] - places + len(ids), (self._heads, 1, 1)),
        }
        states: Vectors = self._layers.run(None, inputs)[0]
        return states

"""Sentence embeddings, in which English, Chinese and Japanese share one space."""

import os
from collections.abc import Sequence
from pathlib import Path

import numpy as np
from numpy.typing import NDArray
from sentencepiece import SentencePieceProcessor

from common.model_store import ModelStore
from common.onnx_session import cpu_session

REPO = "sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2"
BUILD = "minilm-int8-2"  # Rename when the conversion changes: all that is fitted on it follows.
WIDTH = 384

Vectors = NDArray[np.float32]

_WINDOW = 126  # The model was trained on 128 tokens, two of them markers.
_ROW_BYTES = WIDTH * 2


class Encoder:
    """Blocking, and safe to share between threads."""

    def __init__(self, store: ModelStore) -> None:
        def build(folder: Path) -> None:
            from agents.nlu.retrieval.conversion import convert  # Needed once in a robot's life.

            names = ("model.safetensors", "config.json", "sentencepiece.bpe.model")
            weights, config, pieces = (store.fetch(REPO, name) for name in names)
            convert(weights, config, pieces, folder)

        folder = store.built(BUILD, build)
        self._layers = cpu_session(folder / "layers.onnx")
        self._pieces = SentencePieceProcessor(model_file=str(folder / "pieces.model"))
        self._words = folder / "words.f16"

    def encode(self, texts: Sequence[str]) -> Vectors:
        """Give one unit vector a text."""
        return np.array([self.embed(text)[0] for text in texts], np.float32).reshape(-1, WIDTH)

    def embed(self, text: str) -> Vectors:
        """Give two unit vectors: the last layer's, and that of the upper layers together.

        The last layer was trained to ignore what paraphrases differ in. The layers below it still
        tell person, tense and negation apart. A long text is the mean of its windows.
        """
        ids = self._pieces.encode(text.encode(errors="ignore"))
        vectors = np.zeros((2, WIDTH), np.float32)
        with self._words.open("rb", buffering=0) as words:
            for start in range(0, len(ids) or 1, _WINDOW):
                vectors += self._sum_of_states(words.fileno(), ids[start : start + _WINDOW])
        vectors /= np.linalg.norm(vectors, axis=1, keepdims=True)
        return vectors

    def _sum_of_states(self, words: int, ids: list[int]) -> Vectors:
        # Reading rows costs microseconds; a mapped table would slowly become resident.
        marked = [self._pieces.bos_id(), *ids, self._pieces.eos_id()]
        rows = b"".join(os.pread(words, _ROW_BYTES, row * _ROW_BYTES) for row in marked)
        batch = np.frombuffer(rows, np.float16).astype(np.float32).reshape(1, -1, WIDTH)
        total: Vectors = np.concatenate(self._layers.run(None, {"words": batch})).sum(axis=1)
        return total

"""Sentence embeddings and token states, in which English, Chinese and Japanese share one space."""

import os
from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache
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
_SHORT = 300  # Characters.


@dataclass(frozen=True)
class Tokens:
    """What one pass of the encoder makes of a text. The states have a row a token."""

    offsets: NDArray[np.intp]  # Each token's start and end, in characters.
    inputs: NDArray[np.float16]  # Its embedding, which knows nothing of its neighbours.
    upper: NDArray[np.float16]  # Its mean state in the upper layers.
    sentence: Vectors  # See `Encoder.embed`.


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
        # Several agents read each turn. A long text's states take megabytes, so few are kept.
        self._short, self._long = lru_cache(32)(self._read), lru_cache(2)(self._read)

    def encode(self, texts: Sequence[str]) -> Vectors:
        """Give one unit vector a text."""
        return np.array([self.embed(text)[0] for text in texts], np.float32).reshape(-1, WIDTH)

    def embed(self, text: str) -> Vectors:
        """Give two unit vectors: the last layer's, and that of the upper layers together.

        The last layer was trained to ignore what paraphrases differ in. The layers below it still
        tell person, tense and negation apart. A long text is the mean of its windows.
        """
        return self.tokens(text).sentence.copy()

    def tokens(self, text: str) -> Tokens:
        """The latest results are kept, so that asking again for a text costs nothing."""
        return self._short(text) if len(text) <= _SHORT else self._long(text)

    def inputs(self, text: str) -> tuple[NDArray[np.intp], NDArray[np.float16]]:
        """The `offsets` and `inputs` of `tokens`, in a hundredth of the time: no layer is run."""
        pieces = self._pieces.encode_as_offset_mapping(text.encode(errors="ignore").decode())
        return np.array(pieces["offsets"], np.intp).reshape(-1, 2), self._rows(pieces["ids"])

    def _read(self, text: str) -> Tokens:
        offsets, inputs = self.inputs(text)
        opening, closing = self._rows([self._pieces.bos_id(), self._pieces.eos_id()])
        sentence, upper = np.zeros((2, WIDTH), np.float32), np.empty_like(inputs)
        for start in range(0, len(inputs) or 1, _WINDOW):
            window = slice(start, start + _WINDOW)
            batch = np.vstack([opening, inputs[window], closing]).astype(np.float32)[None]
            states = np.concatenate(self._layers.run(None, {"words": batch}))
            sentence += states.sum(axis=1)
            upper[window] = states[1, 1:-1]
        sentence /= np.linalg.norm(sentence, axis=1, keepdims=True)
        return Tokens(offsets, inputs, upper, sentence)

    def _rows(self, ids: list[int]) -> NDArray[np.float16]:
        # Reading rows costs microseconds; a mapped table would slowly become resident.
        with self._words.open("rb", buffering=0) as words:
            rows = b"".join(os.pread(words.fileno(), _ROW_BYTES, row * _ROW_BYTES) for row in ids)
        return np.frombuffer(rows, np.float16).reshape(-1, WIDTH)

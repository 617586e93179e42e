"""Converts the published MiniLM weights, once, into a form that is small in memory and quick.

The twelve layers become an int8 ONNX graph. The word table, four fifths of the weights, stays in
a file of its own, without the words of scripts that the robot does not speak.
"""

import json
from pathlib import Path
from typing import Any

import numpy as np
import onnx
from onnx import helper
from safetensors import safe_open
from sentencepiece.sentencepiece_model_pb2 import ModelProto  # type: ignore[attr-defined]

from agents.nlu.retrieval.graph import CONTRIB, SPOKEN, TransformerGraph

_UPPER_LAYERS = 5


def convert(weights: Path, config: Path, pieces: Path, folder: Path) -> None:
    with safe_open(weights, "np") as tensors:
        _write_words(tensors, pieces, folder)
        graph = _Graph(tensors, json.loads(config.read_bytes()))
        onnx.save(graph.model(), folder / "layers.onnx")


def _write_words(tensors: Any, pieces: Path, folder: Path) -> None:
    tokenizer = ModelProto.FromString(pieces.read_bytes())
    kept = [(i, p) for i, p in enumerate(tokenizer.pieces) if SPOKEN.fullmatch(p.piece)]
    smaller = ModelProto(
        pieces=[piece for _, piece in kept],
        trainer_spec=tokenizer.trainer_spec,
        normalizer_spec=tokenizer.normalizer_spec,
    )
    (folder / "pieces.model").write_bytes(smaller.SerializeToString())
    # XLM-R numbers <unk>, <s> and </s> in its own way, and every other piece one higher.
    rows = [3, 0, 2, *(index + 1 for index, _ in kept[3:])]
    table = tensors.get_slice("embeddings.word_embeddings.weight")
    with (folder / "words.f16").open("wb") as words:
        for row in rows:
            words.write(table[row : row + 1].astype(np.float16).tobytes())


class _Graph(TransformerGraph):
    """BERT, from word vectors `[batch, tokens, width]` to two hidden states.

    The first is the last layer's, and the second is the mean of the upper layers'.
    """

    def model(self) -> onnx.ModelProto:
        positions = self._tensors.get_tensor("embeddings.position_embeddings.weight")
        positions += self._tensors.get_tensor("embeddings.token_type_embeddings.weight")[0]
        length = self._op("Shape", "words", start=1, end=2)
        placed = self._op("Slice", self._constant(positions), self._constant(np.array([0])), length)
        states = [self._add_and_norm("words", placed, "embeddings")]
        for index in range(self._config["num_hidden_layers"]):
            states.append(self._layer(states[-1], f"encoder.layer.{index}"))
        upper = self._op("Mean", *states[-_UPPER_LAYERS:])
        shape = ["batch", "tokens", self._config["hidden_size"]]
        source, *results = (
            helper.make_tensor_value_info(name, onnx.TensorProto.FLOAT, shape)
            for name in ("words", states[-1], upper)
        )
        return self._finished("minilm", [source], *results)

    def _layer(self, hidden: str, name: str) -> str:
        inputs = (
            self._dense(hidden, f"{name}.attention.self.{x}") for x in ("query", "key", "value")
        )
        heads = self._config["num_attention_heads"]
        attended = self._op("MultiHeadAttention", *inputs, domain=CONTRIB, num_heads=heads)
        return self._after_attention(hidden, attended, name)

    def _dense(self, source: str, name: str) -> str:
        weight = self._tensors.get_tensor(f"{name}.weight").T
        scale = np.abs(weight).max(axis=0) / 63  # Seven bits: eight overflow on x86 without VNNI.
        return self._op(
            "DynamicQuantizeMatMul",
            source,
            self._constant(np.round(weight / scale).astype(np.int8)),
            self._constant(scale),
            "",
            self._stored(f"{name}.bias"),
            domain=CONTRIB,
        )

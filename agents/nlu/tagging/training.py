"""Fits a `Network` by AdaGrad with dropout, and calibrates it on groups that were held out."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import chain
from math import ceil

import numpy as np
from numpy.typing import NDArray
from scipy.sparse import csr_array

from agents.nlu.retrieval.encoder import Vectors
from agents.nlu.tagging.network import Network, softmax

Indexes = NDArray[np.intp]

_BATCH = 128
_EPOCHS = 4  # Without the held-out groups, and as many again with them.
_LEAST_STEPS, _MOST_STEPS = 150, 1500
_HIDDEN_RATE, _LINEAR_RATE = 0.06, 0.3
_DROPOUT = 0.2  # Of features and of hidden units, so that no one of them decides alone.
_HELD_OUT = 8  # One group in so many.
_LEAST_HELD_OUT = 50  # Examples. Fewer say nothing of the temperature.
_TEMPERATURES = np.geomspace(1, 3, 12, dtype=np.float32)  # Never surer than it was fitted to be.


def train(
    vectors: NDArray[np.float16],
    rows: Sequence[NDArray[np.int32]],
    feature_count: int,
    targets: Indexes,
    groups: Indexes,
    hidden: int,
) -> Network:
    """`rows` has the indexes of each example's features. The same input gives the same weights."""
    columns, ends = np.concatenate(rows), np.cumsum([0, *map(len, rows)])
    ones = np.ones(len(columns), np.float32)
    features = csr_array((ones, columns, ends), (len(rows), feature_count))
    trainer = _Trainer(vectors, features, targets, hidden)
    is_held = groups % _HELD_OUT == 0
    temperature = np.float32(1)
    if _LEAST_HELD_OUT <= is_held.sum() < len(groups) / 2:
        trainer.run(np.flatnonzero(~is_held))
        temperature = trainer.temperature(np.flatnonzero(is_held))
    trainer.run(np.arange(len(groups)))
    network = trainer.network
    return replace(
        network,
        feature_weights=network.feature_weights.astype(np.float16),
        output=network.output / temperature,
    )


class _Trainer:
    def __init__(
        self, vectors: NDArray[np.float16], features: csr_array, targets: Indexes, hidden: int
    ) -> None:
        self._vectors, self._features, self._targets = vectors, features, targets
        self._hidden, self._random = hidden, np.random.default_rng(0)
        self._pace = 1.0
        labels = int(targets.max()) + 1
        width = hidden or labels
        output = self._random.normal(0, width**-0.5, (width, labels)) if hidden else np.eye(labels)
        self.network = Network(
            np.zeros((vectors.shape[1], width), np.float32),
            np.zeros((features.shape[1], width), np.float32),
            np.full(width, 0.1, np.float32),  # Above the floor, or no gradient would pass.
            output.astype(np.float32),
            np.array(0 if hidden else -np.inf, np.float32),
        )
        # AdaGrad's sums start above zero, so that a feature seen once does not take a whole step.
        self._squares = {
            name: np.full_like(weights, 0.1) for name, weights in vars(self.network).items()
        }

    def run(self, examples: Indexes) -> None:
        batches = ceil(len(examples) / _BATCH)
        steps = min(max(_EPOCHS * batches, _LEAST_STEPS), _MOST_STEPS)
        epochs = ceil(steps / batches)
        orders = (
            np.array_split(self._random.permutation(examples), batches) for _ in range(epochs)
        )
        for step, batch in enumerate(chain.from_iterable(orders)):
            # A run that is cut short has not settled, and would end wherever its last steps led.
            self._pace = 2 * (1 - step / (epochs * batches)) if steps == _MOST_STEPS else 1
            self._step(batch)

    def temperature(self, examples: Indexes) -> np.float32:
        """The divisor of the logits that gives these examples the least log loss."""
        sums = self._features[examples] @ self.network.feature_weights
        layer = self.network.layer(self._vectors[examples].astype(np.float32), sums)
        logits, right = self.network.logits(layer), (range(len(examples)), self._targets[examples])
        fits = [np.log(softmax(logits / each)[right] + 1e-9).sum() for each in _TEMPERATURES]
        return np.float32(_TEMPERATURES[np.argmax(fits)])

    def _step(self, batch: Indexes) -> None:
        network, vectors = self.network, self._vectors[batch].astype(np.float32)
        drawn = self._features[batch]
        used, columns = np.unique(drawn.indices, return_inverse=True)
        features = csr_array(
            (self._kept(drawn.nnz), columns, drawn.indptr), (len(batch), len(used))
        )
        layer = network.layer(vectors, features @ network.feature_weights[used])
        kept = self._kept(*layer.shape) * (layer > 0) if self._hidden else np.float32(1)
        layer *= kept
        errors = softmax(network.logits(layer))
        errors[range(len(batch)), self._targets[batch]] -= 1
        back = errors @ network.output.T * kept
        if self._hidden:
            self._descend("output", layer.T @ errors)
        self._descend("bias", back.sum(axis=0))
        self._descend("vector_weights", vectors.T @ back)
        self._descend("feature_weights", features.T @ back, used)

    def _kept(self, *shape: int) -> Vectors:
        """A dropout mask whose mean is one."""
        is_kept = self._random.random(shape, np.float32) >= _DROPOUT
        return is_kept.astype(np.float32) / np.float32(1 - _DROPOUT)

    def _descend(self, name: str, gradient: Vectors, rows: Indexes | None = None) -> None:
        at = slice(None) if rows is None else rows
        squares = self._squares[name][at] + gradient**2
        self._squares[name][at] = squares
        rate = self._pace * (_HIDDEN_RATE if self._hidden else _LINEAR_RATE)
        getattr(self.network, name)[at] -= rate * gradient / np.sqrt(squares)

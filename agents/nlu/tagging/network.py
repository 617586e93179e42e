"""The weights of a `FeatureClassifier`, and its forward pass."""

from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import NDArray

from agents.nlu.retrieval.encoder import Vectors


@dataclass(frozen=True)
class Network:
    vector_weights: Vectors
    feature_weights: NDArray[np.floating[Any]]  # A row a feature. Stored at half precision.
    bias: Vectors
    output: Vectors  # From the first layer to the labels. Square and diagonal in a linear model.
    floor: Vectors  # The least that a unit gives: zero makes it a ReLU, and minus infinity linear.

    def layer(self, vectors: Vectors, feature_sums: Vectors) -> Vectors:
        return np.maximum(vectors @ self.vector_weights + feature_sums + self.bias, self.floor)

    def logits(self, layer: Vectors) -> Vectors:
        return layer @ self.output


def softmax(logits: Vectors) -> Vectors:
    powers = np.exp(logits - logits.max(axis=-1, keepdims=True))
    shares: Vectors = powers / powers.sum(axis=-1, keepdims=True)
    return shares

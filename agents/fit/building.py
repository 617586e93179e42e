"""Builds a fit model: converts an entailment model, and fits a ridge regression on its states.

It runs as `python -m agents.fit.building FOLDER WEIGHTS CONFIG TOKENIZER EXAMPLES`.
"""

import json
import sys
from pathlib import Path

import numpy as np

from agents.fit.conversion import convert
from agents.fit.cross_encoder import CrossEncoder

_RIDGE = 0.7


def _fit(examples: Path, folder: Path) -> None:
    encoder = CrossEncoder(folder)
    rows = json.loads(examples.read_bytes())
    features = np.stack([encoder.features(*texts) for *texts, _ in rows])
    targets = np.array([1.0 if fits else -1.0 for *_, fits in rows])
    mean, spread = features.mean(0), features.std(0) * np.sqrt(features.shape[1])
    scaled = (features - mean) / spread
    duals = np.linalg.solve(scaled @ scaled.T + _RIDGE * np.eye(len(rows)), targets)
    weights = duals.astype(np.float32) @ scaled / spread
    np.savez(folder / "fitted.npz", weights=weights, bias=-mean @ weights)


if __name__ == "__main__":
    folder, weights, config, tokenizer, examples = map(Path, sys.argv[1:])
    convert(weights, config, tokenizer, folder)
    _fit(examples, folder)

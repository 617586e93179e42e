"""Keeps fitted arrays in the model store, under a digest of all that went into them."""

import json
import shutil
from collections.abc import Callable
from hashlib import sha256
from pathlib import Path
from typing import Any

import numpy as np

from agents.nlu.retrieval.encoder import BUILD
from common.model_store import ModelStore

_FILE = "fitted.npz"
_FITS_KEPT = 24  # Each edit of the library leaves one behind. One pruned too soon is fitted again.


def digest(*recipe: object) -> str:
    """A name for what is made from this JSON, with this encoder."""
    return sha256(json.dumps((BUILD, *recipe)).encode()).hexdigest()[:20]


def cached_fit(
    name: str, recipe: tuple[object, ...], store: ModelStore, fit: Callable[[Path], None]
) -> dict[str, Any]:
    """The arrays that `fit` saves at the path it is given. It runs once for each recipe."""

    def build(folder: Path) -> None:
        fit(folder / _FILE)
        _prune(folder.parent, name)

    with np.load(store.built(f"{name}-{digest(*recipe)}", build) / _FILE) as fitted:
        return dict(fitted)


def _prune(cache: Path, name: str) -> None:
    fits = sorted(cache.glob(f"{name}-*/{_FILE}"), key=lambda path: path.stat().st_mtime)
    for fit in fits[:-_FITS_KEPT]:
        shutil.rmtree(fit.parent, ignore_errors=True)
        fit.parent.with_suffix(".lock").unlink(missing_ok=True)

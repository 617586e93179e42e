"""Converts hub checkpoints for CTranslate2 with numpy alone; the stock converter needs torch."""

import json
from collections.abc import Mapping
from pathlib import Path
from typing import Any

import numpy as np
import safetensors
from numpy.typing import NDArray

from common.model_store import ModelUnavailableError

Weights = Mapping[str, NDArray[np.float32]]
Spec = Any  # One of `ctranslate2.specs`, which ship no types.


def read_weights(path: Path) -> Weights:
    """Read a safetensors file of floats, of any width, as float32.

    The file is mapped here because the library's numpy reader knows no bfloat16, and copies it all.
    """
    try:
        safetensors.safe_open(path, "numpy")  # Checks the header against the file.
    except safetensors.SafetensorError as error:
        raise ModelUnavailableError(
            f"{path} is damaged ({error}). Delete it, and restart to download it again."
        ) from error
    file = np.asarray(np.memmap(path, np.uint8, "c"))  # Copy on write: quantising works in place.
    header_end = 8 + int.from_bytes(file[:8].tobytes(), "little")
    header, data = json.loads(file[8:header_end].tobytes()), file[header_end:]
    header.pop("__metadata__", None)
    return {name: _floats(data, tensor).reshape(tensor["shape"]) for name, tensor in header.items()}


def _floats(file: NDArray[np.uint8], tensor: Mapping[str, Any]) -> NDArray[np.float32]:
    data, dtype = file[slice(*tensor["data_offsets"])], tensor["dtype"]
    if dtype == "BF16":  # The upper half of a float32.
        return np.asarray(np.left_shift(data.view("<u2"), 16, dtype=np.uint32)).view(np.float32)
    return data.view({"F16": "<f2", "F32": "<f4"}[dtype]).astype(np.float32, copy=False)


def fill_linear(spec: Spec, weights: Weights, *layers: str) -> None:
    """Fill a linear or convolution spec. Several layers, like query, key and value, are fused."""
    matrices = [weights[f"{layer}.weight"] for layer in layers]
    spec.weight = np.concatenate(matrices)
    if any(f"{layer}.bias" in weights for layer in layers):
        zeros = (np.zeros(len(matrix), np.float32) for matrix in matrices)
        spec.bias = np.concatenate(
            [weights.get(f"{layer}.bias", zero) for layer, zero in zip(layers, zeros, strict=True)]
        )


def fill_norm(spec: Spec, weights: Weights, layer: str) -> None:
    """Fill a layer norm, or an RMS norm, which has no bias."""
    spec.gamma = weights[f"{layer}.weight"]
    if f"{layer}.bias" in weights:
        spec.beta = weights[f"{layer}.bias"]


def save_int8(spec: Spec, folder: Path) -> None:
    """Check that a model's spec is complete, quantise it and write it into `folder`."""
    spec.validate()
    spec.optimize(quantization="int8")
    spec.save(str(folder))

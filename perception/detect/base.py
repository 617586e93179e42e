"""The detector interface, and helpers for ONNX sessions and boxes."""

from collections.abc import Mapping
from pathlib import Path
from typing import Protocol

import numpy as np
import onnxruntime
from numpy.typing import NDArray

from common.errors import UsageError
from common.onnx_session import cpu_session
from perception.camera.images import Pixels
from perception.scene.types import Detection

Floats = NDArray[np.float32]


class Detector(Protocol):
    name: str
    labels: Mapping[int, str]
    threshold: float  # The confidence at which an object counts as seen.

    def detect(self, pixels: Pixels, floor: float) -> list[Detection]:
        """Return the objects whose confidence is above `floor`, most confident first."""


def open_session(path: Path) -> onnxruntime.InferenceSession:
    try:  # A memory pattern would hold a second copy of the working memory.
        return cpu_session(
            path, enable_cpu_mem_arena=True, enable_mem_pattern=False, log_severity_level=4
        )
    except Exception as error:  # onnxruntime's errors share no narrower base.
        raise UsageError(f"{path} is not a usable ONNX model. Export it again.") from error


def corners(centred: Floats) -> Floats:
    """Turn rows of centre and size into rows of left, top, right and bottom."""
    centres, halves = centred[:, :2], centred[:, 2:] / 2
    return np.hstack([centres - halves, centres + halves])


def detections(labels: list[str], scores: Floats, boxes: Floats, pixels: Pixels) -> list[Detection]:
    """Gather a detector's arrays, clipped to the picture and most confident first."""
    height, width = pixels.shape[:2]
    clipped = boxes.clip(0, [width, height, width, height]).tolist()
    found = map(Detection, labels, scores.tolist(), map(tuple, clipped))
    return sorted(found, key=lambda detection: -detection.confidence)

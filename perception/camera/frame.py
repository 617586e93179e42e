"""One picture from the camera."""

from dataclasses import dataclass
from functools import cached_property

import cv2
import numpy as np

from perception.camera.images import Pixels, at_most

_CELLS = (32, 24)
_NOISE = 12  # Levels by which a cell's mean colour may wander with no change in the room.


@dataclass(frozen=True, eq=False)
class Frame:
    pixels: Pixels
    taken_at: float  # Monotonic time. The picture is no older than this.

    @property
    def size(self) -> tuple[int, int]:
        return self.pixels.shape[1], self.pixels.shape[0]

    def jpeg(self) -> bytes:
        _, encoded = cv2.imencode(".jpg", at_most(self.pixels, 960), [cv2.IMWRITE_JPEG_QUALITY, 75])
        return encoded.tobytes()

    def change_from(self, other: "Frame") -> float:
        """The share of the view that looks different."""
        if self.pixels is other.pixels:
            return 0.0
        return float(np.mean(np.abs(self._cells - other._cells).max(axis=2) > _NOISE))

    @cached_property
    def _cells(self) -> np.typing.NDArray[np.int16]:
        return cv2.resize(self.pixels, _CELLS, interpolation=cv2.INTER_AREA).astype(np.int16)

"""Turns a detector's flickering results into a steady list of objects."""

from collections import defaultdict, deque
from collections.abc import Sequence
from statistics import median_low

from perception.scene.types import Detection

LOOKS = 3
LENIENCE = 0.75  # An object in the scene stays there down to this share of the threshold.


class DetectionSmoother:
    """Each kind of object is counted as the median of the last three looks at one view."""

    def __init__(self, threshold: float) -> None:
        self.floor = threshold * LENIENCE
        self._threshold = threshold
        self._looks: deque[dict[str, list[Detection]]] = deque(maxlen=LOOKS)
        self._shown: dict[str, int] = {}

    def reset(self) -> None:
        """Start on another view. Its first look is believed, since someone is waiting for it."""
        self._looks.clear()
        self._shown = {}

    @property
    def in_doubt(self) -> bool:
        """Whether the last look was outvoted, so that one more might change the scene."""
        return bool(self._looks) and self._shown != {
            label: len(kind) for label, kind in self._looks[-1].items()
        }

    def update(self, detections: Sequence[Detection]) -> tuple[Detection, ...]:
        look: dict[str, list[Detection]] = defaultdict(list)
        for seen in sorted(detections, key=lambda seen: -seen.confidence):
            is_known = len(look.get(seen.label, ())) < self._shown.get(seen.label, 0)
            if seen.confidence >= (self.floor if is_known else self._threshold):
                look[seen.label].append(seen)
        self._looks.extend([look] * (1 if self._looks else LOOKS))

        objects: list[Detection] = []
        self._shown = {}
        for label in sorted(set().union(*self._looks)):
            newest_first = [look.get(label, []) for look in reversed(self._looks)]
            if count := median_low(map(len, newest_first)):
                objects += next(kind for kind in newest_first if len(kind) >= count)[:count]
                self._shown[label] = count
        return tuple(objects)

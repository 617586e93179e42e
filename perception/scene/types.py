"""What the robot sees, as plain values."""

import math
from dataclasses import dataclass, field
from typing import Literal

from common.pose import Head

Box = tuple[float, float, float, float]  # Left, top, right and bottom, in pixels.
Side = Literal["left", "middle", "right"]


@dataclass(frozen=True)
class Detection:
    label: str
    confidence: float
    box: Box

    @property
    def area(self) -> float:
        left, top, right, bottom = self.box
        return (right - left) * (bottom - top)


@dataclass(frozen=True)
class Scene:
    objects: tuple[Detection, ...] = ()
    size: tuple[int, int] = (640, 480)  # The frame's width and height.
    head: Head = field(default_factory=Head)  # As it was when the frame was taken.
    taken_at: float = 0.0  # Monotonic time.
    ready: bool = True  # False while the detector is being fetched: nothing has been looked at.

    def side_of(self, detection: Detection) -> Side:
        """The third of the view that holds an object's centre. Its left is the robot's left."""
        across = (detection.box[0] + detection.box[2]) / 2 / self.size[0]
        return "left" if across < 1 / 3 else "right" if across > 2 / 3 else "middle"

    def nearest_person(self) -> Detection | None:
        people = (detection for detection in self.objects if detection.label == "person")
        return max(people, key=lambda person: person.area, default=None)

    def bearing_of_face(self, person: Detection, field_of_view: float) -> tuple[float, float]:
        """Degrees left of and above the camera's axis."""
        left, top, right, bottom = person.box
        width, height = self.size
        focal_length = width / 2 / math.tan(math.radians(field_of_view / 2))
        # Eyes lie a third of the shoulders' width below the crown, however much body is in view.
        x, y = (left + right) / 2, top + min(right - left, bottom - top) / 3
        return (
            math.degrees(math.atan2(width / 2 - x, focal_length)),
            math.degrees(math.atan2(height / 2 - y, focal_length)),
        )

"""Where the head points. Left and right are the robot's own."""

from dataclasses import dataclass
from enum import StrEnum


class Direction(StrEnum):
    FRONT = "front"
    LEFT = "left"
    RIGHT = "right"
    UP = "up"
    DOWN = "down"
    UP_LEFT = "up_left"
    UP_RIGHT = "up_right"
    DOWN_LEFT = "down_left"
    DOWN_RIGHT = "down_right"

    @property
    def signs(self) -> tuple[int, int]:
        """The sign of the pan and of the tilt: 1, 0 or -1."""
        return ("left" in self) - ("right" in self), ("up" in self) - ("down" in self)


@dataclass(frozen=True)
class Pose:
    """Degrees from centre. Pan rises to the left, tilt upward."""

    pan: float = 0.0
    tilt: float = 0.0
    roll: float = 0.0


@dataclass(frozen=True)
class Head:
    """The state of the head, which vision needs to place and date each frame."""

    pose: Pose = Pose()
    facing: Direction = Direction.FRONT  # The nearest named direction.
    settled_at: float | None = 0.0  # Monotonic time when the last turn ended; None while turning.

"""Smooth motion of one joint, inside its range and speed limit. Pure, and in degrees."""

import math
from dataclasses import dataclass

RAMP = 0.25  # Seconds from rest to the speed limit.


def clamp(value: float, low: float, high: float) -> float:
    return min(max(value, low), high)


@dataclass
class TrapezoidalProfile:
    """A joint's setpoint, with limited speed and acceleration, from `low` to `high`."""

    low: float
    high: float
    top_speed: float
    angle: float
    velocity: float = 0.0

    def advance(self, target: float, speed: float, seconds: float) -> None:
        """Move toward `target`, which may be anywhere and may change at any step."""
        target = clamp(target, self.low, self.high)
        gap = target - self.angle
        acceleration = self.top_speed / RAMP
        change = acceleration * seconds
        # The highest speed from which braking in steps of `change` still stops at the target.
        stoppable = math.sqrt(change**2 / 4 + 2 * acceleration * abs(gap)) - change / 2
        wanted = math.copysign(min(speed, self.top_speed, stoppable, abs(gap) / seconds), gap)
        self.velocity = clamp(wanted, self.velocity - change, self.velocity + change)
        ahead = self.angle + self.velocity * seconds
        if math.isclose(ahead, target, abs_tol=1e-9):
            ahead = target
        self.angle = clamp(ahead, self.low, self.high)

    def stop_at(self, angle: float) -> None:
        self.angle, self.velocity = clamp(angle, self.low, self.high), 0.0

    def rests_at(self, target: float) -> bool:
        return self.angle == clamp(target, self.low, self.high)

"""Idle motion: face following, swaying with speech, nods and glances. The time is passed in."""

import math
import random

from common.pose import Pose
from robot.motion.profile import clamp

# Degrees and seconds. All of it is small and slow, so that pictures stay sharp.
IDLE_SPEED = 20.0
FOLLOW_PAN, FOLLOW_TILT = 20.0, 10.0  # Less than a look, so the head still faces front.
FOLLOW_GAIN = 0.7  # A picture is a little old, so going the whole way would overshoot.
FOLLOW_DEADBAND = 3.0  # A detector's boxes jitter.
FORGET_AFTER = 15.0
SWAY, SWAY_FADE = 1.5, 0.6
NOD, NOD_TIME = 4.0, 0.8
GLANCE, GLANCE_EVERY = 3.0, (15.0, 40.0)


class IdleMotion:
    def __init__(self, rng: random.Random) -> None:
        self._rng = rng
        self._gaze = Pose()
        self._glance_at: float | None = None
        self._loudness, self._loudness_at = 0.0, -math.inf
        self._nodded_at = -math.inf

    def attend(self, head: Pose, pan_offset: float, tilt_offset: float, now: float) -> None:
        self._glance_at = now + FORGET_AFTER
        if FOLLOW_DEADBAND < math.hypot(pan_offset, tilt_offset) < math.inf:
            self._gaze = Pose(
                clamp(head.pan + FOLLOW_GAIN * pan_offset, -FOLLOW_PAN, FOLLOW_PAN),
                clamp(head.tilt + FOLLOW_GAIN * tilt_offset, -FOLLOW_TILT, FOLLOW_TILT),
            )

    def speech_level(self, level: float, now: float) -> None:
        if level > self._energy(now):
            self._loudness, self._loudness_at = min(level, 1.0), now

    def nod(self, now: float) -> None:
        if now - self._nodded_at > NOD_TIME:
            self._nodded_at = now

    def pose(self, now: float) -> Pose:
        """Where the head should be. It stays exactly the same while nothing is going on."""
        self._glance(now)
        sway = SWAY * self._energy(now)
        nodding = (now - self._nodded_at) / NOD_TIME
        dip = NOD * math.sin(math.pi * nodding) ** 2 if nodding < 1 else 0.0
        return Pose(
            pan=self._gaze.pan + sway * math.sin(2.3 * now),
            tilt=self._gaze.tilt + sway - dip,  # The chin lifts with each stressed syllable.
            roll=self._gaze.roll + sway * math.sin(1.4 * now),
        )

    def _energy(self, now: float) -> float:
        return self._loudness * max(0.0, 1 - (now - self._loudness_at) / SWAY_FADE)

    def _glance(self, now: float) -> None:
        if self._glance_at is not None:
            if now < self._glance_at:
                return
            self._gaze = Pose(*(self._rng.uniform(-GLANCE, GLANCE) for _ in range(3)))
        self._glance_at = now + self._rng.uniform(*GLANCE_EVERY)

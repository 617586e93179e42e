"""Who has the head: an emergency stop, then sleep, then a commanded look, then life.

No I/O, no clock and no lock of its own.
"""

import math
import random
from collections.abc import Callable
from concurrent.futures import Future
from dataclasses import astuple, dataclass, field, replace

from common.pose import Direction, Head, Pose
from conf.neck import NeckSettings
from robot.dynamixel.driver import Aim
from robot.faults import ALARMS, FaultKind, NeckFault
from robot.motion import idle

UNASKED_SPEED = 40.0  # Degrees a second, for a turn that nobody expects.


@dataclass(frozen=True, eq=False)
class MoveCommand(Aim):
    hold: float = 0.0  # Seconds to stay there afterwards.
    arrival: Future[Pose] = field(default_factory=Future)


class MotionArbiter:
    def __init__(self, settings: NeckSettings) -> None:
        self.head = Head()
        self.life = idle.IdleMotion(random.Random())
        self.outage: NeckFault | None = NeckFault(FaultKind.ASLEEP)  # Why there is no driver.
        self.block: NeckFault | None = None  # Stands until a commanded turn arrives.
        self._settings = settings
        self._named: dict[Direction, Pose] = {}
        self._turn: MoveCommand | None = None
        self._stops: set[FaultKind] = set()
        self._held_until = -math.inf
        self._strained = False  # The head met resistance, and must not move unasked.
        self._home = False  # Life moves about the front, so it must start from there.

    @property
    def halted(self) -> bool:
        return FaultKind.HALTED in self._stops

    def fault(self) -> NeckFault | None:
        for kind in (FaultKind.HALTED, FaultKind.ASLEEP):
            if kind in self._stops:
                return NeckFault(kind)
        return self.outage and self.outage.again()

    def pose_for(self, direction: Direction, degrees: float | None = None) -> Pose:
        if degrees is not None and degrees < 0:
            raise NeckFault(FaultKind.IMPOSSIBLE)
        usual = self._settings.look_pan, self._settings.look_tilt
        angles = usual if degrees is None else (degrees, degrees)
        return Pose(*(s and s * a for s, a in zip(direction.signs, angles, strict=True)))

    def point(self, pose: Pose) -> Future[Pose]:
        if any(map(math.isnan, astuple(pose))):
            raise NeckFault(FaultKind.IMPOSSIBLE)
        if fault := self.fault():
            raise fault
        return self._begin(MoveCommand(pose, self._settings.speed, self._settings.hold))

    def sleep(self) -> Future[Pose] | None:
        """Refuse all motion from now on, after parking if the head is free to move."""
        self._stops.add(FaultKind.ASLEEP)
        self._abandon(NeckFault(FaultKind.ASLEEP))
        if self.outage or self.halted:
            return None
        return self._begin(MoveCommand(Pose(tilt=self._settings.park_tilt), self._settings.speed))

    def halt(self) -> None:
        self._stops.add(FaultKind.HALTED)
        self._abandon(NeckFault(FaultKind.HALTED))

    def lift(self, stop: FaultKind) -> None:
        self._stops.discard(stop)

    def connected(self, pose: Pose, reachable: Callable[[Pose], Pose], now: float) -> None:
        self.outage = None
        self._named = {direction: reachable(self.pose_for(direction)) for direction in Direction}
        self._home = False
        self._held_until = -math.inf
        self._settle(pose, now)

    def failed(self, fault: NeckFault, now: float) -> None:
        if fault.kind is FaultKind.BLOCKED:
            self.block = fault
        else:
            self.outage = fault
        self._strained |= fault.kind is FaultKind.BLOCKED or fault.kind in ALARMS
        if self.head.settled_at is None:
            self._settle(self.head.pose, now)
        self._abandon(fault.again())

    def aim(self, now: float) -> Aim | None:
        """Where the head should be going now, or None if it should stay as it is."""
        if self._turn or self._stops or self._strained or now < self._held_until:
            return self._turn
        if not self._home:
            self._begin(MoveCommand(Pose(), UNASKED_SPEED))
            return self._turn
        return Aim(self.life.pose(now), idle.SPEED) if self._settings.life else None

    def report(self, aim: Aim | None, pose: Pose, resting: bool, now: float) -> None:
        """Take in what came of `aim`, which a newer command may have replaced meanwhile."""
        self.head = replace(self.head, pose=pose)
        if not resting or aim is not self._turn:
            return
        if self.head.settled_at is None:
            self._settle(pose, now)
        if turn := self._turn:
            self._turn = self.block = None
            self._strained = False
            self._home = turn.pose == Pose()
            stays = turn.hold and not self._settings.life  # Nothing else wants the head.
            self._held_until = math.inf if stays else now + turn.hold
            turn.arrival.set_result(pose)

    def _begin(self, turn: MoveCommand) -> Future[Pose]:
        self._abandon(NeckFault(FaultKind.REPLACED))
        turn.arrival.set_running_or_notify_cancel()  # Whoever waits may leave; the turn goes on.
        self._turn = turn
        self.head = replace(self.head, settled_at=None)
        return turn.arrival

    def _abandon(self, reason: NeckFault) -> None:
        if turn := self._turn:
            self._turn, self._home = None, False
            turn.arrival.set_exception(reason)

    def _settle(self, pose: Pose, now: float) -> None:
        def distance(direction: Direction) -> float:
            named = self._named[direction]
            return math.hypot(named.pan - pose.pan, named.tilt - pose.tilt)

        self.head = Head(pose, min(self._named, key=distance), now)

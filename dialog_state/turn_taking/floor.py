"""The turn-taking state machine. It alone decides when a user's turn begins and ends."""

from dataclasses import dataclass, replace
from enum import Enum, auto

# A pause this long is worth a final transcript, even if the words so far seem unfinished.
_SETTLE_AFTER = 0.45


@dataclass(frozen=True)
class Verdict:
    """What the words so far say about the turn."""

    patience: float  # Seconds of silence after which it is over.
    finished: bool = True
    meant: bool = True  # False for a cough, an "mm-hm" or the robot's own echo.


@dataclass(frozen=True)
class VoiceStarted:
    pass


@dataclass(frozen=True)
class VoiceStopped:
    quiet_for: float


@dataclass(frozen=True)
class Transcribed:
    verdict: Verdict
    final: bool


@dataclass(frozen=True)
class DeadlinePassed:
    pass


Event = VoiceStarted | VoiceStopped | Transcribed | DeadlinePassed


class Effect(Enum):
    YIELD = auto()  # Pause the robot, and start to listen.
    SETTLE = auto()  # Ask for the final transcript.
    UNSETTLE = auto()  # The user went on: that transcript, and the reply prepared, are void.
    PREPARE = auto()  # Prepare a reply to the words so far.
    COMMIT = auto()  # The turn is over: answer it.
    DISMISS = auto()  # It was no turn: let the robot go on.


@dataclass(frozen=True)
class Floor:
    """A user's turn in progress. With none, the floor is None and the robot may speak."""

    ends_by: float
    quiet_since: float | None = None
    verdict: Verdict | None = None
    settling: bool = False
    settled: bool = False

    @property
    def deadline(self) -> float | None:
        if self.quiet_since is None:
            return self.ends_by
        if self.settled and self.verdict:
            return min(self.quiet_since + self.verdict.patience, self.ends_by)
        return None if self.settling else self.quiet_since + _SETTLE_AFTER


Step = tuple[Floor | None, tuple[Effect, ...]]


def step(floor: Floor | None, event: Event, now: float, longest: float) -> Step:
    if floor is None:
        return (Floor(now + longest), (Effect.YIELD,)) if event == VoiceStarted() else (None, ())
    match event:
        case VoiceStarted() if now < floor.ends_by:
            return Floor(floor.ends_by, verdict=floor.verdict), (Effect.UNSETTLE,)
        case VoiceStopped(quiet_for) if floor.quiet_since is None:
            return _weigh(replace(floor, quiet_since=now - quiet_for), now)
        case Transcribed(verdict, final) if not floor.settled:
            return _weigh(replace(floor, verdict=verdict, settled=final and floor.settling), now)
        case DeadlinePassed() if floor.settled:
            return None, (Effect.COMMIT,)
        case DeadlinePassed() if not floor.settling:
            quiet_since = now if floor.quiet_since is None else floor.quiet_since
            return replace(floor, quiet_since=quiet_since, settling=True), (Effect.SETTLE,)
    return floor, ()


def _weigh(floor: Floor, now: float) -> Step:
    """Do whatever the silence and the words now allow."""
    if floor.quiet_since is None:
        return floor, ()
    verdict = floor.verdict
    if floor.settled and verdict:
        if not verdict.meant:
            return None, (Effect.DISMISS,)
        if floor.deadline is not None and floor.deadline <= now:
            return None, (Effect.COMMIT,)
        return floor, (Effect.PREPARE,) if verdict.finished else ()
    if verdict and verdict.meant and not verdict.finished:
        return floor, ()
    effects = () if floor.settling else (Effect.SETTLE,)
    prepare = (Effect.PREPARE,) if verdict and verdict.meant else ()
    return replace(floor, settling=True), (*effects, *prepare)

"""Decides which speech is recognised, from the attention mode and who is in view."""

import math
from dataclasses import dataclass, replace
from enum import Enum, auto

from common.pose import Direction
from conf.attention import Mode

# Seconds.
_MISSED = 4.0  # A detector may lose a person for so long, and they have not left.
_OUT_OF_VIEW = 120.0  # How long they are taken to stay while the head looks elsewhere.
_BLIND = 10.0  # Longer than any turn of the head and the look that follows it.


class Admit(Enum):
    """Which speech goes on to be recognised."""

    ALL = auto()
    NAMED = auto()
    NONE = auto()


@dataclass(frozen=True)
class Presence:
    """When a person was last in view. Times are monotonic."""

    looked_at: float = -math.inf
    seen_at: float = -math.inf
    seen_facing: Direction | None = None  # Where the head faced then.
    missed_since: float | None = None  # Since when that view has been empty.
    empty_view: Direction | None = None  # Where the head faced, if the last look found nobody.

    def blind(self, now: float) -> bool:
        return now - self.looked_at > _BLIND

    def someone(self, now: float) -> bool:
        left = self.missed_since is not None and now - self.missed_since > _MISSED
        return not left and now - self.seen_at < _OUT_OF_VIEW

    def after_look(self, facing: Direction, person: bool, now: float) -> "Presence":
        if person:
            return Presence(looked_at=now, seen_at=now, seen_facing=facing)
        missed = self.missed_since is None and facing is self.seen_facing
        since = now if missed else self.missed_since
        return replace(self, looked_at=now, missed_since=since, empty_view=facing)

    def walks_up(self, facing: Direction, now: float, away_for: float) -> bool:
        """Whether a person seen now is new. One that the head or the camera came upon is not."""
        was_watching = self.empty_view is facing and not self.blind(now)
        return was_watching and not self.someone(now) and now - self.seen_at > away_for


def admits(
    mode: Mode, presence: Presence, now: float, *, asleep: bool, invited: bool, engaged: bool
) -> Admit:
    """`invited`: by the button or an operator. `engaged`: a conversation is open."""
    if asleep:
        return Admit.NAMED
    if invited or mode == "always":
        return Admit.ALL
    if mode == "button":
        return Admit.NONE
    if engaged:
        return Admit.ALL
    if mode == "name" or presence.blind(now):
        return Admit.NAMED
    return Admit.ALL if presence.someone(now) else Admit.NONE

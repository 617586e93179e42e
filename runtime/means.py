"""What a turn works with."""

from dataclasses import dataclass, field

from agents.companion.skill import Skill
from agents.tools.desk import Desk
from conf.audio import TurnSettings
from logs.feed import Feed
from robot.neck import Neck
from runtime.body import Sway
from runtime.mind import Mind
from speech.player import Player
from speech.voice import Voice


@dataclass(frozen=True)
class Means:
    mind: Mind
    neck: Neck
    desk: Desk
    voice: Voice | None  # None in a conversation that is only typed.
    player: Player
    feed: Feed
    timing: TurnSettings
    skills: dict[str, Skill] = field(default_factory=dict)

    @property
    def can_be_heard(self) -> bool:
        """With no voice, as in `robotd chat`, turns are printed. The neck's sway is no sound."""
        loudspeakers = self.player.loudspeakers
        return not self.voice or any(not isinstance(each, Sway) for each in loudspeakers)

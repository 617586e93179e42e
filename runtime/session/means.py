"""What a turn works with."""

from dataclasses import dataclass, field

from agents.tasks.executor import TaskExecutor
from agents.tasks.skill import Skill
from common.event_bus import EventBus
from conf.audio import TurnSettings
from robot.neck import Neck
from runtime.audio.body_language import Sway
from runtime.session.mind import Mind
from speech.audio.player import Player
from speech.tts.voice import Voice


@dataclass(frozen=True)
class Means:
    mind: Mind
    neck: Neck
    desk: TaskExecutor
    voice: Voice | None  # None in a conversation that is only typed.
    player: Player
    feed: EventBus
    timing: TurnSettings
    skills: dict[str, Skill] = field(default_factory=dict)

    @property
    def can_be_heard(self) -> bool:
        """With no voice, as in `robotd chat`, turns are printed. The neck's sway is no sound."""
        loudspeakers = self.player.loudspeakers
        return not self.voice or any(not isinstance(each, Sway) for each in loudspeakers)

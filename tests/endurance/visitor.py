"""Someone who talks to a robot faster than real time, and notes what really sounded."""

import asyncio
from contextlib import ExitStack
from dataclasses import dataclass

from speech.audio.pcm import byte_count, level, seconds
from tests.harness import until
from tests.sounds import silence
from tests.voices import say

_BLOCK = byte_count(0.1)


@dataclass(frozen=True)
class Response:
    turns: list
    sounded: float  # Seconds of audio above a whisper.

    @property
    def words(self):
        return " ".join(turn["reply"] for turn in self.turns)

    @property
    def handed_over(self):
        return any(turn["handover_reasons"] for turn in self.turns)

    @property
    def is_silence(self):
        return not self.words.strip() or self.sounded < 0.2


class Visitor(ExitStack):
    """For a robot with an unpaced player. The loudspeaker has no echo."""

    def __init__(self, robot, cloud):
        super().__init__()
        self.robot, self.cloud = robot, cloud
        self.microphone = robot.microphone()
        self._news = self.enter_context(robot.bus.watch(backlog=0))
        self._sounded = 0.0
        robot.player.loudspeakers.add(self)

    async def ask(self, text, *, unplugged=False):
        """If `unplugged`, the microphone's frames stop before the last word is out."""
        pcm = await asyncio.to_thread(say, text)
        self._turns()
        self._sounded = 0.0
        self.cloud.script.clear()
        self.cloud.will_hear(text)
        await self.make(pcm[: len(pcm) * 7 // 20 * 2] if unplugged else pcm + silence(0.5))
        await until(lambda: not self.robot.user_turns.busy, timeout=180)
        await asyncio.wait_for(self.robot.session.rested(), 180)
        return Response(self._turns(), self._sounded)

    async def make(self, pcm):
        for at in range(0, len(pcm), _BLOCK):
            self.microphone.hear(pcm[at : at + _BLOCK])
            await asyncio.sleep(0)

    def play(self, pcm):
        self._sounded += seconds(len(pcm)) * (level(pcm) > 0.01)

    def clear(self):
        pass

    def _turns(self):
        news = [self._news.get_nowait() for _ in range(self._news.qsize())]
        return [item for item in news if item["type"] == "turn"]

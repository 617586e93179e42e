"""An operator's own voice: it sounds at once, and its words join the record."""

import asyncio
import logging
from collections.abc import Callable, Coroutine
from typing import Any, cast

from common.errors import RobotdError
from runtime.app import Application
from runtime.session import events
from speech.asr.base import Recognition, Recognizer
from speech.audio.pcm import byte_count, seconds
from speech.audio.player import Player
from speech.vad.segmenter import SpeechAudio, SpeechSegmenter

# Seconds.
_JITTER = 0.1  # Of silence before a burst, so that a late frame leaves no gap.
_MOST_BEHIND = 10.0  # Audio that arrives faster than it can play is dropped beyond this.
_PAUSE = 0.7  # Ends an entry of the record.
_LONGEST_ENTRY = 25.0
_UNKNOWN_WORDS = "(spoke by microphone)"
log = logging.getLogger(__name__)


class OperatorVoice:
    def __init__(
        self, robot: Application, name: str, spawn: Callable[[Coroutine[Any, Any, None]], object]
    ) -> None:
        self._robot, self._name, self._spawn = robot, name, spawn
        self._conversation = robot.session.conversation
        # A player of its own, since the robot's pauses whenever the user speaks.
        self._player = Player()
        self._player.loudspeakers = robot.means.player.loudspeakers
        self._ear = SpeechSegmenter(robot.settings.audio)
        self._recognizer = cast(Recognizer, robot.parts["hearing"])
        self._recognition: Recognition | None = None
        self._recognised = 0.0
        self._pause: asyncio.TimerHandle | None = None

    def speak(self, pcm: bytes) -> None:
        behind = seconds(self._player.written - self._player.sounded)
        if behind > _MOST_BEHIND or self._robot.means.player.quiet_for < 0:
            return  # The loudspeakers take one voice at a time, and typed words go first.
        self._player.write(pcm if behind else bytes(byte_count(_JITTER)) + pcm)
        for sound in self._ear.hear(pcm):
            if isinstance(sound, SpeechAudio):
                self._recognise(sound.pcm)

    def hush(self) -> None:
        self._player.clear()

    def close(self) -> None:
        self.hush()
        self._end_entry()

    def _recognise(self, pcm: bytes) -> None:
        if self._recognition is None:
            self._recognition = self._recognizer.begin(self._conversation.lang, lambda _: None)
        self._recognition.feed(pcm)
        self._recognised += seconds(len(pcm))
        if self._pause:
            self._pause.cancel()
        self._pause = asyncio.get_running_loop().call_later(_PAUSE, self._end_entry)
        if self._recognised > _LONGEST_ENTRY:
            self._end_entry()

    def _end_entry(self) -> None:
        if self._pause:
            self._pause.cancel()  # Even a timer that has fired would keep this object in a cycle.
        if recognition := self._recognition:
            self._recognition, self._recognised = None, 0.0
            self._spawn(self._write_down(recognition))

    async def _write_down(self, recognition: Recognition) -> None:
        try:
            words = await recognition.settle()
        except RobotdError as error:
            log.warning("Could not write down what an operator said: %s", error)
            words = ""
        finally:
            recognition.close()
        deed = events.OperatorAction(self._conversation, self._name, said=words or _UNKNOWN_WORDS)
        self._robot.session.post(deed)

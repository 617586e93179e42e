"""Plays an operator's microphone through the robot, and transcribes it for the record."""

import asyncio
import logging
from collections.abc import Callable, Coroutine
from typing import Any

from common.errors import RobotdError
from conf.audio import AudioSettings
from runtime.session import events
from runtime.session.session import Session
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
        self,
        session: Session,
        robot_player: Player,
        recognizer: Recognizer | None,  # None with no speech.
        audio: AudioSettings,
        name: str,
        spawn: Callable[[Coroutine[Any, Any, None]], object],
    ) -> None:
        self._session, self._name, self._spawn = session, name, spawn
        self._conversation, self._recognizer = session.conversation, recognizer
        # A player of its own, since the robot's pauses whenever the user speaks.
        self._player, self._robot_player = Player(), robot_player
        self._player.loudspeakers = robot_player.loudspeakers
        self._segmenter = SpeechSegmenter(audio)
        self._recognition: Recognition | None = None
        self._recognised = 0.0
        self._pause: asyncio.TimerHandle | None = None

    def speak(self, pcm: bytes) -> None:
        behind = seconds(self._player.written - self._player.sounded)
        if behind > _MOST_BEHIND or self._robot_player.quiet_for < 0:
            return  # The loudspeakers take one voice at a time, and typed words go first.
        self._player.write(pcm if behind else bytes(byte_count(_JITTER)) + pcm)
        for sound in self._segmenter.process(pcm):
            if isinstance(sound, SpeechAudio):
                self._recognise(sound.pcm)

    def mute(self) -> None:
        self._player.clear()

    def close(self) -> None:
        self.mute()
        self._end_entry()

    def _recognise(self, pcm: bytes) -> None:
        if self._recognizer is None:
            return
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
            self._spawn(self._transcribe(recognition))

    async def _transcribe(self, recognition: Recognition) -> None:
        try:
            words = await recognition.finalize()
        except RobotdError as error:
            log.warning("Could not transcribe what an operator said: %s", error)
            words = ""
        finally:
            recognition.close()
        action = events.OperatorAction(
            self._conversation, self._name, spoken_text=words or _UNKNOWN_WORDS
        )
        self._session.post(action)

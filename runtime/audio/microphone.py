"""A source of audio, joined to the listener."""

import asyncio
from collections.abc import Callable, Collection, Iterable

from runtime.attention.attention import Attention
from runtime.attention.gate import WakeWordGate
from runtime.audio.user_turn import UserTurnController
from speech.vad.segmenter import SpeechAudio, SpeechEvent, SpeechSegmenter

_STALL = 0.6  # Seconds with no audio, after which speech in progress is taken to have ended.


class Microphone:
    def __init__(
        self,
        ear: SpeechSegmenter,
        listener: UserTurnController,
        attention: Attention,
        overhearers: Collection[Callable[[bytes], None]],
    ) -> None:
        self.ear = ear
        self.gate = WakeWordGate(attention, _Outlet(listener, overhearers).deliver)
        self._stall: asyncio.TimerHandle | None = None

    def hear(self, pcm: bytes) -> None:
        self._pass_on(self.ear.hear(pcm))
        if self._stall:
            self._stall.cancel()
        if self.ear.speaking:
            self._stall = asyncio.get_running_loop().call_later(_STALL, self._cut_off, _STALL)

    def close(self) -> None:
        """End any speech in progress. What has been said is still answered."""
        self._cut_off(0.0)

    def _cut_off(self, quiet_for: float) -> None:
        if self._stall:
            self._stall.cancel()  # Even a timer that has fired refers to this microphone.
        self._pass_on(self.ear.cut_off(quiet_for))

    def _pass_on(self, sounds: Iterable[SpeechEvent]) -> None:
        for sound in sounds:
            self.gate.hear(sound)


class _Outlet:
    """Where one microphone's speech goes, and its identity to the listener.

    It does not refer to the microphone, whose detectors take megabytes. So they are freed with the
    connection, even if the gate or the listener is still at work on its last words.
    """

    def __init__(
        self, listener: UserTurnController, overhearers: Collection[Callable[[bytes], None]]
    ) -> None:
        self._listener, self._overhearers = listener, overhearers

    def deliver(self, sound: SpeechEvent) -> None:
        self._listener.hear(self, sound)
        if isinstance(sound, SpeechAudio):
            for overhear in self._overhearers:
                overhear(sound.pcm)

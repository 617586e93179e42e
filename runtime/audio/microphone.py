"""One source of audio: its speech is segmented, gated, and passed to the turn controller."""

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
        segmenter: SpeechSegmenter,
        user_turns: UserTurnController,
        attention: Attention,
        speech_taps: Collection[Callable[[bytes], None]],
    ) -> None:
        self.segmenter = segmenter
        self.gate = WakeWordGate(attention, _Outlet(user_turns, attention, speech_taps).deliver)
        self._stall: asyncio.TimerHandle | None = None

    def hear(self, pcm: bytes) -> None:
        self._pass_on(self.segmenter.process(pcm))
        if self._stall:
            self._stall.cancel()
        if self.segmenter.speaking:
            self._stall = asyncio.get_running_loop().call_later(_STALL, self._cut_off, _STALL)

    def close(self) -> None:
        """End any speech in progress. What has been said is still answered."""
        self._cut_off(0.0)

    def _cut_off(self, quiet_for: float) -> None:
        if self._stall:
            self._stall.cancel()  # Even a timer that has fired refers to this microphone.
        self._pass_on(self.segmenter.cut_off(quiet_for))

    def _pass_on(self, events: Iterable[SpeechEvent]) -> None:
        for event in events:
            self.gate.hear(event)


class _Outlet:
    """Where one microphone's speech goes, and its identity to the controller.

    It does not refer to the microphone, whose detectors take megabytes. So they are freed with the
    connection, even if the gate or the controller is still working on its last words.
    """

    def __init__(
        self,
        user_turns: UserTurnController,
        attention: Attention,
        speech_taps: Collection[Callable[[bytes], None]],
    ) -> None:
        self._user_turns, self._speech_taps = user_turns, speech_taps
        self.edit_transcript = attention.edit_transcript

    def deliver(self, event: SpeechEvent) -> None:
        self._user_turns.hear(self, event)
        if isinstance(event, SpeechAudio):
            for tap in self._speech_taps:
                tap(event.pcm)

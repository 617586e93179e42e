"""Cuts one microphone's audio into speech segments."""

from collections import deque
from collections.abc import Iterator
from dataclasses import dataclass

from conf.audio import AudioSettings
from speech.audio.echo import EchoCanceller, EchoFilter, HalfDuplex
from speech.audio.pcm import level
from speech.vad.detectors import FRAME, FRAME_BYTES, SileroVad, make_vad


@dataclass(frozen=True)
class SpeechStart:
    """Possible speech has begun. It is not confirmed yet."""


@dataclass(frozen=True)
class SpeechAudio:
    """Confirmed speech, from before its onset to a little after its offset."""

    pcm: bytes


@dataclass(frozen=True)
class SpeechEnd:
    quiet_for: float  # Seconds since the last sound of speech.


SpeechEvent = SpeechStart | SpeechAudio | SpeechEnd

_PRE_ROLL = round(0.3 / FRAME)
_TAIL = round(0.2 / FRAME)  # In noise, a last soft consonant can come after the offset.
_ONSET = round(0.03 / FRAME)
_HANG_OVER = round(0.08 / FRAME)
_CONFIRM_WINDOW = round(0.5 / FRAME)  # How long the fast VAD is believed against the robust one.
_SPEECH = 0.5
_CERTAIN = 0.98  # A geared motor can score 0.97 for a moment of its whine.
_LIKELY, _SYLLABLE = 0.9, round(0.3 / FRAME)  # A clipped "no" is over before it can score more.
_QUIET_ROOM = 0.005  # -46 dB. Steady noise below this needs no detector, which saves idle CPU.


class _NoiseFloor:
    """The level of the room's steady noise. It falls at once, and climbs under 3 dB a second."""

    def __init__(self) -> None:
        self.level = 1.0
        self._smoothed = 0.0

    def update(self, loudness: float) -> None:
        self._smoothed += (loudness - self._smoothed) * (0.15 if self._smoothed else 1)
        self.level = max(min(self._smoothed, self.level * 1.003), 0.0003)


@dataclass
class _SpeechEvidence:
    """The evidence that a sound is speech. Lengths are in frames."""

    threshold: float  # What the robust VAD must score to confirm it.
    confirmed: bool = False
    best: float = 0.0
    length: int = 0
    quiet: int = 0  # Since the last sound of speech.
    agreed: int = 0  # For how long the robust VAD has agreed without a break...
    disagreed: int = 0  # ...or disagreed.

    def update(self, is_voiced: bool, score: float) -> None:
        self.length += 1
        self.quiet = 0 if is_voiced else self.quiet + 1
        self.agreed = self.agreed + 1 if score >= _SPEECH else 0
        self.disagreed = 0 if self.agreed else self.disagreed + 1
        self.best = max(self.best, score)
        if self.quiet >= _HANG_OVER and self.length <= _SYLLABLE:
            self.threshold = min(self.threshold, _LIKELY)
        self.confirmed |= self.best >= self.threshold or self.agreed >= _CONFIRM_WINDOW


class SpeechSegmenter:
    """Finds the edges of speech with a fast VAD, and confirms it with a robust one.

    So the robot pauses within a syllable, yet noise never reaches a recogniser, which would invent
    words for it. A frame costs about 0.2 ms: less than handing it to a thread.
    """

    def __init__(self, settings: AudioSettings) -> None:
        self._noise_floor = _NoiseFloor()
        self._echo: EchoFilter = EchoCanceller() if settings.echo_cancellation else HalfDuplex()
        self._fast_vad = make_vad(settings.vad)
        self._robust_vad = SileroVad()
        self._captured = bytearray()
        self._played = bytearray()
        self._unsent: deque[bytes] = deque(maxlen=_PRE_ROLL + 4 * _CONFIRM_WINDOW)
        self._segment: _SpeechEvidence | None = None
        # In frames.
        self._onset_frames = 0  # Of what sounds like speech, toward an onset.
        self._tail = 0  # Still to pass on after an offset.
        self._distrust = 0  # Still to distrust the fast VAD, which a noise has fooled.

    @property
    def name(self) -> str:
        return self._fast_vad.name

    @property
    def speaking(self) -> bool:
        return self._segment is not None

    def played(self, pcm: bytes) -> None:
        """Note what the loudspeaker plays. It is used up in step with the microphone."""
        self._played += pcm
        del self._played[: -100 * FRAME_BYTES]  # The microphone may have stalled.

    def clear_played(self) -> None:
        """The loudspeaker dropped what it had not played yet."""
        self._played.clear()

    def process(self, pcm: bytes) -> Iterator[SpeechEvent]:
        self._captured += pcm
        while len(self._captured) >= FRAME_BYTES:
            captured = bytes(self._captured[:FRAME_BYTES])
            played = bytes(self._played[:FRAME_BYTES]).ljust(FRAME_BYTES, b"\0")
            del self._captured[:FRAME_BYTES], self._played[:FRAME_BYTES]
            self._noise_floor.update(loudness := level(captured))
            stands_out = loudness > 2 * self._noise_floor.level
            frame, mostly_echo = self._echo(captured, played, self._noise_floor.level)
            self._unsent.append(frame)
            if self._segment:
                yield from self._extend(self._segment, frame, stands_out)
            elif self._starts_speech(frame, mostly_echo, stands_out or loudness > _QUIET_ROOM):
                self._segment = self._begin()
                yield SpeechStart()
            elif self._tail:
                self._tail -= 1
                yield self._flush()

    def cut_off(self, quiet_for: float) -> Iterator[SpeechEvent]:
        """End the current segment, if there is one."""
        if segment := self._segment:
            self._segment, self._tail = None, _TAIL if segment.confirmed else 0
            yield SpeechEnd(quiet_for)

    def _starts_speech(self, frame: bytes, mostly_echo: bool, audible: bool) -> bool:
        is_voiced = audible and self._fast_vad(frame) >= _SPEECH
        self._onset_frames = self._onset_frames + 1 if is_voiced and not mostly_echo else 0
        if self._distrust:
            self._distrust = _CONFIRM_WINDOW if is_voiced else self._distrust - 1
            return self._robust_vad(frame) >= _SPEECH and self._onset_frames >= _ONSET
        return self._onset_frames >= _ONSET

    def _begin(self) -> _SpeechEvidence:
        self._onset_frames = 0
        while len(self._unsent) > _PRE_ROLL:
            self._unsent.popleft()
        if len(self._unsent) == _PRE_ROLL and not self._distrust:
            self._robust_vad.reset()  # It has missed audio, and must catch up.
            for earlier in self._unsent:
                self._robust_vad(earlier)
        follows_speech = len(self._unsent) < _PRE_ROLL - _TAIL
        return _SpeechEvidence(threshold=_SPEECH if follows_speech else _CERTAIN)

    def _extend(
        self, segment: _SpeechEvidence, frame: bytes, stands_out: bool
    ) -> Iterator[SpeechEvent]:
        score = self._robust_vad(frame)
        # The fast VAD listens for a pitch, and so misses the "s" of "cats".
        is_consonant = stands_out and score >= _CERTAIN
        segment.update(self._fast_vad(frame) >= _SPEECH or is_consonant, score)
        if segment.confirmed:
            yield self._flush()
        if segment.quiet >= _HANG_OVER:
            yield from self.cut_off(segment.quiet * FRAME)
        elif segment.disagreed >= _CONFIRM_WINDOW:
            self._distrust = _CONFIRM_WINDOW
            yield from self.cut_off(_CONFIRM_WINDOW * FRAME)

    def _flush(self) -> SpeechAudio:
        voiced = SpeechAudio(b"".join(self._unsent))
        self._unsent.clear()
        return voiced

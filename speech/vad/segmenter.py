"""One microphone's audio in, stretches of speech out."""

from collections import deque
from collections.abc import Iterator
from dataclasses import dataclass

from conf.audio import AudioSettings
from speech.audio.echo import EchoCanceller, EchoFilter, HalfDuplex
from speech.audio.pcm import level
from speech.vad.detectors import FRAME, FRAME_BYTES, SileroVad, make_vad


@dataclass(frozen=True)
class SpeechStart:
    """It sounds as if someone began to speak."""


@dataclass(frozen=True)
class SpeechAudio:
    """Audio that is surely speech, from before its onset to a little after its offset."""

    pcm: bytes


@dataclass(frozen=True)
class SpeechEnd:
    quiet_for: float  # Seconds since the last sound of speech.


SpeechEvent = SpeechStart | SpeechAudio | SpeechEnd

_PRE_ROLL = round(0.3 / FRAME)
_TAIL = round(0.2 / FRAME)  # In noise, a last soft consonant can come after the offset.
_ONSET = round(0.03 / FRAME)
_HANG_OVER = round(0.08 / FRAME)
_DOUBT = round(0.5 / FRAME)  # How long the quick detector is believed against the careful one.
_SPEECH = 0.5
_CERTAIN = 0.98  # A geared motor can score 0.97 for a moment of its whine.
_LIKELY, _SYLLABLE = 0.9, round(0.3 / FRAME)  # A clipped "no" is over before it can score more.
_QUIET_ROOM = 0.005  # -46 dB. Steady noise below this needs no detector, which saves idle CPU.


class _Background:
    """The level of the room's steady noise. It falls at once, and climbs under 3 dB a second."""

    def __init__(self) -> None:
        self.level = 1.0
        self._smoothed = 0.0

    def hear(self, loudness: float) -> None:
        self._smoothed += (loudness - self._smoothed) * (0.15 if self._smoothed else 1)
        self.level = max(min(self._smoothed, self.level * 1.003), 0.0003)


@dataclass
class _Stretch:
    """The evidence that a sound is speech. Lengths are in frames."""

    proof: float  # What the careful detector must score to vouch for it.
    vouched: bool = False
    best: float = 0.0
    length: int = 0
    quiet: int = 0  # Since the last sound of speech.
    agreed: int = 0  # For how long the careful detector has agreed without a break...
    doubted: int = 0  # ...or disagreed.

    def weigh(self, sounds: bool, score: float) -> None:
        self.length += 1
        self.quiet = 0 if sounds else self.quiet + 1
        self.agreed = self.agreed + 1 if score >= _SPEECH else 0
        self.doubted = 0 if self.agreed else self.doubted + 1
        self.best = max(self.best, score)
        if self.quiet >= _HANG_OVER and self.length <= _SYLLABLE:
            self.proof = min(self.proof, _LIKELY)
        self.vouched |= self.best >= self.proof or self.agreed >= _DOUBT


class SpeechSegmenter:
    """A quick detector finds the edges of speech, and a careful one vouches for it.

    So the robot pauses within a syllable, yet noise never reaches a recogniser, which would invent
    words for it. A frame costs about 0.2 ms: less than handing it to a thread.
    """

    def __init__(self, settings: AudioSettings) -> None:
        self._room = _Background()
        self._echo: EchoFilter = EchoCanceller() if settings.echo_cancellation else HalfDuplex()
        self._quick = make_vad(settings.vad)
        self._careful = SileroVad()
        self._heard = bytearray()
        self._played = bytearray()
        self._unsent: deque[bytes] = deque(maxlen=_PRE_ROLL + 4 * _DOUBT)
        self._stretch: _Stretch | None = None
        # In frames.
        self._rising = 0  # Of what sounds like speech, toward an onset.
        self._tail = 0  # Still to pass on after an offset.
        self._wary = 0  # Still to distrust the quick detector, which a noise has fooled.

    @property
    def name(self) -> str:
        return self._quick.name

    @property
    def speaking(self) -> bool:
        return self._stretch is not None

    def played(self, pcm: bytes) -> None:
        """Note what the loudspeaker plays. It is used up in step with the microphone."""
        self._played += pcm
        del self._played[: -100 * FRAME_BYTES]  # The microphone may have stalled.

    def unplayed(self) -> None:
        """The loudspeaker dropped what it had not played yet."""
        self._played.clear()

    def hear(self, pcm: bytes) -> Iterator[SpeechEvent]:
        self._heard += pcm
        while len(self._heard) >= FRAME_BYTES:
            heard = bytes(self._heard[:FRAME_BYTES])
            played = bytes(self._played[:FRAME_BYTES]).ljust(FRAME_BYTES, b"\0")
            del self._heard[:FRAME_BYTES], self._played[:FRAME_BYTES]
            self._room.hear(loudness := level(heard))
            stands_out = loudness > 2 * self._room.level
            frame, mostly_echo = self._echo(heard, played, self._room.level)
            self._unsent.append(frame)
            if self._stretch:
                yield from self._follow(self._stretch, frame, stands_out)
            elif self._starts_speech(frame, mostly_echo, stands_out or loudness > _QUIET_ROOM):
                self._stretch = self._begin()
                yield SpeechStart()
            elif self._tail:
                self._tail -= 1
                yield self._flush()

    def cut_off(self, quiet_for: float) -> Iterator[SpeechEvent]:
        """End the stretch, if there is one."""
        if stretch := self._stretch:
            self._stretch, self._tail = None, _TAIL if stretch.vouched else 0
            yield SpeechEnd(quiet_for)

    def _starts_speech(self, frame: bytes, mostly_echo: bool, audible: bool) -> bool:
        sounds = audible and self._quick(frame) >= _SPEECH
        self._rising = self._rising + 1 if sounds and not mostly_echo else 0
        if self._wary:
            self._wary = _DOUBT if sounds else self._wary - 1
            return self._careful(frame) >= _SPEECH and self._rising >= _ONSET
        return self._rising >= _ONSET

    def _begin(self) -> _Stretch:
        self._rising = 0
        while len(self._unsent) > _PRE_ROLL:
            self._unsent.popleft()
        if len(self._unsent) == _PRE_ROLL and not self._wary:
            self._careful.reset()  # It has missed audio, and must catch up.
            for earlier in self._unsent:
                self._careful(earlier)
        follows_speech = len(self._unsent) < _PRE_ROLL - _TAIL
        return _Stretch(proof=_SPEECH if follows_speech else _CERTAIN)

    def _follow(self, stretch: _Stretch, frame: bytes, stands_out: bool) -> Iterator[SpeechEvent]:
        score = self._careful(frame)
        # The quick detector listens for a pitch, and so misses the "s" of "cats".
        is_consonant = stands_out and score >= _CERTAIN
        stretch.weigh(self._quick(frame) >= _SPEECH or is_consonant, score)
        if stretch.vouched:
            yield self._flush()
        if stretch.quiet >= _HANG_OVER:
            yield from self.cut_off(stretch.quiet * FRAME)
        elif stretch.doubted >= _DOUBT:
            self._wary = _DOUBT
            yield from self.cut_off(_DOUBT * FRAME)

    def _flush(self) -> SpeechAudio:
        voiced = SpeechAudio(b"".join(self._unsent))
        self._unsent.clear()
        return voiced

"""Head movement during a conversation: swaying with the voice, and following a face."""

from robot.neck import Neck
from speech.audio.pcm import level

_FULL_VOICE = 0.2  # The level of a stressed syllable.


class Sway:
    """A loudspeaker that moves the head. It gets the audio early, which offsets the servos' lag."""

    def __init__(self, neck: Neck) -> None:
        self._neck = neck

    def play(self, pcm: bytes) -> None:
        self._neck.speech_level(min(level(pcm) / _FULL_VOICE, 1.0))

    def clear(self) -> None:
        self._neck.speech_level(0.0)


def attend(neck: Neck, face: tuple[float, float] | None) -> None:
    """Turn toward a face. A simulated neck carries no camera, so it would chase one for ever."""
    if face and not neck.connection.simulator:
        neck.attend(*face)

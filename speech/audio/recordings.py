"""Reading and writing sound files."""

from pathlib import Path

import numpy as np
import soundfile

from common.errors import UsageError
from speech.audio.pcm import RATE, from_floats

LONGEST_RECORDING = 1800  # Seconds.


def read_recording(path: Path) -> bytes:
    """Return a WAV, FLAC, OGG or MP3 file, at any rate and with any channels, as robot PCM."""
    try:
        with path.open("rb") as file, soundfile.SoundFile(file) as sound:
            if sound.frames > LONGEST_RECORDING * sound.samplerate:
                raise UsageError(f"{path} is over {LONGEST_RECORDING // 60} minutes. Split it up.")
            samples, rate = sound.read(dtype="float32", always_2d=True), sound.samplerate
    except OSError as error:
        raise UsageError(f"Cannot read {path}: {error.strerror}. Check the path.") from None
    except soundfile.LibsndfileError:
        problem = "is not a recording that can be read" if path.stat().st_size else "is empty"
        raise UsageError(f"{path} {problem}. Use a WAV, FLAC, OGG or MP3 file.") from None
    if not samples.size:
        raise UsageError(f"{path} is empty: it holds no sound. Record it again.")
    return from_floats(np.nan_to_num(samples.mean(axis=1)), rate)


class Recorder:
    """A loudspeaker that writes a WAV file."""

    def __init__(self, path: Path) -> None:
        try:
            self._file = path.open("wb")
        except OSError as error:
            raise UsageError(f"Cannot write {path}: {error.strerror}. Check the path.") from None
        self._sound = soundfile.SoundFile(self._file, "w", RATE, 1, "PCM_16", format="WAV")

    def play(self, pcm: bytes) -> None:
        self._sound.buffer_write(pcm, "int16")

    def clear(self) -> None:
        """Nothing is held back, so there is nothing to drop."""

    def close(self) -> None:
        self._sound.close()
        self._file.close()

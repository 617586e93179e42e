"""Puts a voice in a noisy hall: a measured room's reverberation, and recorded crowd noise."""

import json
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from speech.audio.pcm import RATE, from_floats, to_floats
from speech.audio.recordings import read_recording

Samples = NDArray[np.float32]

_RT60 = (0.3, 0.4)  # Seconds.
_NOISE = 10 ** (-10 / 20)  # 10 dB under the voice.
_PEAK = 0.5
_FRAME = RATE // 50
_LEAD, _TAIL = 1.5, 1.0  # Seconds of noise alone, before and after.


def rows(index: Path) -> list[dict[str, str]]:
    return [json.loads(line) for line in index.read_text("utf-8-sig").splitlines() if line.strip()]


class Hall:
    """Reads noise.jsonl, with one {"file"} a line, and rir.jsonl, with {"file", "rt60_est"}."""

    def __init__(self, folder: Path) -> None:
        def samples(row: dict[str, str]) -> Samples:
            return to_floats(read_recording(folder / row["file"]))

        self._noises = [samples(row) for row in rows(folder / "noise.jsonl")]
        self._rooms = [(samples(row), float(row["rt60_est"])) for row in rows(folder / "rir.jsonl")]

    def mix(self, pcm: bytes, random: np.random.Generator) -> bytes:
        response, rt60 = self._rooms[random.integers(len(self._rooms))]
        response = _tapered(response, rt60, random.uniform(*_RT60))
        voice = np.convolve(to_floats(pcm), response)
        voice = np.pad(voice, (round(_LEAD * RATE), round(_TAIL * RATE)))
        noise = self._noises[random.integers(len(self._noises))]
        noise = np.resize(np.roll(noise, random.integers(len(noise))), len(voice))
        mixed = voice + noise * _NOISE * _speech_level(voice) / noise.std()
        return from_floats((mixed * _PEAK / np.abs(mixed).max()).astype(np.float32))


def _tapered(response: Samples, rt60: float, wanted: float) -> Samples:
    """Make the impulse response decay by 60 dB in `wanted` seconds, from its direct sound on."""
    response = response[np.abs(response).argmax() :][: round(wanted * RATE)]
    time = np.arange(len(response)) / RATE
    return np.asarray(response * 1e-3 ** (time * max(1 / wanted - 1 / rt60, 0)), np.float32)


def _speech_level(voice: NDArray[np.floating]) -> float:
    """The root mean square of the frames within 20 dB of the loudest."""
    powers = np.square(voice[: len(voice) // _FRAME * _FRAME]).reshape(-1, _FRAME).mean(axis=1)
    return float(np.sqrt(powers[powers > powers.max() / 100].mean()))

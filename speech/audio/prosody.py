"""Volume and speaking rate. They are applied to the samples, so they work with every voice."""

from collections.abc import AsyncIterable, AsyncIterator
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from speech.audio.pcm import SAMPLE_BYTES, from_floats, to_floats

STEPS = {"volume": range(-4, 3), "pace": range(-3, 3)}
_DECIBELS_A_STEP = 4
_RATE_A_STEP = 1.15
_HOP = 240  # Samples: 15 ms.
_SEARCH = 120  # Either way, which together spans the period of a deep voice.
_FADE = np.sin(np.linspace(0, np.pi / 2, _HOP, dtype=np.float32)) ** 2


@dataclass
class Prosody:
    """Steps up or down from the voice as it was synthesised."""

    volume: int = 0
    pace: int = 0

    def paced(self, audio: AsyncIterable[bytes]) -> AsyncIterable[bytes]:
        return _stretched(audio, _RATE_A_STEP**self.pace) if self.pace else audio

    def amplified(self, pcm: bytes) -> bytes:
        if not self.volume:
            return pcm
        samples = to_floats(pcm) * np.float32(10 ** (_DECIBELS_A_STEP * self.volume / 20))
        return from_floats(np.tanh(samples))  # Peaks are rounded off, not clipped.


async def _stretched(audio: AsyncIterable[bytes], rate: float) -> AsyncIterator[bytes]:
    """Keep the pitch: overlap short pieces, each taken where it best continues the last (WSOLA)."""
    samples: NDArray[np.float32] = np.zeros(0, np.float32)
    odd_byte, continuation, target = b"", 0, 0.0  # Sample positions.
    async for chunk in audio:
        pcm = odd_byte + chunk
        whole = len(pcm) - len(pcm) % SAMPLE_BYTES
        samples, odd_byte = np.append(samples, to_floats(pcm[:whole])), pcm[whole:]
        pieces = []
        while int(target) + _SEARCH + 2 * _HOP <= len(samples) >= continuation + _HOP:
            fading = samples[continuation : continuation + _HOP]
            first = max(int(target) - _SEARCH, 0)
            fits = np.correlate(samples[first : int(target) + _SEARCH + _HOP], fading)
            start = first + int(fits.argmax())
            pieces.append(fading * (1 - _FADE) + samples[start : start + _HOP] * _FADE)
            continuation, target = start + _HOP, target + _HOP * rate
        if pieces:
            yield from_floats(np.concatenate(pieces))
    yield from_floats(samples[continuation:])

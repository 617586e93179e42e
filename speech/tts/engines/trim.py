"""Evens out the silence that engines leave around a clause."""

import numpy as np
from numpy.typing import NDArray

from speech.audio.pcm import byte_count, from_floats

_AUDIBLE = 0.01  # Of full scale: -40 dB.
_LEAD = 0.01  # Seconds kept before the first audible sample, and after the last, so that soft
_DECAY = 0.04  # consonants survive.
GAP = 0.12  # Seconds of silence between one clause and the next.


def trimmed(samples: NDArray[np.float32], rate: int) -> bytes:
    """Return PCM with no leading silence, which would add latency, and a fixed gap at the end."""
    audible = np.flatnonzero(np.abs(samples) > _AUDIBLE)
    if not audible.size:
        return b""
    start, end = max(audible[0] - round(_LEAD * rate), 0), audible[-1] + round(_DECAY * rate)
    return from_floats(samples[start:end], rate) + bytes(byte_count(GAP))

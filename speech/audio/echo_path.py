"""A linear model of the path from the loudspeaker to the microphone."""

import numpy as np

from speech.audio.pcm import SAMPLE_BYTES, to_floats
from speech.vad.detectors import FRAME, FRAME_BYTES

_HOP = FRAME_BYTES // SAMPLE_BYTES
_PARTITIONS = round(0.5 / FRAME)
_PRIOR_VARIANCE = 0.01
_DRIFT = 0.1  # Process noise, as a share of a partition's power: the head moves.
_MARGIN = 2  # On the variance of the prediction.


class EchoPath:
    """A partitioned-block frequency-domain Kalman filter.

    It knows its own uncertainty in each band, so the echo of a sound that it has not learnt yet,
    such as the first "f" of a reply, is not taken for a second voice.
    """

    def __init__(self) -> None:
        shape = _PARTITIONS, _HOP + 1
        self._window = np.zeros(2 * _HOP, np.float32)
        self._played = np.zeros(shape, np.complex64)  # Spectra, the newest first.
        self._weights = np.zeros(shape, np.complex64)
        self._variance = np.full(shape, _PRIOR_VARIANCE, np.float32)
        self._noise = np.zeros(_HOP + 1, np.float32)

    def unexplained_level(self, captured: bytes, played: bytes) -> float:
        """Learn from one frame, and return the level in `captured` that echo cannot account for."""
        self._window = np.concatenate([self._window[_HOP:], to_floats(played)])
        self._played = np.roll(self._played, 1, axis=0)
        self._played[0] = np.fft.rfft(self._window)
        echo = np.fft.irfft((self._weights * self._played).sum(axis=0))[_HOP:]
        error = np.fft.rfft(np.pad(to_floats(captured) - echo, (_HOP, 0)))

        played_power, error_power = np.abs(self._played) ** 2, np.abs(error) ** 2
        uncertainty = (self._variance * played_power).sum(axis=0)
        self._noise = (self._noise + error_power) / 2
        gain = self._variance / (uncertainty + 2 * self._noise + 1e-6)
        taps = np.fft.irfft(self._weights + 2 * gain * self._played.conj() * error)
        self._weights[:] = np.fft.rfft(taps[:, :_HOP], 2 * _HOP)
        self._variance *= 1 - gain * played_power / 2
        self._variance += _DRIFT * (np.abs(self._weights) ** 2).mean(axis=1, keepdims=True)
        return float(np.sqrt(np.maximum(error_power - _MARGIN * uncertainty, 0).sum())) / _HOP

"""The log-mel spectrogram that Whisper was trained on."""

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view
from numpy.typing import NDArray

from speech.audio.pcm import RATE

_FRAME, _HOP, _BANDS = 400, 160, 80
FRAMES_PER_SECOND = RATE // _HOP


def _mel_filters() -> NDArray[np.float32]:
    """Triangles of equal area on Slaney's scale: linear to 1 kHz (15 mels), then logarithmic."""
    log_step = np.log(6.4) / 27
    mels = np.linspace(0, 15 + np.log(RATE / 2 / 1000) / log_step, _BANDS + 2)
    edges = np.where(mels < 15, mels * 1000 / 15, 1000 * np.exp((mels - 15) * log_step))
    hertz = np.fft.rfftfreq(_FRAME, 1 / RATE)
    triangles = [
        np.interp(hertz, corners, [0, 2 / (corners[2] - corners[0]), 0])
        for corners in sliding_window_view(edges, 3)
    ]
    return np.array(triangles, np.float32)


_FILTERS = _mel_filters()
_HANN = np.hanning(_FRAME + 1)[:-1].astype(np.float32)


def log_mel(samples: NDArray[np.float32], window: int) -> NDArray[np.float32]:
    """Return bands by frames, for `samples` followed by silence up to `window` seconds."""
    padded = np.pad(np.pad(samples, (0, _FRAME)), _FRAME // 2, "reflect")
    frames = sliding_window_view(padded, _FRAME)[::_HOP][: window * FRAMES_PER_SECOND]
    power = np.zeros((_BANDS, window * FRAMES_PER_SECOND), np.float32)
    power[:, : len(frames)] = _FILTERS @ (np.abs(np.fft.rfft(frames * _HANN)) ** 2).T
    level = np.log10(np.maximum(power, 1e-10))
    return np.asarray((np.maximum(level, level.max() - 8) + 4) / 4, np.float32)

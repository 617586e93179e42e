import numpy as np
import pytest
import soundfile

from common.errors import UsageError
from speech.audio.pcm import RATE, level, seconds, to_floats
from speech.audio.recordings import LONGEST_RECORDING, read_recording


@pytest.mark.parametrize(
    ("name", "rate", "channels"),
    [("a.wav", 8000, 1), ("a.flac", 96000, 2), ("a.ogg", 48000, 2), ("a.mp3", 44100, 2)],
)
def test_any_format_rate_and_channels_give_the_same_sound(tmp_path, name, rate, channels):
    wave = 0.5 * np.sin(2 * np.pi * 440 * np.arange(rate) / rate)
    soundfile.write(tmp_path / name, np.tile(wave[:, None], channels), rate)
    pcm = read_recording(tmp_path / name)
    spectrum = abs(np.fft.rfft(to_floats(pcm), RATE))
    assert seconds(len(pcm)) == pytest.approx(1, abs=0.06)
    assert (spectrum.argmax(), level(pcm)) == (440, pytest.approx(0.35, abs=0.03))


@pytest.mark.parametrize(
    ("make", "cause"),
    [
        (lambda path: None, "No such file"),
        (lambda path: path.mkdir(), "Is a directory"),
        (lambda path: path.touch(), "is empty"),
        (lambda path: path.write_text("not audio"), "Use a WAV"),
        (lambda path: soundfile.write(path, [], 8000), "holds no sound"),
        (lambda path: soundfile.write(path, np.zeros(LONGEST_RECORDING * 101), 100), "30 minutes"),
    ],
)
def test_a_bad_recording_is_refused_by_name_and_cause(tmp_path, make, cause):
    make(tmp_path / "talk.wav")
    with pytest.raises(UsageError, match=rf"talk\.wav.*{cause}"):
        read_recording(tmp_path / "talk.wav")

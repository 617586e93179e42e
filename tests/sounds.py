"""Sounds that are not speech, and ways to mix them."""

import numpy as np

from speech.audio.pcm import RATE, byte_count, from_floats, to_floats


def silence(seconds):
    return bytes(byte_count(seconds))


def tone(seconds, hertz=440):
    time = np.arange(round(seconds * RATE)) / RATE
    return from_floats((0.3 * np.cos(2 * np.pi * hertz * time)).astype(np.float32))


def hiss(seconds, loudness, seed=0):
    noise = np.random.default_rng(seed).normal(0, loudness, round(seconds * RATE))
    return from_floats(noise.astype(np.float32))


def fan_and_servos(seconds, seed=0):
    """A rumble and a mains hum, with bursts of a geared motor's whine."""
    random = np.random.default_rng(seed)
    time = np.arange(round(seconds * RATE)) / RATE
    sound = np.convolve(random.normal(0, 0.1, time.size), np.ones(24) / 24, "same")
    sound += 0.01 * np.sin(2 * np.pi * 100 * time)
    for start in np.arange(1, seconds - 2, 2.5):
        length, pitch = round(random.uniform(0.2, 1.5) * RATE), random.uniform(120, 500)
        ramp = np.sin(np.linspace(0, np.pi, length))
        phase = 2 * np.pi * np.cumsum(pitch * (0.6 + 0.4 * ramp)) / RATE
        whine = sum(np.sin(harmonic * phase) / harmonic for harmonic in range(1, 8))
        sound[round(start * RATE) :][:length] += 0.06 * ramp * whine
    return from_floats(sound.astype(np.float32))


def cough(seed=0):
    burst = np.random.default_rng(seed).normal(0, 0.3, RATE // 4)
    return from_floats((burst * np.exp(-np.linspace(0, 5, burst.size))).astype(np.float32))


def mix(*parts):
    """Add up `(pcm, starts_at, gain)` parts."""
    total = np.zeros(max(len(pcm) // 2 + round(at * RATE) for pcm, at, _ in parts), np.float32)
    for pcm, at, gain in parts:
        total[round(at * RATE) :][: len(pcm) // 2] += gain * to_floats(pcm)
    return from_floats(total)


def reverberant(pcm, seed=0, rt60=0.4):
    """`pcm` at the same power after a room: a direct path, then noise that decays by 60 dB."""
    time = np.arange(round(rt60 * RATE)) / RATE
    response = np.random.default_rng(seed).normal(0, 0.05, time.size) * 10 ** (-3 * time / rt60)
    response[0] = 1
    response /= np.linalg.norm(response)
    return from_floats(np.convolve(to_floats(pcm), response).astype(np.float32))

"""The caller's loudspeaker: audio queues and sounds in real time. Times are in seconds."""

import math
from dataclasses import dataclass

import numpy as np

from benchmarks.reply.utterance import AUDIBLE
from speech.audio.pcm import RATE, to_floats

_ONE_SOUND = 0.05  # A shorter silence does not end a sound.
_TAIL = RATE // 200


@dataclass
class Sound:
    start: float
    end: float


class Loudspeaker:
    def __init__(self) -> None:
        self.sounds: list[Sound] = []  # Those still queued too.
        self.dropouts: list[Sound] = []  # The queue ran dry in mid-clause.
        self.empty_at = -math.inf
        self._mid_clause = False

    def play(self, pcm: bytes, now: float) -> None:
        samples = to_floats(pcm)
        if self._mid_clause and now > self.empty_at:
            self.dropouts.append(Sound(self.empty_at, now))
        start = max(now, self.empty_at)
        self.empty_at = start + samples.size / RATE
        self._mid_clause = bool(samples[-_TAIL:].std() > AUDIBLE)  # A whole clause dies away.
        audible = np.flatnonzero(np.abs(samples) > AUDIBLE)
        for run in np.split(audible, np.flatnonzero(np.diff(audible) > _ONE_SOUND * RATE) + 1):
            if run.size:
                self._add(Sound(start + int(run[0]) / RATE, start + int(run[-1] + 1) / RATE))

    def clear(self, now: float) -> None:
        self.sounds = [Sound(s.start, min(s.end, now)) for s in self.sounds if s.start < now]
        self.empty_at, self._mid_clause = min(self.empty_at, now), False

    def during(self, start: float, end: float = math.inf) -> list[Sound]:
        return [sound for sound in self.sounds if sound.start < end and sound.end > start]

    def onset_after(self, time: float) -> float | None:
        return next((sound.start for sound in self.sounds if sound.start >= time), None)

    def _add(self, sound: Sound) -> None:
        if self.sounds and sound.start - self.sounds[-1].end < _ONE_SOUND:
            self.sounds[-1].end = sound.end
        else:
            self.sounds.append(sound)

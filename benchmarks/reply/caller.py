"""Someone on `/ws/audio`, with a microphone that never stops. Times are `time.monotonic()`."""

import asyncio
import json
import time
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

import numpy as np
from scipy.signal import lfilter
from websockets.asyncio.client import ClientConnection

from benchmarks.reply.loudspeaker import Loudspeaker
from benchmarks.reply.tape import Tape
from benchmarks.reply.utterance import Samples, Utterance
from speech.audio.pcm import RATE, from_floats

FRAME = RATE // 50
_QUIET_ROOM, _NOISY_ROOM = 0.001, 0.018  # 40 and 15 dB below the speaker.
_RUMBLE = 0.9  # The pole that tilts white noise towards a fan's.

Event = dict[str, Any]


@dataclass(frozen=True)
class Speech:
    """When an utterance was audible."""

    start: float
    end: float
    pauses: list[tuple[float, float]]


class Caller:
    def __init__(self, socket: ClientConnection, tape: Tape, seed: int) -> None:
        self.loudspeaker = Loudspeaker()
        self.events: list[Event] = []  # Each with the time `at` which it came.
        self.lateness: list[float] = []  # Of each frame. A busy machine shows here.
        self.noisy = False
        self._socket, self._tape = socket, tape
        self._random = np.random.default_rng(seed)
        self._rumble = np.zeros(1)
        self._to_say = np.zeros(0, np.float32)
        self._began = time.monotonic()

    async def say(self, utterance: Utterance) -> Speech:
        at = self._tape.length
        self._tape.words += [word.moved(at) for word in utterance.words]
        self._to_say = utterance.samples
        await until(lambda: not self._to_say.size, utterance.samples.size / RATE + 10)
        pauses = [(self._time(at + start), self._time(at + end)) for start, end in utterance.pauses]
        return Speech(self._time(at), self._time(at + utterance.samples.size), pauses)

    async def stream(self) -> None:
        """Send each frame when its last sample has been made, as a microphone does."""
        while True:
            voice, self._to_say = self._to_say[:FRAME], self._to_say[FRAME:]
            frame = np.pad(voice, (0, FRAME - voice.size)) + self._noise()
            self._tape.append(frame)
            due = self._time(self._tape.length)
            await asyncio.sleep(due - time.monotonic())
            await self._socket.send(from_floats(frame))
            self.lateness.append(time.monotonic() - due)

    async def listen(self) -> None:
        while True:
            message = await self._socket.recv()
            now = time.monotonic()
            if isinstance(message, bytes):
                self.loudspeaker.play(message, now)
            elif (event := json.loads(message))["type"] == "clear":
                self.loudspeaker.clear(now)
            else:
                self.events.append(event | {"at": now})

    def _time(self, position: int) -> float:
        return self._began + position / RATE

    def _noise(self) -> Samples:
        white = self._random.normal(0, _NOISY_ROOM if self.noisy else _QUIET_ROOM, FRAME)
        noise, self._rumble = lfilter(
            [(1 - _RUMBLE**2) ** 0.5], [1, -_RUMBLE], white, zi=self._rumble
        )
        return np.asarray(noise, np.float32)


async def until(condition: Callable[[], object], patience: float) -> bool:
    """Nothing is timed by this, so it may look seldom and leave the cores to the product."""
    deadline = time.monotonic() + patience
    while not (met := bool(condition())) and time.monotonic() < deadline:  # noqa: ASYNC110
        await asyncio.sleep(0.025)
    return met

"""Paced playback to every loudspeaker, with pause, resume and the current position."""

import asyncio
from typing import Protocol

from speech.audio.pcm import byte_count, seconds

_CHUNK = 0.04
_LEAD = 0.24  # Seconds buffered in loudspeakers, to ride out a busy loop or a slow network.


class Loudspeaker(Protocol):
    """An audio output. Neither method may block."""

    def play(self, pcm: bytes) -> None: ...

    def clear(self) -> None:
        """Drop what has not sounded yet."""


class Player:
    """Plays PCM in real time, unless it is unpaced. Positions count bytes since it was made."""

    def __init__(self, *, paced: bool = True) -> None:
        self.loudspeakers: set[Loudspeaker] = set()
        self.written = 0
        self.paced = paced
        self._loop = asyncio.get_running_loop()
        self._audio = bytearray()  # Ends at `written`, and holds all that has not sounded.
        self._sent = 0
        self._quiet_at = -float("inf")  # When the loudspeakers run out of what was sent.
        self._timer: asyncio.TimerHandle | None = None
        self._pauses = 0
        self._drained = asyncio.Event()
        self._drained.set()

    @property
    def paused(self) -> bool:
        return self._pauses > 0

    @property
    def sounded(self) -> int:
        return self._sent - byte_count(max(self._quiet_at - self._loop.time(), 0))

    @property
    def quiet_for(self) -> float:
        """Seconds since the last sound; negative while it sounds."""
        return self._loop.time() - self._quiet_at

    def write(self, pcm: bytes) -> None:
        self._audio += pcm
        self.written += len(pcm)
        self._drained.clear()
        self._pump()

    def pause(self) -> None:
        """Stop the sound at once, until each pause has had its `resume`."""
        self._pauses += 1
        self._rewind()

    def resume(self) -> None:
        self._pauses -= 1
        self._pump()

    def clear(self) -> None:
        self._rewind()
        self._audio.clear()
        self.written = self._sent
        self._drained.set()

    async def drained(self) -> None:
        await self._drained.wait()

    def _rewind(self) -> None:
        if self.quiet_for < 0:
            self._sent, self._quiet_at = self.sounded, self._loop.time()
            for loudspeaker in self.loudspeakers:
                loudspeaker.clear()

    def _pump(self) -> None:
        if self._timer:
            self._timer.cancel()
        while not self.paused and self._sent < self.written and -self.quiet_for < _LEAD:
            start = len(self._audio) - (self.written - self._sent)
            chunk = bytes(self._audio[start : start + byte_count(_CHUNK)])
            self._sent += len(chunk)
            if self.paced:
                self._quiet_at = max(self._quiet_at, self._loop.time()) + seconds(len(chunk))
            for loudspeaker in self.loudspeakers:
                loudspeaker.play(chunk)
        unplayed = self.written - self.sounded
        del self._audio[: max(len(self._audio) - unplayed, 0)]
        if not unplayed:
            self._drained.set()
        elif not self.paused:
            self._timer = self._loop.call_later(min(_CHUNK, seconds(unplayed)), self._pump)

"""Plays one reply clause by clause, and tracks how much of it has been spoken."""

import asyncio
import re
from collections.abc import Callable
from dataclasses import dataclass

import numpy as np

from common.language import Lang
from common.prefetch import PrefetchedStream
from common.text import CJK
from speech.audio.pcm import SAMPLE_BYTES, byte_count
from speech.audio.player import Player
from speech.text.clauses import join
from speech.tts.voice import Voice

_AUDIBLE = 64  # Of 32768.
_WORD = re.compile(rf"[{CJK}]\W*|[^\s{CJK}]+\s*")


@dataclass
class _Clause:
    text: str
    start: int  # Positions of the player.
    end: int | None = None  # None while its audio is still coming.

    def spoken_text(self, sounded: int) -> str:
        """The words played up to the position `sounded`, assuming an even pace."""
        if self.end is not None and sounded >= self.end:
            return self.text
        words = _WORD.findall(self.text)
        length = byte_count(0.4 * len(words)) if self.end is None else self.end - self.start
        count = len(words) * max(sounded - self.start, 0) // max(length, 1)
        return "".join(words[: min(count, len(words) - 1)]).rstrip()


class Reply:
    def __init__(
        self, voice: Voice, player: Player, lang: Lang, on_sound: Callable[[], None]
    ) -> None:
        self._voice, self._player, self.lang, self._on_sound = voice, player, lang, on_sound
        self._clauses: list[_Clause] = []
        self._tasks: list[asyncio.Task[None]] = []
        self._clip: PrefetchedStream[bytes] | None = None
        self._silence = b""

    @property
    def spoken_text(self) -> str:
        sounded = self._player.sounded
        return join([text for c in self._clauses if (text := c.spoken_text(sounded))], self.lang)

    @property
    def is_speaking(self) -> bool:
        """It has begun to sound, and has more to say."""
        unfinished = self._player.sounded < self._player.written or self._clip is not None
        return bool(self._clauses) and unfinished

    @property
    def is_unfinished(self) -> bool:
        """It has more to say, whether or not it has begun to sound."""
        return self.is_speaking or not all(task.done() or task.cancelling() for task in self._tasks)

    def add(self, clause: str) -> None:
        """Queue a clause. It is synthesised while the one before it plays."""
        previous = self._tasks[-1] if self._tasks else None
        self._tasks.append(asyncio.create_task(self._play(clause, previous)))
        self._tasks[-1].add_done_callback(lambda task: task.cancelled() or task.exception())

    async def finished(self) -> None:
        """Wait until all that was added has sounded. Raises if it could not be synthesised."""
        if self._tasks:
            await asyncio.shield(self._tasks[-1])
        await self._player.drained()

    def stop(self) -> None:
        for task in self._tasks:
            task.cancel()
        if self._clip:
            self._clip.cancel()
        self._player.clear()

    async def _play(self, text: str, previous: asyncio.Task[None] | None) -> None:
        if previous:
            await previous
        self._clip = self._voice.clip(text, self.lang)
        clause = None
        try:
            prosody = self._voice.prosody
            async for pcm in prosody.paced(self._clip):
                if sound := self._trim_silence(pcm):
                    if clause is None:
                        self._clauses.append(clause := _Clause(text, self._player.written))
                    self._player.write(prosody.amplified(sound))
                    self._on_sound()
        finally:
            self._clip = None
        if clause:
            clause.end = self._player.written

    def _trim_silence(self, pcm: bytes) -> bytes:
        """Hold silence back until sound follows it, so that a reply ends with its last word."""
        pcm = self._silence + pcm
        samples = np.frombuffer(pcm, np.int16, len(pcm) // SAMPLE_BYTES)
        audible = np.flatnonzero((samples > _AUDIBLE) | (samples < -_AUDIBLE)) * SAMPLE_BYTES
        end = int(audible[-1]) + SAMPLE_BYTES if audible.size else 0
        start = int(audible[0]) if audible.size and not self._clauses else 0
        self._silence = pcm[end:]
        return pcm[start:end]

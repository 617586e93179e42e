"""Streaming recognition with Paraformer."""

import asyncio
from collections.abc import Awaitable, Callable
from contextlib import suppress
from dataclasses import dataclass, field
from functools import partial
from typing import TYPE_CHECKING

from common.errors import ServiceError
from common.health import Health
from common.language import Lang, language_of
from common.retry import Retry
from conf.cloud_speech import CloudSpeechSettings
from conf.keys import Keys
from speech.audio.pcm import byte_count, seconds
from speech.dashscope.job import Job, Sentence
from speech.dashscope.pool import Pool
from speech.text.clauses import join

if TYPE_CHECKING:
    from speech.dashscope.connection import DashScopeConnection

_FRAME = byte_count(0.02)  # Small, because the wait for a partial is part of the reply time.
_LARGEST_FRAME = byte_count(0.1)
_FULL_STOPS = ".。"


class DashScopeRecognizer:
    def __init__(self, settings: CloudSpeechSettings, keys: Keys, retry: Retry) -> None:
        self._job = Job(settings.dashscope.asr_model)
        self._pool = Pool(settings, keys, spares=1)
        self._retry = retry
        self._stall = settings.dashscope.task_idle_limit / 2

    def begin(self, lang: Lang, on_partial: Callable[[str], None]) -> "_Turn":
        return _Turn(self._transcribe, lang, on_partial)

    def health(self) -> Health:
        return Health(f"{self._job.model}, on DashScope", self._pool.fault)

    async def start(self) -> None:
        await self._pool.start(self._job)

    async def aclose(self) -> None:
        await self._pool.aclose()

    async def _transcribe(self, stretch: "_Stretch", on_words: Callable[[], None]) -> None:
        await self._retry.call(partial(self._attempt, stretch, on_words))

    async def _attempt(self, stretch: "_Stretch", on_words: Callable[[], None]) -> None:
        if not stretch.audio:  # The turn was dropped.
            return
        finals: list[str] = []
        async with self._pool.task(self._job) as link:
            sender = asyncio.create_task(self._send(stretch, link))
            try:
                async for result in link.results():
                    if isinstance(result, Sentence):
                        stretch.sentences = [*finals, result.text]
                        finals = stretch.sentences if result.final else finals
                        on_words()
            finally:
                sender.cancel()

    async def _send(self, stretch: "_Stretch", link: "DashScopeConnection") -> None:
        """Send the stretch from its start, as it grows."""
        sent = 0
        while sent < len(stretch.audio) or not stretch.ended:
            if sent >= len(stretch.audio):
                # If the audio stops with no word from the caller, finish before the service fails.
                if not await stretch.changes_within(self._stall):
                    stretch.end()
                continue
            is_short = len(stretch.audio) - sent < _FRAME and not stretch.ended
            if is_short and await stretch.changes_within(seconds(_FRAME)):
                continue
            frame = bytes(stretch.audio[sent : sent + _LARGEST_FRAME])
            sent += len(frame)
            await link.send(frame)
        await link.finish()


@dataclass
class _Stretch:
    """Speech up to a `settle`. Only finishing a task forces a final, so each has its own."""

    audio: bytearray = field(default_factory=bytearray)
    sentences: list[str] = field(default_factory=list)
    ended: bool = False
    changed: asyncio.Event = field(default_factory=asyncio.Event)

    def end(self) -> None:
        self.ended = True
        self.changed.set()

    async def changes_within(self, duration: float) -> bool:
        self.changed.clear()
        with suppress(TimeoutError):
            async with asyncio.timeout(duration):
                await self.changed.wait()
        return self.changed.is_set()


_Transcribe = Callable[[_Stretch, Callable[[], None]], Awaitable[None]]


class _Turn:
    def __init__(
        self, transcribe: _Transcribe, lang: Lang, on_partial: Callable[[str], None]
    ) -> None:
        self._transcribe, self._lang, self._on_partial = transcribe, lang, on_partial
        self._stretches: list[_Stretch] = []
        self._work: asyncio.Task[ServiceError | None] | None = None
        self._reported = ""
        self._closed = False

    def feed(self, pcm: bytes) -> None:
        if self._closed or not pcm:
            return
        if not self._stretches or self._stretches[-1].ended:
            self._stretches.append(_Stretch())
            self._work = asyncio.create_task(self._follow(self._work, self._stretches[-1]))
        self._stretches[-1].audio += pcm
        self._stretches[-1].changed.set()

    async def settle(self) -> str:
        so_far = list(self._stretches)
        if self._work:
            so_far[-1].end()
            if error := await asyncio.shield(self._work):
                raise error
        return self._words(so_far)

    async def is_sure(self) -> bool:
        return True  # Paraformer's results carry no confidence in their words.

    def close(self) -> None:
        self._closed = True
        for stretch in self._stretches:  # The task still runs to its end, which saves its socket.
            stretch.audio.clear()
            stretch.end()

    async def _follow(
        self, earlier: asyncio.Task[ServiceError | None] | None, stretch: _Stretch
    ) -> ServiceError | None:
        """The error is returned, since nobody may ever settle this turn to collect it."""
        if earlier and (failure := await earlier):
            return failure
        try:
            await self._transcribe(stretch, self._report)
        except ServiceError as error:
            return error
        return None

    def _report(self) -> None:
        words = self._words(self._stretches).rstrip(_FULL_STOPS)
        if words != self._reported and not self._closed:
            self._reported = words
            self._on_partial(words)

    def _words(self, stretches: list[_Stretch]) -> str:
        lang = language_of("".join(s for each in stretches for s in each.sentences), self._lang)
        texts = [text for each in stretches if (text := join(each.sentences, lang))]
        # The service ends every task with a full stop, though the speaker only paused.
        return join([*(text.rstrip(_FULL_STOPS) for text in texts[:-1]), *texts[-1:]], lang)

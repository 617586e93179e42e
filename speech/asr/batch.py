"""Adapts a back end that only transcribes whole recordings to the `Recognition` interface."""

import asyncio
from collections.abc import Awaitable, Callable
from dataclasses import dataclass


@dataclass(frozen=True)
class Transcript:
    text: str
    sure: bool = True  # False if the scores that came with the text cast doubt on it.
    verify: Callable[[], Awaitable[bool]] | None = None  # A slower check, run only on request.


class BatchRecognition:
    """Keeps the turn's audio, and transcribes all of it whenever there is more."""

    def __init__(self, transcribe: Callable[[bytes], Awaitable[Transcript]]) -> None:
        self._transcribe = transcribe
        self._audio = bytearray()
        self._transcribed = 0  # How many bytes `_transcript` accounts for.
        self._transcript = Transcript("")
        self._decoding = asyncio.Lock()

    def feed(self, pcm: bytes) -> None:
        self._audio += pcm

    async def finalize(self) -> str:
        # Awaited in the caller's own task, so that cancelling it withdraws the work too.
        async with self._decoding:
            if len(self._audio) > self._transcribed:
                audio = bytes(self._audio)
                self._transcript = await self._transcribe(audio)
                self._transcribed = len(audio)
            return self._transcript.text

    async def is_sure(self) -> bool:
        transcript = self._transcript
        return transcript.sure and (transcript.verify is None or await transcript.verify())

    def close(self) -> None:
        self._audio.clear()

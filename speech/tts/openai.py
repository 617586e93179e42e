"""Synthesis by an OpenAI-compatible server."""

from collections.abc import AsyncGenerator
from contextlib import aclosing
from functools import partial

import numpy as np
import soxr

from common.health import Health
from common.language import Lang
from common.retry import Retry
from conf.cloud_speech import CloudSpeechSettings
from conf.keys import Keys
from speech.audio.pcm import RATE, from_floats, to_floats
from speech.openai_audio import SPEECH_RATE, OpenAiAudio
from speech.tts.samples import whole_samples


class OpenAiSynthesizer:
    def __init__(self, settings: CloudSpeechSettings, keys: Keys, retry: Retry) -> None:
        self._settings = settings.openai
        self._server = OpenAiAudio(settings, keys)
        self._retry = retry

    def speak(self, clause: str, lang: Lang) -> AsyncGenerator[bytes, None]:
        return self._retry.stream(partial(self._attempt, clause))

    def voice(self, lang: Lang) -> str:
        settings = self._settings
        return f"{settings.base_url or 'openai'}/{settings.tts_model}/{settings.voice}"

    def expect_speech(self) -> None:
        """The HTTP client opens connections as it needs them."""

    def health(self) -> Health:
        backend = f"{self._settings.tts_model}, on an OpenAI-compatible server"
        return Health(backend, self._server.fault)

    async def start(self) -> None:
        await self._server.start()

    async def aclose(self) -> None:
        await self._server.aclose()

    async def _attempt(self, clause: str) -> AsyncGenerator[bytes, None]:
        resampler = soxr.ResampleStream(SPEECH_RATE, RATE, 1)
        async with aclosing(self._server.speech(clause)) as chunks:
            async for chunk in whole_samples(chunks):
                if pcm := from_floats(resampler.resample_chunk(to_floats(chunk))):
                    yield pcm
        if pcm := from_floats(resampler.resample_chunk(np.zeros(0, np.float32), last=True)):
            yield pcm

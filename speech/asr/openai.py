"""Recognition by an OpenAI-compatible server, one whole turn at a time."""

import io
import wave
from collections.abc import Callable
from functools import partial

from common.health import Health
from common.language import Lang
from common.retry import Retry
from conf.cloud_speech import CloudSpeechSettings
from conf.keys import Keys
from speech.asr.batch import BatchRecognition, Transcript
from speech.audio.pcm import RATE, SAMPLE_BYTES, byte_count
from speech.openai_audio import OpenAiAudio

_SHORTEST = byte_count(0.1)  # OpenAI refuses less.


class OpenAiRecognizer:
    def __init__(self, settings: CloudSpeechSettings, keys: Keys, retry: Retry) -> None:
        self._model = settings.openai.asr_model
        self._server = OpenAiAudio(settings, keys)
        self._retry = retry

    def begin(self, lang: Lang, on_partial: Callable[[str], None]) -> BatchRecognition:
        # The server takes a language as an order and not a hint, so it is left to detect one.
        return BatchRecognition(self._transcribe)

    def health(self) -> Health:
        return Health(f"{self._model}, on an OpenAI-compatible server", self._server.fault)

    async def start(self) -> None:
        await self._server.start()

    async def aclose(self) -> None:
        await self._server.aclose()

    async def _transcribe(self, pcm: bytes) -> Transcript:
        file = io.BytesIO()
        with wave.open(file, "wb") as wav:
            wav.setparams((1, SAMPLE_BYTES, RATE, 0, "NONE", ""))
            wav.writeframes(pcm.ljust(_SHORTEST, b"\0"))
        return await self._retry.call(partial(self._server.transcribe, file.getvalue()))

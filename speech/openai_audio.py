"""The audio endpoints of OpenAI, and of servers that imitate them."""

import asyncio
from collections.abc import AsyncGenerator, Iterator
from contextlib import contextmanager, suppress
from functools import partial
from http import HTTPStatus
from typing import TYPE_CHECKING

from common.errors import ContentRefusedError, PassingError, ServiceError, UsageError
from common.service_errors import CloudService, KeyRefusedError
from conf.cloud_speech import CloudSpeechSettings
from conf.keys import Keys
from speech.asr import openai_scores
from speech.asr.batch import Transcript

if TYPE_CHECKING:
    from openai import AsyncOpenAI

SPEECH_RATE = 24_000  # The only rate at which the endpoint gives PCM.
_BAD_OPTION = {400, 415, 422, 500, 501}  # How servers answer an option that they do not know.
_SERVER = CloudService("the speech server", "OPENAI_API_KEY", "cloud_speech.openai")


class OpenAiAudio:
    _client: "AsyncOpenAI | None" = None

    def __init__(self, settings: CloudSpeechSettings, keys: Keys) -> None:
        self.fault: str | None = None  # Why the last request failed, if it did.
        self._settings, self._timeout, self._keys = settings.openai, settings.patience, keys
        self._scoring = openai_scores.request_options(settings.openai.asr_model)

    async def start(self) -> None:
        """Prove the key, where the server lists its models. One that is down can wait."""
        self._client = await asyncio.to_thread(self._load)
        try:
            with self._request() as client:
                await client.get("/models", cast_to=bytes)
        except KeyRefusedError:
            raise
        except PassingError:
            pass
        except ServiceError:
            self.fault = None

    async def transcribe(self, wav: bytes) -> Transcript:
        with self._request() as client:
            answer = await self._transcription(client, wav)
            if not isinstance(text := getattr(answer, "text", None), str):
                raise PassingError("The speech server sent no transcript. Check its address.")
            return Transcript(text.strip(), sure=openai_scores.is_sure(answer))

    async def speech(self, text: str) -> AsyncGenerator[bytes, None]:
        settings = self._settings
        with self._request() as client:
            async with client.audio.speech.with_streaming_response.create(
                model=settings.tts_model, voice=settings.voice, input=text, response_format="pcm"
            ) as response:
                # A hotspot's login page, or MP3, would be played as loud noise.
                kind = response.headers.get("content-type", "")
                if any(word in kind for word in ("text/", "json", "mpeg")):
                    raise ServiceError("The speech server sent no PCM. Check its address.")
                async for chunk in response.iter_bytes():
                    yield chunk

    async def aclose(self) -> None:
        if self._client:
            await self._client.close()

    async def _transcription(self, client: "AsyncOpenAI", wav: bytes) -> object:
        """Ask for scores too, unless the server has shown that it takes only a plain request."""
        from openai import APIStatusError

        create = partial(
            client.audio.transcriptions.create,
            model=self._settings.asr_model,
            file=("speech.wav", wav, "audio/wav"),
        )
        try:
            return await create(**self._scoring)
        except APIStatusError as error:
            if not self._scoring or error.status_code not in _BAD_OPTION:
                raise
            if error.status_code >= HTTPStatus.INTERNAL_SERVER_ERROR:  # It may have been chance.
                with suppress(APIStatusError):
                    return await create(**self._scoring)
            answer = await create()
            if error.status_code < HTTPStatus.INTERNAL_SERVER_ERROR:
                self._scoring = {}
            return answer

    def _load(self) -> "AsyncOpenAI":
        # A key goes only to the address that it was set for.
        key = None if self._settings.base_url else self._keys.openai_api_key
        url = self._settings.base_url or self._keys.openai_base_url
        if not key and not url:
            raise UsageError(
                "OpenAI speech needs OPENAI_API_KEY, or an address in cloud_speech.openai.base_url."
            )

        from openai import AsyncOpenAI

        client = AsyncOpenAI(
            api_key=key.get_secret_value().strip() if key else "none",
            base_url=url,
            timeout=self._timeout,
            max_retries=0,
        )
        _ = client.audio.transcriptions, client.audio.speech  # They are imported at first use.
        return client

    @contextmanager
    def _request(self) -> Iterator["AsyncOpenAI"]:
        if self._client is None:
            raise ServiceError("OpenAI speech is not running.")
        try:
            yield self._client
        except Exception as error:  # A broken stream raises the HTTP library's own errors.
            fault = error if isinstance(error, ServiceError) else _explain(error)
            self.fault = None if isinstance(fault, ContentRefusedError) else str(fault)
            raise fault from None
        self.fault = None


def _explain(error: Exception) -> ServiceError:
    if status := getattr(error, "status_code", None):
        return _SERVER.refusal(status, getattr(error, "code", ""))
    return _SERVER.unreachable()

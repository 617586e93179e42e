"""Chooses the model and the language for each turn, and keeps the work off the event loop."""

import asyncio
import logging
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from typing import TYPE_CHECKING, TypeVar

from common.health import Health
from common.language import Lang
from common.model_store import ModelStore, ModelUnavailableError
from conf.device_speech import DeviceSpeechSettings, WhisperSize
from speech.asr.base import Recognition
from speech.asr.batch import BatchRecognition, Transcript
from speech.asr.whisper import rules
from speech.audio.pcm import seconds
from speech.loading import Loader

if TYPE_CHECKING:
    from speech.asr.whisper.model import WhisperModel

log = logging.getLogger(__name__)

Result = TypeVar("Result")

_PATIENCE = 8  # Seconds: enough to load a model from disk, but nobody waits for a download.


class WhisperRecognizer:
    def __init__(
        self, settings: DeviceSpeechSettings, store: ModelStore, lang: Lang = "en"
    ) -> None:
        self._settings = settings
        self._first = self._size_for(lang)
        self._models = Loader(partial(_load, store=store))
        self._due: dict[WhisperSize, float] = {}  # When to stop waiting for each model.
        self._fault: str | None = None
        self._worker = ThreadPoolExecutor(1, "asr")

    def begin(self, lang: Lang, on_partial: Callable[[str], None]) -> Recognition:
        return BatchRecognition(partial(self.transcribe, hint=lang))

    async def transcribe(self, pcm: bytes, hint: Lang) -> Transcript:
        """Return the words in a recording, which are "" if there are none."""
        heard = [await self._hear(piece, hint) for piece in rules.pieces(pcm)]
        if len(heard) == 1:
            return heard[0]
        # A yes from somewhere in over half a minute of sound is no clear answer.
        return Transcript(" ".join(each.text for each in heard if each.text), sure=False)

    def health(self) -> Health:
        return Health(f"Whisper {self._first}, on the device", self._fault)

    async def start(self) -> None:
        await self._models.get(self._first)

    async def aclose(self) -> None:
        self._worker.shutdown(wait=False, cancel_futures=True)

    async def _hear(self, pcm: bytes, hint: Lang) -> Transcript:
        duration = seconds(len(pcm))
        window, limit = rules.window_for(duration), rules.token_limit(duration)
        model = await self._model_for(hint)
        encoded = await self._step(model.encode, pcm, window)
        lang = rules.choose_language(await self._step(model.languages, encoded), hint, duration)
        # Any model hears English well, so only the other languages are worth a second encoding.
        if lang != "en" and (better := await self._model_for(lang)) is not model:
            model, encoded = better, await self._step(better.encode, pcm, window)
        heard = await self._step(model.decode, encoded, lang, limit)
        if heard.is_loop and not heard.is_noise and window < rules.FULL_WINDOW:
            encoded = await self._step(model.encode, pcm, rules.FULL_WINDOW)
            heard = await self._step(model.decode, encoded, lang, limit)
        return Transcript(heard.words, verify=partial(self._step, model.is_sure, encoded, heard))

    async def _step(self, work: Callable[..., Result], *args: object) -> Result:
        """Each step is a job of its own, so a cancelled turn stops after the one in hand."""
        return await asyncio.get_running_loop().run_in_executor(self._worker, work, *args)

    async def _model_for(self, lang: Lang) -> "WhisperModel":
        """Return the language's own model, or the starting one for as long as that is missing."""
        size = self._size_for(lang)
        due = self._due.setdefault(size, asyncio.get_running_loop().time() + _PATIENCE)
        try:
            async with asyncio.timeout_at(due):
                return await self._models.get(size)
        except TimeoutError:
            log.info("Whisper %s is not ready yet.", size)
        except ModelUnavailableError as error:
            self._fault = str(error)
        return await self._models.get(self._first)

    def _size_for(self, lang: Lang) -> WhisperSize:
        return self._settings.whisper if lang == "en" else self._settings.whisper_zh_ja


def _load(size: WhisperSize, store: ModelStore) -> "WhisperModel":
    from speech.asr.whisper.model import WhisperModel  # A robot on the cloud may never need it.

    return WhisperModel(size, store)

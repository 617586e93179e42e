"""ASR and TTS back ends whose cloud connections close during sleep."""

from collections.abc import AsyncGenerator, Callable
from typing import Generic

from common.health import Health
from common.language import Lang
from conf.keys import Keys
from conf.settings import Settings
from speech.asr.base import Recognition, Recognizer
from speech.backends import chosen, make_recognizer, make_synthesizer
from speech.failover import B
from speech.tts.base import Synthesizer
from speech.tts.device import DeviceSynthesizer


class _Suspendable(Generic[B]):
    """Sleep replaces a cloud back end with an unstarted one, so no socket or timer is left."""

    def __init__(self, make: Callable[[], B], in_cloud: bool) -> None:
        self._make, self._in_cloud = make, in_cloud
        self._backend = make()
        self._is_closed = in_cloud

    async def start(self) -> None:
        try:
            await self._backend.start()
        finally:
            self._is_closed = False

    async def sleep(self) -> None:
        if not self._is_closed and self._in_cloud:
            self._is_closed, ended, self._backend = True, self._backend, self._make()
            await ended.aclose()

    def health(self) -> Health:
        return self._backend.health()

    async def aclose(self) -> None:
        await self._backend.aclose()


class GatedRecognizer(_Suspendable[Recognizer]):
    def __init__(self, settings: Settings, keys: Keys, on_fallback: Callable[[], None]) -> None:
        in_cloud = chosen(settings.cloud_speech.asr, keys) != "device"
        super().__init__(lambda: make_recognizer(settings, keys, on_fallback), in_cloud)

    def begin(self, lang: Lang, on_partial: Callable[[str], None]) -> Recognition:
        return self._backend.begin(lang, on_partial)


class GatedSynthesizer(_Suspendable[Synthesizer]):
    """During sleep it speaks with the on-device voice, as a reminder needs."""

    def __init__(self, settings: Settings, keys: Keys, on_fallback: Callable[[], None]) -> None:
        in_cloud = chosen(settings.cloud_speech.tts, keys) != "device"
        super().__init__(lambda: make_synthesizer(settings, keys, on_fallback), in_cloud)
        self._device = DeviceSynthesizer(settings.device_speech, settings.models, is_fallback=True)

    def speak(self, clause: str, lang: Lang) -> AsyncGenerator[bytes, None]:
        return self._current().speak(clause, lang)

    def voice(self, lang: Lang) -> str:
        return self._current().voice(lang)

    def expect_speech(self) -> None:
        self._current().expect_speech()

    async def aclose(self) -> None:
        await self._device.aclose()
        await super().aclose()

    def _current(self) -> Synthesizer:
        return self._device if self._is_closed else self._backend

"""The recogniser and the synthesiser, as a robot with a name and a bedtime needs them."""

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


class _Line(Generic[B]):
    """A back end that can hang up. Closing it whole leaves no socket, timer or probe behind."""

    def __init__(self, make: Callable[[], B], in_cloud: bool) -> None:
        self._make, self._in_cloud = make, in_cloud
        self._backend = make()
        self._hung_up = in_cloud

    async def start(self) -> None:
        try:
            await self._backend.start()
        finally:
            self._hung_up = False

    async def sleep(self) -> None:
        if not self._hung_up and self._in_cloud:
            self._hung_up, ended, self._backend = True, self._backend, self._make()
            await ended.aclose()

    def health(self) -> Health:
        return self._backend.health()

    async def aclose(self) -> None:
        await self._backend.aclose()


class GatedRecognizer(_Line[Recognizer]):
    def __init__(self, settings: Settings, keys: Keys, on_fallback: Callable[[], None]) -> None:
        in_cloud = chosen(settings.cloud_speech.asr, keys) != "device"
        super().__init__(lambda: make_recognizer(settings, keys, on_fallback), in_cloud)
        self.edit: Callable[[str, bool], str]  # Of each transcript, given whether it is final.

    def begin(self, lang: Lang, on_partial: Callable[[str], None]) -> Recognition:
        turn = self._backend.begin(lang, lambda text: on_partial(self.edit(text, False)))
        return _Edited(turn, self.edit)


class _Edited:
    def __init__(self, turn: Recognition, edit: Callable[[str, bool], str]) -> None:
        self._turn, self._edit = turn, edit

    def feed(self, pcm: bytes) -> None:
        self._turn.feed(pcm)

    async def settle(self) -> str:
        return self._edit(await self._turn.settle(), True)

    async def is_sure(self) -> bool:
        return await self._turn.is_sure()

    def close(self) -> None:
        self._turn.close()


class GatedSynthesizer(_Line[Synthesizer]):
    """What must be said during sleep, such as a reminder, is said by the device."""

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
        return self._device if self._hung_up else self._backend

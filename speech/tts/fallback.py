"""Synthesis in the cloud, finished on the device when the cloud fails."""

from collections.abc import AsyncGenerator, Callable
from contextlib import aclosing

from common.errors import ServiceError
from common.health import Health
from common.language import Lang
from conf.cloud_speech import CloudSpeechSettings
from speech.failover import Failover
from speech.tts.base import Synthesizer


class FallbackSynthesizer:
    def __init__(
        self,
        cloud: Synthesizer,
        device: Synthesizer,
        settings: CloudSpeechSettings,
        on_fallback: Callable[[], None],
    ) -> None:
        self._failover = Failover(cloud, device, settings, on_fallback, self._probe)
        self._failed_lang: Lang = "en"

    async def speak(self, clause: str, lang: Lang) -> AsyncGenerator[bytes, None]:
        """A clause that breaks off is said again from its start, so that no word is lost."""
        failover = self._failover
        if not failover.outage:
            try:
                async with aclosing(failover.cloud.speak(clause, lang)) as audio:
                    while True:
                        async with failover.patience():
                            pcm = await anext(audio, None)
                        if pcm is None:
                            return
                        yield pcm
            except ServiceError as error:
                self._failed_lang = lang
                failover.cloud_failed(error)
        device = await failover.loaded_device()
        async with aclosing(device.speak(clause, lang)) as audio:
            async for pcm in audio:
                yield pcm

    def voice(self, lang: Lang) -> str:
        return self._current().voice(lang)

    def expect_speech(self) -> None:
        self._current().expect_speech()

    def health(self) -> Health:
        return self._failover.health()

    async def start(self) -> None:
        await self._failover.cloud.start()

    async def aclose(self) -> None:
        await self._failover.aclose()

    def _current(self) -> Synthesizer:
        return self._failover.device if self._failover.outage else self._failover.cloud

    async def _probe(self) -> None:
        async with aclosing(self._failover.cloud.speak("OK", self._failed_lang)) as audio:
            async for _ in audio:
                pass

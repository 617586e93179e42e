"""Recognition in the cloud, finished on the device when the cloud fails."""

from collections.abc import Callable
from contextlib import closing

from common.errors import ServiceError
from common.language import Lang
from speech.asr.base import Recognition, Recognizer
from speech.audio.pcm import byte_count
from speech.failover import Failover


class FallbackRecognizer(Failover[Recognizer]):
    def begin(self, lang: Lang, on_partial: Callable[[str], None]) -> Recognition:
        return _FallbackRecognition(self, lang, on_partial)

    async def _probe(self) -> None:
        with closing(self.cloud.begin("en", lambda _: None)) as turn:
            turn.feed(bytes(byte_count(0.5)))  # Digital silence, never audio from the room.
            await turn.finalize()


class _FallbackRecognition:
    """One user turn. It keeps the audio, so that the device can transcribe it from the start."""

    def __init__(
        self, failover: Failover[Recognizer], lang: Lang, on_partial: Callable[[str], None]
    ) -> None:
        self._failover, self._lang, self._on_partial = failover, lang, on_partial
        self._audio = bytearray()
        self._cloud = None if failover.outage else failover.cloud.begin(lang, on_partial)
        self._device: Recognition | None = None

    def feed(self, pcm: bytes) -> None:
        self._audio += pcm
        if turn := self._cloud or self._device:
            turn.feed(pcm)

    async def finalize(self) -> str:
        if cloud := self._cloud:
            try:
                async with self._failover.cloud_timeout():
                    return await cloud.finalize()
            except ServiceError as error:
                cloud.close()
                self._cloud = None
                self._failover.cloud_failed(error)
        device = await self._failover.loaded_device()
        if self._device is None:
            self._device = device.begin(self._lang, self._on_partial)
            self._device.feed(bytes(self._audio))
        return await self._device.finalize()

    async def is_sure(self) -> bool:
        turn = self._cloud or self._device
        return turn is not None and await turn.is_sure()

    def close(self) -> None:
        self._audio.clear()
        if turn := self._cloud or self._device:
            turn.close()

"""Opens the robot's own microphone and loudspeaker, checks them, and reopens them when lost."""

import asyncio
import logging
import time
from contextlib import suppress

from common.health import Health
from conf.audio import AudioSettings
from runtime.audio.microphone import Microphone
from speech.audio.devices import NoDeviceError, SoundCard
from speech.audio.player import Player

# Seconds.
_CHECK_EVERY = 1.0
_STALLED_AFTER = 2.0
_DEAD_AFTER = 3.5  # Any real microphone hisses, so this many of exact zeros is a fault.
_RETRY_EVERY = 3.0
_LOOK_FOR_ONE_EVERY = 30.0
_CLOSE_WITHIN = 0.5
log = logging.getLogger(__name__)


class AudioDevices:
    """A device that is lost is opened again by name, and no other is ever put in its place."""

    def __init__(self, settings: AudioSettings, microphone: Microphone, player: Player) -> None:
        self._microphone, self._player = microphone, player
        self._card = SoundCard(asyncio.get_running_loop(), self._hear, microphone.segmenter.played)
        source = None if settings.device == "auto" else settings.device
        self._names = source, settings.speaker or source
        self._fault: str | None = None
        self._heard_at = self._sound_at = 0.0

    @property
    def is_open(self) -> bool:
        return self._card in self._player.loudspeakers

    def health(self) -> Health:
        if not any(self._names):
            return Health("no sound device")
        devices = " and ".join(filter(None, dict.fromkeys(self._names)))
        return Health(f"{devices}, with {self._microphone.segmenter.name}", self._fault)

    async def open(self) -> None:
        try:
            self._names = await asyncio.to_thread(self._card.open, *self._names)
        except NoDeviceError as error:
            self._note(str(error) if any(self._names) else None)
        else:
            self._heard_at = self._sound_at = time.monotonic()
            self._player.loudspeakers.add(self._card)

    async def aclose(self) -> None:
        with suppress(TimeoutError):  # ALSA can hang on a lost device, and the head has to park.
            await asyncio.wait_for(self._close(), _CLOSE_WITHIN)

    async def run(self) -> None:
        while True:
            if self.is_open:
                await asyncio.sleep(_CHECK_EVERY)
                await self._check()
            else:
                await asyncio.sleep(_RETRY_EVERY if any(self._names) else _LOOK_FOR_ONE_EVERY)
                await self.open()

    async def _close(self) -> None:
        self._player.loudspeakers.discard(self._card)
        await asyncio.to_thread(self._card.close)

    async def _check(self) -> None:
        now = time.monotonic()
        if now - self._heard_at > _STALLED_AFTER or not self._card.playing:
            self._note("The sound device has stopped. Check its cable.")
            await self._close()
        elif now - self._sound_at > _DEAD_AFTER:
            self._note("The microphone gives only zeros. Unmute it, or set audio.device.")
        else:
            self._note(None)

    def _hear(self, pcm: bytes) -> None:
        self._heard_at = time.monotonic()
        if pcm.strip(b"\0"):
            self._sound_at = self._heard_at
        self._microphone.hear(pcm)

    def _note(self, fault: str | None) -> None:
        if fault and fault != self._fault:
            log.warning("%s", fault)
        self._fault = fault

"""The answer agent: in the cloud when a model is set and well, else on the device."""

import asyncio
import logging
import time
from collections.abc import Callable
from contextlib import aclosing
from typing import TYPE_CHECKING

from agents.answer.device import DeviceChat
from agents.answer.prompt import AnswerPrompt, AnswerStream
from agents.llm.endpoint import Endpoint, endpoint
from common.errors import ContentRefusedError, PassingError, ServiceError
from common.health import Health
from conf.keys import Keys
from conf.phrases import phrase
from conf.settings import Settings
from dialog_state.types.history import History

if TYPE_CHECKING:
    from agents.answer.cloud import CloudChat

log = logging.getLogger(__name__)

_FULL_TRY_EVERY = 60.0  # Seconds. Without it, a model that is merely slow would never return.


class AnswerAgent:
    def __init__(self, settings: Settings, keys: Keys, on_fallback: Callable[[], None]) -> None:
        self._settings = settings
        self._on_fallback = on_fallback
        self._endpoint = endpoint(settings.llm, keys)
        self._cloud: CloudChat | None = None
        has_device = settings.llm.device_model != "none"
        self._device = DeviceChat(settings.llm, settings.models) if has_device else None
        self._outage: str | None = None
        self._next_full_try = 0.0

    async def start(self) -> None:
        """Raises `ServiceError` for a key that the service refuses."""
        if self._endpoint:
            self._cloud = await asyncio.to_thread(self._open_cloud, self._endpoint)
            await self._cloud.model.check_key()

    def preload(self) -> None:
        """Get the on-device model ready in the background. Otherwise the first chat does."""
        if self._device and self._endpoint:
            self._device.download()
        elif self._device:
            self._device.load()

    def expect_reply(self) -> None:
        if self._cloud:
            self._cloud.model.warm()

    def health(self) -> Health:
        if self._endpoint:
            return Health(self._endpoint.name, self._outage)
        return self._device.health() if self._device else Health("set phrases only")

    async def reply(self, cue: AnswerPrompt) -> AnswerStream:
        """Yield clauses, then calls. Nothing is done or remembered, so it may be dropped at will.

        It yields nothing if no model is fit to answer. Raises `ContentRefusedError` for refused
        words, and `ServiceError` if no model is left.
        """
        if self._cloud:
            begun = False
            try:
                async with aclosing(self._from_cloud(self._cloud, cue)) as items:
                    async for item in items:
                        begun, self._outage = True, None
                        yield item
            except ContentRefusedError:
                raise
            except ServiceError as error:
                if begun:  # To answer afresh would say things twice.
                    log.warning("%s", error)
                    yield phrase("chat.cut_off", cue.lang)
                    return
                self._note_outage(error)
                if not self._device:
                    raise
            else:
                return
        if self._device and self._device.is_safe(cue):
            async with aclosing(self._device.reply(cue)) as items:
                async for item in items:
                    yield item

    async def summarise(self, history: History) -> str | None:
        """The on-device model reads too little to have a use for one. Raises `ServiceError`."""
        return await self._cloud.summarise(history) if self._cloud and not self._outage else None

    async def aclose(self) -> None:
        if self._cloud:
            await self._cloud.model.aclose()
        if self._device:
            await self._device.aclose()

    def _open_cloud(self, endpoint: Endpoint) -> "CloudChat":
        from agents.answer.cloud import CloudChat  # agentscope and openai take seconds to import.

        return CloudChat(endpoint, self._settings.llm)

    def _from_cloud(self, cloud: "CloudChat", cue: AnswerPrompt) -> AnswerStream:
        if not (self._outage and self._device):
            reply = self._settings.retry.stream(lambda: cloud.reply(cue))
            if not self._device:
                return reply
            # Else a silent model would be waited out once for each retry.
            too_slow = "The language model did not answer in time. Check it and the connection."
            return _starting_within(self._settings.llm.timeout, reply, too_slow)
        if time.monotonic() < self._next_full_try:
            return _starting_within(
                self._settings.llm.outage_timeout, cloud.reply(cue), self._outage
            )
        self._next_full_try = time.monotonic() + _FULL_TRY_EVERY
        return cloud.reply(cue)

    def _note_outage(self, error: ServiceError) -> None:
        is_new, self._outage = not self._outage, str(error)
        if is_new:
            log.error("%s", error)
            self._next_full_try = time.monotonic() + _FULL_TRY_EVERY
            if self._device:
                self._on_fallback()


async def _starting_within(seconds: float, reply: AnswerStream, fault: str) -> AnswerStream:
    async with aclosing(reply):
        try:
            async with asyncio.timeout(seconds):
                first = await anext(reply)
        except TimeoutError:
            raise PassingError(fault) from None
        yield first
        async for item in reply:
            yield item

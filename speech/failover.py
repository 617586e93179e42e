"""What the two fallbacks share: noticing an outage, waking the device, and going back."""

import asyncio
import logging
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager, suppress
from typing import Generic, Protocol, TypeVar

from common.errors import ContentRefusedError, PassingError, RobotdError, ServiceError
from common.health import Component, Health
from conf.cloud_speech import CloudSpeechSettings

log = logging.getLogger(__name__)


class Backend(Component, Protocol):
    async def start(self) -> None: ...

    async def aclose(self) -> None: ...


B = TypeVar("B", bound=Backend)


class Failover(Generic[B]):
    def __init__(
        self,
        cloud: B,
        device: B,
        settings: CloudSpeechSettings,
        on_fallback: Callable[[], None],
        probe: Callable[[], Awaitable[None]],
    ) -> None:
        """`probe` asks the cloud for a small piece of real work."""
        self.cloud, self.device = cloud, device
        self.outage: str | None = None  # Its cause.
        self._settings, self._on_fallback, self._probe = settings, on_fallback, probe
        self._loading: asyncio.Task[str | None] | None = None
        self._probing: asyncio.Task[None] | None = None

    @asynccontextmanager
    async def patience(self) -> AsyncIterator[None]:
        """Bound a wait for the cloud, however many retries it holds."""
        try:
            async with asyncio.timeout(self._settings.patience):
                yield
        except TimeoutError:
            raise PassingError("The cloud did not answer in time. Check the network.") from None

    def cloud_failed(self, error: ServiceError) -> None:
        if self.outage or isinstance(error, ContentRefusedError):
            return
        log.warning("Falling back to the device. %s", error)
        self.outage = str(error)
        self._probing = asyncio.create_task(self._await_recovery())
        self._on_fallback()

    async def loaded_device(self) -> B:
        """Load at first need, to save memory. An interruption does not waste the work."""
        if self._loading is None or self._device_fault():
            self._loading = asyncio.create_task(self._load())
        if fault := await asyncio.shield(self._loading):
            raise ServiceError(fault)
        return self.device

    def health(self) -> Health:
        if not self.outage:
            return self.cloud.health()
        device = self.device.health()
        state = self._device_fault() or device.fault or "The device stands in until it is back."
        return Health(device.backend, f"{self.outage} {state}")

    async def aclose(self) -> None:
        tasks = [task for task in (self._loading, self._probing) if task]
        for task in tasks:
            task.cancel()
        await asyncio.gather(*tasks, return_exceptions=True)
        await asyncio.gather(self.cloud.aclose(), self.device.aclose())

    def _device_fault(self) -> str | None:
        loading = self._loading
        return loading.result() if loading and loading.done() and not loading.cancelled() else None

    async def _load(self) -> str | None:
        try:
            await self.device.start()
        except RobotdError as error:
            return str(error)
        return None

    async def _await_recovery(self) -> None:
        while self.outage:
            await asyncio.sleep(self._settings.recheck)
            with suppress(ServiceError):
                async with self.patience():
                    await self._probe()
                self.outage = None
        log.info("Back on %s.", self.cloud.health().backend)

"""An asyncio interface to one DashScope socket. Nothing blocks, and every wait has a timeout."""

import asyncio
from collections.abc import AsyncGenerator, Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from functools import partial

from common.background import in_background
from common.errors import ServiceError, TransientError
from conf.cloud_speech import DashScopeSettings
from speech.dashscope import sdk
from speech.dashscope.job import Job, Result

# Fractions of the service's idle limit: a replacement opens at one, and takes over by the other.
_RENEW, _EXPIRE = 0.8, 0.95


class DashScopeConnection:
    def __init__(self, account: sdk.Account, settings: DashScopeSettings) -> None:
        self.job: Job | None = None  # What the running task does, if there is one.
        self.renew_at = self.expires_at = 0.0
        self._settings = settings
        self._socket = sdk.Socket(account)
        self._loop = asyncio.get_running_loop()
        self._writer = ThreadPoolExecutor(1, "dashscope")
        self._results: asyncio.Queue[Result | ServiceError | None] = asyncio.Queue()
        self._watchdog: asyncio.TimerHandle | None = None
        self._fault: ServiceError | None = None

    @property
    def usable(self) -> bool:
        return not (self._fault or self._socket.closed) and self._loop.time() < self.expires_at

    async def connect(self) -> None:
        await self._call(self._socket.connect, self._settings.connect_timeout)
        self._set_expiry(self._settings.socket_idle_limit)

    async def start(self, job: Job) -> None:
        self.job = job
        await self._call(partial(self._socket.start, job), self._settings.timeout)
        self._set_expiry(self._settings.task_idle_limit)
        in_background(self._read, "dashscope-results")

    async def send(self, data: bytes | str) -> None:
        """A failure is raised by `results`."""
        await self._write(partial(self._socket.send, data))

    async def finish(self) -> None:
        """End the input, and from now on time out if no result arrives."""
        self._arm_watchdog()
        await self._write(self._socket.finish)

    async def results(self) -> AsyncGenerator[Result, None]:
        while (item := await self._results.get()) is not None:
            if isinstance(item, ServiceError):
                raise item
            yield item
        self.job = None

    def close(self, fault: ServiceError | None = None) -> None:
        if self._fault:
            return
        self._fault = fault or TransientError("The connection to DashScope was closed.")
        self._results.put_nowait(self._fault)
        self._disarm_watchdog()
        self._socket.abort()  # One system call, which frees the writer if it is stuck.
        self._writer.submit(self._socket.close)
        self._writer.shutdown(wait=False)

    async def _call(self, step: Callable[[], None], seconds: float) -> None:
        try:
            async with asyncio.timeout(seconds):  # Python 3.11's `wait_for` can swallow a cancel.
                await self._loop.run_in_executor(self._writer, step)
        except TimeoutError:
            raise sdk.SERVICE.too_slow() from None
        except Exception as error:
            raise sdk.explain(error) from None

    async def _write(self, step: Callable[[], None]) -> None:
        if self._fault:
            return
        try:
            await self._call(step, self._settings.timeout)
        except ServiceError:
            # If the task has failed, the reader is about to say why: a better reason than ours.
            self._socket.abort()

    def _read(self) -> None:
        with suppress(RuntimeError):  # The loop may have ended first.
            try:
                for result in self._socket.results():
                    self._loop.call_soon_threadsafe(self._deliver, result)
                self._loop.call_soon_threadsafe(self._deliver, None)
            except Exception as error:
                self._loop.call_soon_threadsafe(self.close, sdk.explain(error))

    def _deliver(self, result: Result | None) -> None:
        self._results.put_nowait(result)
        if result is None:
            self._disarm_watchdog()
            self._set_expiry(self._settings.socket_idle_limit)
        elif self._watchdog:
            self._arm_watchdog()

    def _arm_watchdog(self) -> None:
        self._disarm_watchdog()
        fault = sdk.SERVICE.too_slow()
        self._watchdog = self._loop.call_later(self._settings.timeout, self.close, fault)

    def _disarm_watchdog(self) -> None:
        if self._watchdog:
            self._watchdog.cancel()
            self._watchdog = None

    def _set_expiry(self, limit: float) -> None:
        now = self._loop.time()
        self.renew_at, self.expires_at = now + limit * _RENEW, now + limit * _EXPIRE

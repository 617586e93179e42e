"""One socket as the event loop sees it: nothing blocks, and every wait has a deadline."""

import asyncio
import threading
from collections.abc import AsyncGenerator, Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from functools import partial

from common.errors import PassingError, ServiceError
from conf.cloud_speech import DashScopeSettings
from speech.dashscope import sdk
from speech.dashscope.job import Job, Result

# Shares of the service's idle limit: a replacement is begun at one, and takes over by the other.
_RENEW, _EXPIRE = 0.8, 0.95
_TOO_SLOW = "DashScope did not answer in time. Check the network."


class DashScopeConnection:
    def __init__(self, account: sdk.Account, settings: DashScopeSettings) -> None:
        self.job: Job | None = None  # What the running task does, if there is one.
        self.renew_at = self.expires_at = 0.0
        self._settings = settings
        self._socket = sdk.Socket(account)
        self._loop = asyncio.get_running_loop()
        self._writer = ThreadPoolExecutor(1, "dashscope")
        self._inbox: asyncio.Queue[Result | ServiceError | None] = asyncio.Queue()
        self._watchdog: asyncio.TimerHandle | None = None
        self._fault: ServiceError | None = None

    @property
    def usable(self) -> bool:
        return not (self._fault or self._socket.closed) and self._loop.time() < self.expires_at

    async def connect(self) -> None:
        await self._call(self._socket.connect, self._settings.connect_timeout)
        self._rest(self._settings.socket_idle_limit)

    async def start(self, job: Job) -> None:
        self.job = job
        await self._call(partial(self._socket.start, job), self._settings.timeout)
        self._rest(self._settings.task_idle_limit)
        threading.Thread(target=self._read, name="dashscope-results", daemon=True).start()

    async def send(self, data: bytes | str) -> None:
        """A failure is raised by `results`."""
        await self._write(partial(self._socket.send, data))

    async def finish(self) -> None:
        """End the input. A task may be quiet until now, but from here on it owes results."""
        self._watch()
        await self._write(self._socket.finish)

    async def results(self) -> AsyncGenerator[Result, None]:
        while (item := await self._inbox.get()) is not None:
            if isinstance(item, ServiceError):
                raise item
            yield item
        self.job = None

    def close(self, fault: ServiceError | None = None) -> None:
        if self._fault:
            return
        self._fault = fault or PassingError("The link to DashScope was closed.")
        self._inbox.put_nowait(self._fault)
        self._unwatch()
        self._socket.abort()  # One system call, which frees the writer if it is stuck.
        self._writer.submit(self._socket.close)
        self._writer.shutdown(wait=False)

    async def _call(self, step: Callable[[], None], seconds: float) -> None:
        try:
            async with asyncio.timeout(seconds):  # Python 3.11's `wait_for` can swallow a cancel.
                await self._loop.run_in_executor(self._writer, step)
        except TimeoutError:
            raise PassingError(_TOO_SLOW) from None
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
        self._inbox.put_nowait(result)
        if result is None:
            self._unwatch()
            self._rest(self._settings.socket_idle_limit)
        elif self._watchdog:
            self._watch()

    def _watch(self) -> None:
        self._unwatch()
        fault = PassingError(_TOO_SLOW)
        self._watchdog = self._loop.call_later(self._settings.timeout, self.close, fault)

    def _unwatch(self) -> None:
        if self._watchdog:
            self._watchdog.cancel()
            self._watchdog = None

    def _rest(self, limit: float) -> None:
        now = self._loop.time()
        self.renew_at, self.expires_at = now + limit * _RENEW, now + limit * _EXPIRE

"""Keeps sockets open, and tasks started, before they are needed."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from functools import partial
from typing import TYPE_CHECKING
from urllib.parse import urlsplit

from common.errors import ContentRefusedError, PassingError, ServiceError, UsageError
from conf.cloud_speech import CloudSpeechSettings
from conf.keys import Keys
from speech.dashscope.job import Job

if TYPE_CHECKING:
    from collections.abc import Callable

    from speech.dashscope.connection import DashScopeConnection

_MOST_SOCKETS = 4  # Beyond these, one is opened only for a caller that is waiting.


class Pool:
    _new_link: "Callable[[], DashScopeConnection]"

    def __init__(self, settings: CloudSpeechSettings, keys: Keys, spares: int) -> None:
        self.fault: str | None = None  # Why the last task or connection failed, if it did.
        self._settings, self._keys, self._spares = settings, keys, spares
        self._ready: list[DashScopeConnection] = []
        self._coming: set[asyncio.Task[ServiceError | None]] = set()
        self._lent: set[DashScopeConnection] = set()
        self._expected: Job | None = None
        self._expected_until = self._resting_until = 0.0
        self._timer: asyncio.TimerHandle | None = None
        self._open = False

    async def start(self, job: Job) -> None:
        """Start a task, which proves the key and the model. A cloud that is down can wait."""
        await asyncio.to_thread(self._load)
        error = await self._make_ready(None, job)
        if error and not isinstance(error, PassingError):
            raise error
        self._open = True
        self._tend()

    def expect(self, job: Job) -> None:
        """Keep tasks started for long enough to cover the user's turn and a slow answer."""
        self._expected = job
        self._expected_until = _now() + self._settings.dashscope.socket_idle_limit
        self._tend()

    @asynccontextmanager
    async def task(self, job: Job) -> AsyncIterator["DashScopeConnection"]:
        """Lend a link with a started task."""
        link = await self._take(job)
        try:
            if link.job is None:
                await link.start(job)
            yield link
            self.fault = None
        except ServiceError as error:
            self.fault = None if isinstance(error, ContentRefusedError) else str(error)
            raise
        finally:
            self._lent.discard(link)
            # Audio frames carry no task id, so an unfinished task could leak into the next one.
            if link.job or not self._open:
                link.close()
            else:
                self._ready.append(link)
            self._tend()

    async def aclose(self) -> None:
        self._open = False
        if self._timer:
            self._timer.cancel()
        for task in self._coming:
            task.cancel()
        await asyncio.gather(*self._coming, return_exceptions=True)
        for link in [*self._ready, *self._lent]:
            link.close()

    def _load(self) -> None:
        key, url = self._keys.dashscope_api_key, self._keys.dashscope_websocket_base_url
        if key is None:
            raise UsageError("DashScope speech needs a key. Set DASHSCOPE_API_KEY.")
        if url and urlsplit(url).scheme not in ("ws", "wss"):
            raise UsageError("DASHSCOPE_WEBSOCKET_BASE_URL must begin with wss:// or ws://.")

        from speech.dashscope.connection import DashScopeConnection
        from speech.dashscope.sdk import Account

        settings = self._settings.dashscope
        account = Account(key.get_secret_value().strip(), url, settings.connect_timeout)
        self._new_link = partial(DashScopeConnection, account, settings)

    async def _take(self, job: Job) -> "DashScopeConnection":
        error = None
        while self._open:
            if fitting := [each for each in self._ready if each.usable and each.job in (job, None)]:
                link = max(fitting, key=lambda each: each.job == job)
                self._ready.remove(link)
                self._lent.add(link)
                self._tend()
                return link
            if error:
                raise error
            if not self._coming:
                self._bring(None, None)
            done, _ = await asyncio.wait(self._coming, return_when=asyncio.FIRST_COMPLETED)
            error = next((t.result() for t in done if not t.cancelled() and t.result()), None)
        raise ServiceError("DashScope speech is not running.")

    def _tend(self) -> None:
        """Drop what has expired, begin what is missing, and sleep until that can change."""
        if not self._open:
            return
        now = _now()
        for link in [each for each in self._ready if not each.usable]:
            self._ready.remove(link)
            link.close()
        if now >= self._resting_until:
            self._top_up(now)
        times = [at for link in self._ready for at in (link.renew_at, link.expires_at)]
        if self._timer:
            self._timer.cancel()
        if ahead := [at for at in (*times, self._resting_until) if at > now]:
            self._timer = asyncio.get_running_loop().call_at(min(ahead), self._tend)

    def _top_up(self, now: float) -> None:
        fresh = [link for link in self._ready if now < link.renew_at]
        if now >= self._expected_until:
            for _ in range(self._spares - len(fresh) - len(self._lent) - len(self._coming)):
                self._bring(None, None)
            return
        free = [link for link in fresh if link.job is None]
        started = sum(link.job == self._expected for link in fresh)
        wanted = min(self._spares, _MOST_SOCKETS - len(self._lent))
        for _ in range(wanted - started - len(self._coming)):
            self._bring(free.pop() if free else None, self._expected)

    def _bring(self, link: "DashScopeConnection | None", job: Job | None) -> None:
        def arrived(task: asyncio.Task[ServiceError | None]) -> None:
            self._coming.discard(task)
            if link and task.cancelled():  # Perhaps before it had begun.
                link.close()
            self._tend()

        if link:
            self._ready.remove(link)
        task = asyncio.create_task(self._make_ready(link, job))
        task.add_done_callback(arrived)
        self._coming.add(task)

    async def _make_ready(
        self, connected: "DashScopeConnection | None", job: Job | None
    ) -> ServiceError | None:
        link = connected or self._new_link()
        try:
            if not connected:
                await link.connect()
            if job:
                await link.start(job)
        except ServiceError as error:
            link.close()
            if not connected:  # An old socket may just have been closed for idling.
                self.fault, self._resting_until = str(error), _now() + self._settings.recheck
                return error
            return None
        except asyncio.CancelledError:
            link.close()
            raise
        self.fault, self._resting_until = None, 0.0
        self._ready.append(link)
        return None


def _now() -> float:
    return asyncio.get_running_loop().time()

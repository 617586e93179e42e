"""Runs the background jobs, and restarts any that fails."""

import asyncio
import logging
import time
from collections.abc import Awaitable, Callable

from common.health import Health
from common.retry import Backoff

_FIRST_DELAY, _LONGEST_DELAY = 0.1, 30.0  # Seconds before a job that failed is started again.
log = logging.getLogger(__name__)


class Supervisor:
    def __init__(self) -> None:
        self._jobs: set[asyncio.Task[None]] = set()
        self._down: set[str] = set()

    def run(self, name: str, job: Callable[[], Awaitable[None]]) -> None:
        """Run `job` until it returns. Whenever it raises, it starts again, with back-off."""
        self._jobs.add(task := asyncio.create_task(self._keep_running(name, job), name=name))
        task.add_done_callback(self._jobs.discard)

    def health(self) -> Health:
        down = " and ".join(sorted(self._down))
        fault = f"The {down} failed, and will start again. See robotd.log." if down else None
        return Health("supervised", fault)

    async def aclose(self) -> None:
        for job in self._jobs:
            job.cancel()
        await asyncio.gather(*self._jobs, return_exceptions=True)

    async def _keep_running(self, name: str, job: Callable[[], Awaitable[None]]) -> None:
        backoff = Backoff(_FIRST_DELAY, _LONGEST_DELAY)
        while True:
            began = time.monotonic()
            try:
                return await job()
            except Exception:
                log.exception("The %s failed", name)
            if time.monotonic() - began > _LONGEST_DELAY:
                backoff.reset()
            self._down.add(name)
            await asyncio.sleep(backoff.next_delay())
            self._down.discard(name)

"""Real sleep: the head parked, the camera closed, every line hung up, and a restart no alarm."""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from pathlib import Path
from typing import Protocol

from common.errors import RobotdError
from common.event_bus import EventBus
from robot.neck import Neck

log = logging.getLogger(__name__)

Job = Callable[[], Awaitable[object]]


class Sleeper(Protocol):
    async def start(self) -> None: ...

    async def sleep(self) -> None:
        """Stop until the next `start`."""


class Sleep:
    def __init__(self, data_dir: Path, neck: Neck, feed: EventBus) -> None:
        self._marker, self._neck, self._feed = data_dir / "asleep", neck, feed
        self.asleep = self._marker.exists()
        self.remembers = False  # Only the process in charge of the data folder leaves a mark.
        self.fault: str | None = None
        self._sleepers: list[Sleeper] = []
        self._put_off: list[Job] = []
        self._changing = asyncio.Lock()

    async def start_neck(self) -> None:
        await self._neck.start()
        if self.asleep:
            await self._neck.sleep()

    async def keep(self, sleeper: Sleeper) -> None:
        """Have a part run whenever the robot is awake."""
        self._sleepers.append(sleeper)
        if not self.asleep:
            await sleeper.start()

    async def once_awake(self, job: Job) -> None:
        """Do it now, or else as part of waking."""
        if self.asleep:
            self._put_off.append(job)
        else:
            await job()

    async def while_awake(self, job: Job) -> None:
        """Run `job` to its end. Sleep cancels it, and waking starts it afresh."""
        while True:
            await self._until(asleep=False)
            work = asyncio.ensure_future(job())
            bedtime = asyncio.ensure_future(self._until(asleep=True))
            try:
                await asyncio.wait([work, bedtime], return_when=asyncio.FIRST_COMPLETED)
                if work.done():
                    work.result()
                    return
            finally:
                work.cancel()
                bedtime.cancel()

    async def begin(self, last_words: Job) -> None:
        """Stop listening at once, and close everything after `last_words`."""
        async with self._changing:
            if self.asleep:
                return
            self._note(asleep=True)
            await last_words()
            await asyncio.gather(self._neck.sleep(), *(each.sleep() for each in self._sleepers))

    async def end(self) -> None:
        async with self._changing:
            if not self.asleep:
                return
            self._neck.wake()
            jobs, self._put_off = [*self._put_off, *(each.start for each in self._sleepers)], []
            await asyncio.gather(*map(_attempt, jobs))
            self._note(asleep=False)

    async def _until(self, asleep: bool) -> None:
        with self._feed.watch(backlog=1) as news:
            while self.asleep != asleep:
                await news.get()

    def _note(self, asleep: bool) -> None:
        self.asleep, self.fault = asleep, None
        self._feed.publish("attention", asleep=asleep)
        log.info("Asleep." if asleep else "Awake.")
        try:
            if self.remembers and asleep:
                self._marker.touch()
            elif self.remembers:
                self._marker.unlink(missing_ok=True)
        except OSError as error:
            self.fault = f"A restart would undo this: {self._marker}: {error.strerror}."
            log.error("%s", self.fault)


async def _attempt(job: Job) -> None:
    """What would have stopped the robot from starting must not stop it from waking."""
    try:
        await job()
    except RobotdError as error:
        log.error("%s", error)

"""Exponential back-off and the retry policy. The client libraries' own retries are disabled."""

import asyncio
import logging
import random
from collections.abc import AsyncGenerator, Awaitable, Callable
from contextlib import aclosing
from typing import TypeVar

from pydantic import Field

from common.errors import TransientError
from common.section import Section

T = TypeVar("T")
log = logging.getLogger(__name__)


class Backoff:
    """Delays in seconds that double from `first` up to `longest`.

    `jitter` is the largest share of a delay that is taken off at random.
    """

    def __init__(self, first: float, longest: float, jitter: float = 0) -> None:
        self._first, self._longest, self._jitter = first, longest, jitter
        self._delay = first

    def next_delay(self) -> float:
        delay, self._delay = self._delay, min(2 * self._delay, self._longest)
        return delay * (1 - self._jitter * random.random())

    def reset(self) -> None:
        self._delay = self._first


class Retry(Section):
    """Retries a call after a transient error, doubling the delay each time."""

    retries: int = Field(3, ge=0, le=10, description="Retries after the first attempt.")
    first_wait: float = Field(0.2, ge=0, description="Seconds before the first retry.")

    async def call(self, step: Callable[[], Awaitable[T]]) -> T:
        for attempt in range(self.retries):
            try:
                return await step()
            except TransientError as error:
                log.warning("Retrying: %s", error)
                await asyncio.sleep(self.first_wait * 2**attempt)
        return await step()

    async def stream(self, step: Callable[[], AsyncGenerator[T, None]]) -> AsyncGenerator[T, None]:
        """Retry a stream up to its first item. After that a retry would say things twice."""

        async def start() -> tuple[AsyncGenerator[T, None], list[T]]:
            items = step()
            async for first in items:
                return items, [first]
            return items, []

        items, head = await self.call(start)
        async with aclosing(items):
            for item in head:
                yield item
            async for item in items:
                yield item

"""The line to the airline: every request has a deadline, and a read is retried."""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from typing import TypeVar, TypeVarTuple

from agents.tasks.flights.airline import Airline
from common.errors import PassingError, RobotdError
from common.retry import Retry

T = TypeVar("T")
Ts = TypeVarTuple("Ts")
log = logging.getLogger(__name__)


@dataclass(frozen=True)
class Line:
    airline: Airline
    retry: Retry
    timeout: float

    async def read(self, request: Callable[[*Ts], Awaitable[T]], *arguments: *Ts) -> T:
        async def once() -> T:
            try:
                async with asyncio.timeout(self.timeout):
                    return await request(*arguments)
            except TimeoutError:
                raise PassingError("The airline did not answer in time.") from None

        return await self.retry.call(once)


def log_fault(error: Exception) -> None:
    # A stranger's exception may quote the request, and the passenger's name with it.
    cause = error if isinstance(error, RobotdError) else type(error).__name__
    log.warning("An airline request failed: %s", cause)

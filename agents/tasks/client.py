"""The deadline and retries of requests to a service."""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from typing import TypeVar

from common.errors import RobotdError, TransientError
from common.retry import Retry

T = TypeVar("T")
log = logging.getLogger(__name__)


@dataclass(frozen=True)
class ServiceClient:
    retry: Retry
    timeout: float

    async def read(self, request: Callable[[], Awaitable[T]]) -> T:
        """Make a request that changes nothing, and so may be repeated."""

        async def once() -> T:
            try:
                async with asyncio.timeout(self.timeout):
                    return await request()
            except TimeoutError:
                raise TransientError("The service did not answer in time.") from None

        return await self.retry.call(once)


def log_fault(service: str, error: Exception) -> None:
    # A foreign exception may quote the request, and the user's name with it.
    cause = error if isinstance(error, RobotdError) else type(error).__name__
    log.warning("A request for `%s` failed: %s", service, cause)

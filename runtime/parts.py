"""The parts whose health is shown in the banner, the status and the metrics."""

from contextlib import AsyncExitStack
from typing import Protocol, TypeVar

from common.health import Component


class _Closable(Component, Protocol):
    async def aclose(self) -> None: ...


P = TypeVar("P", bound=_Closable)


class Parts(dict[str, Component]):
    """By the name that users see."""

    def __init__(self, shutdown: AsyncExitStack) -> None:
        self._shutdown = shutdown

    def add(self, name: str, part: P) -> P:
        """Show a part's health, and close it at shutdown, before those added earlier."""
        self[name] = part
        self._shutdown.push_async_callback(part.aclose)
        return part

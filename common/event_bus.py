"""Copies of what happens, for whoever watches. No watcher can hold the robot up."""

import asyncio
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

BusEvent = dict[str, Any]  # JSON, with a `type`.


class EventBus:
    def __init__(self) -> None:
        self._watchers: set[asyncio.Queue[BusEvent]] = set()

    def publish(self, kind: str, /, **details: Any) -> None:
        for queue in self._watchers:
            if queue.full():
                queue.get_nowait()
            queue.put_nowait({"type": kind, **details})

    @contextmanager
    def watch(self, backlog: int = 256) -> Iterator[asyncio.Queue[BusEvent]]:
        """A watcher that falls further behind than `backlog` loses the oldest news. 0 keeps all."""
        queue: asyncio.Queue[BusEvent] = asyncio.Queue(backlog)
        self._watchers.add(queue)
        try:
            yield queue
        finally:
            self._watchers.remove(queue)

"""In-process publish and subscribe. A slow subscriber never blocks the publisher."""

import asyncio
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

BusEvent = dict[str, Any]  # JSON, with a `type`.


class EventBus:
    def __init__(self) -> None:
        self._subscribers: set[asyncio.Queue[BusEvent]] = set()

    def publish(self, kind: str, /, **details: Any) -> None:
        for queue in self._subscribers:
            if queue.full():
                queue.get_nowait()
            queue.put_nowait({"type": kind, **details})

    @contextmanager
    def watch(self, backlog: int = 256) -> Iterator[asyncio.Queue[BusEvent]]:
        """Subscribe. Beyond `backlog` unread events the oldest are dropped; 0 keeps them all."""
        queue: asyncio.Queue[BusEvent] = asyncio.Queue(backlog)
        self._subscribers.add(queue)
        try:
            yield queue
        finally:
            self._subscribers.remove(queue)

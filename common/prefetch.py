"""An async stream that is read ahead of its consumers."""

import asyncio
from collections.abc import AsyncGenerator, AsyncIterator
from contextlib import aclosing
from typing import Generic, TypeVar

T = TypeVar("T")


class PrefetchedStream(Generic[T]):
    """Reads its source at once and buffers every item, for speculative work.

    Each reader gets all of the items, then the source's exception if it raised one.
    """

    def __init__(self, source: AsyncGenerator[T, None]) -> None:
        self._items: list[T] = []
        self._changed = asyncio.Event()
        self._error: Exception | None = None
        self._task = asyncio.create_task(self._collect(source))
        self._task.add_done_callback(lambda _: self._changed.set())

    @property
    def failed(self) -> bool:
        """Whether the source raised or was cancelled, so that the stream will stay incomplete."""
        return self._error is not None or self._task.cancelling() > 0

    def cancel(self) -> None:
        self._task.cancel()

    async def __aiter__(self) -> AsyncIterator[T]:
        read = 0
        while read < len(self._items) or not self._task.done():
            if read < len(self._items):
                yield self._items[read]
                read += 1
            else:
                self._changed.clear()
                await self._changed.wait()
        if self._error:
            raise self._error

    async def _collect(self, source: AsyncGenerator[T, None]) -> None:
        try:
            async with aclosing(source):
                async for item in source:
                    self._items.append(item)
                    self._changed.set()
        except asyncio.CancelledError:
            pass  # The task would keep its traceback, and so the items, in a reference cycle.
        except Exception as error:
            self._error = error

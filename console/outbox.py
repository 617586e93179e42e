"""The send queue of one socket. A client that stops reading loses frames, and delays no one."""

import asyncio
import json
from collections.abc import Coroutine, Iterator
from contextlib import contextmanager, suppress
from typing import Any

from fastapi import WebSocket, WebSocketDisconnect

_BACKLOG = 256  # Frames: about ten seconds of audio.


class Outbox:
    def __init__(self, socket: WebSocket) -> None:
        self._socket = socket
        self._frames: asyncio.Queue[bytes | str] = asyncio.Queue(_BACKLOG)

    @property
    def is_empty(self) -> bool:
        return self._frames.empty()

    def send(self, frame: bytes | str) -> None:
        if self._frames.full():
            self._frames.get_nowait()
        self._frames.put_nowait(frame)

    def send_event(self, kind: str, /, **fields: object) -> None:
        self.send(json.dumps({"type": kind, **fields}, ensure_ascii=False))

    async def run(self) -> None:
        socket = self._socket
        with suppress(WebSocketDisconnect):
            while True:
                frame = await self._frames.get()
                await (
                    socket.send_bytes(frame)
                    if isinstance(frame, bytes)
                    else socket.send_text(frame)
                )


@contextmanager
def background_tasks(*work: Coroutine[Any, Any, None]) -> Iterator[None]:
    tasks = [asyncio.create_task(each) for each in work]
    try:
        yield
    finally:
        for task in tasks:
            task.cancel()

"""Reading a socket, and answering the pings that a browser sends as text."""

import asyncio
from collections.abc import AsyncIterator
from typing import Literal

from fastapi import WebSocket
from pydantic import BaseModel, ValidationError

from console.outbox import Outbox


class _Ping(BaseModel):
    """A page cannot see the protocol's own pings, so it needs these to notice a stalled link."""

    type: Literal["ping"]


async def incoming(socket: WebSocket, outbox: Outbox) -> AsyncIterator[bytes | str]:
    """Every frame but the pings, until the client disconnects."""
    while (message := await socket.receive())["type"] == "websocket.receive":
        frame = message.get("bytes") or message.get("text") or ""
        if isinstance(frame, str) and _is_ping(frame):
            outbox.send_event("pong")
            await asyncio.sleep(0)  # A flood must not hold up the loop.
        else:
            yield frame


def _is_ping(text: str) -> bool:
    try:
        _Ping.model_validate_json(text)
    except ValidationError:
        return False
    return True

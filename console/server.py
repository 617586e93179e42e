"""Runs uvicorn inside the robot's own event loop."""

import asyncio
import os
import socket
import ssl
from collections.abc import AsyncIterator, Awaitable, Iterator
from contextlib import asynccontextmanager, contextmanager

import uvicorn
from fastapi import FastAPI
from uvicorn.protocols.websockets.websockets_sansio_impl import WebSocketsSansIOProtocol

from common.errors import RobotdError, UsageError
from conf.server import ServerSettings

LARGEST_FRAME = 4 << 20  # Two minutes of audio.


class _Server(uvicorn.Server):
    def __init__(self, config: uvicorn.Config) -> None:
        super().__init__(config)
        self.stop = asyncio.Event()

    async def main_loop(self) -> None:
        await self.stop.wait()  # uvicorn's own wakes ten times a second, to stamp a Date header.

    @contextmanager
    def capture_signals(self) -> Iterator[None]:
        yield  # The robot handles them: it has more to shut down than a server.


class _AbortingWebSocketProtocol(WebSocketsSansIOProtocol):
    def keepalive_timeout(self) -> None:
        super().keepalive_timeout()
        # uvicorn would wait to flush what a dead client will never read, and its claim would stand.
        self.transport.abort()


def listen(settings: ServerSettings) -> socket.socket:
    """Take the port before the models load, so that a clash shows at once."""
    family = socket.AF_INET6 if ":" in settings.host else socket.AF_INET
    try:
        listener = socket.create_server((settings.host, settings.port), family=family)
    except OSError as error:
        cause = os.strerror(error.errno) if error.errno and error.errno > 0 else "no such address"
        raise RobotdError(
            f"Cannot listen on {settings.host} port {settings.port}: {cause}. Stop whatever is "
            "using it, or set server.host and server.port."
        ) from None
    # Connections inherit this. Without it, a small audio frame can wait 40 ms for an ACK.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, True)
    return listener


def tls_context(settings: ServerSettings) -> ssl.SSLContext | None:
    if settings.tls_certificate is None:
        return None
    context = ssl.create_default_context(ssl.Purpose.CLIENT_AUTH)
    try:  # With an empty password, a locked key is an error and not a prompt.
        context.load_cert_chain(settings.tls_certificate, settings.tls_key, password="")
    except OSError:
        raise UsageError(
            "Cannot use server.tls_certificate with server.tls_key. They must be a readable PEM "
            "certificate and its key, with no password."
        ) from None
    return context


def address_of(listener: socket.socket, *, secure: bool) -> str:
    host, port = listener.getsockname()[:2]
    scheme = "https" if secure else "http"
    return f"{scheme}://[{host}]:{port}" if ":" in host else f"{scheme}://{host}:{port}"


@asynccontextmanager
async def serving(
    app: FastAPI, listener: socket.socket, settings: ServerSettings, tls: ssl.SSLContext | None
) -> AsyncIterator[Awaitable[None]]:
    """Yields what to wait on for as long as the server runs."""
    config = uvicorn.Config(
        app,
        lifespan="off",
        log_config=None,
        proxy_headers=False,
        ssl_context_factory=(lambda *_: tls) if tls else None,
        ws=_AbortingWebSocketProtocol,
        ws_ping_interval=settings.heartbeat / 2,
        ws_ping_timeout=settings.heartbeat,
        ws_max_size=LARGEST_FRAME,
        ws_per_message_deflate=False,
        timeout_graceful_shutdown=1,
    )
    server = _Server(config)
    running = asyncio.create_task(server.serve([listener]))
    try:
        yield asyncio.shield(running)
    finally:
        server.stop.set()
        await running

"""Authentication middleware. Any path that is not public needs a token, so no route can forget."""

import asyncio
import socket
from contextlib import suppress
from ipaddress import ip_address
from urllib.parse import urlsplit

from fastapi import HTTPException, status
from starlette.datastructures import MutableHeaders
from starlette.requests import HTTPConnection
from starlette.responses import JSONResponse
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from conf.server import ServerSettings
from console.access import Access, Caller
from dbs.database import STORAGE_ERRORS

_RECHECK_EVERY = 1.0  # Seconds for which a socket outlives its token.
_HEADERS = {
    "Content-Security-Policy": "default-src 'self'; img-src 'self' data:; base-uri 'none'; "
    "form-action 'none'; frame-ancestors 'none'",
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "same-origin",
    "Cache-Control": "no-store",  # Transcripts must not stay on a shared computer.
}


def is_public(path: str) -> bool:
    return path in ("/", "/healthz") or path.startswith("/static/")


class Guard:
    def __init__(self, app: ASGIApp, access: Access, settings: ServerSettings) -> None:
        self._app, self._access = app, access
        machine = socket.gethostname()
        names = ("localhost", machine, f"{machine}.local", settings.host, *settings.names)
        self._names = {name.lower() for name in names}

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        connection = HTTPConnection(scope)
        is_socket = scope["type"] == "websocket"
        send = send if is_socket else _with_headers(send)
        try:
            self._check_site(connection)
            if is_socket or not is_public(scope["path"]):
                connection.state.caller = await self._access.admit(connection)
        except HTTPException as refusal:
            answer = JSONResponse({"detail": refusal.detail}, refusal.status_code, refusal.headers)
            return await answer(scope, receive, send)
        if not is_socket:
            return await self._app(scope, receive, send)
        with suppress(TimeoutError):
            async with asyncio.timeout(None) as deadline:
                watchdog = asyncio.create_task(self._expire(connection.state.caller, deadline))
                try:
                    await self._app(scope, receive, send)
                finally:
                    watchdog.cancel()

    async def _expire(self, caller: Caller, deadline: asyncio.Timeout) -> None:
        """Close a socket whose token has ended. It polls, since another process revokes tokens."""
        with suppress(*STORAGE_ERRORS):  # A token that cannot be checked counts as ended.
            while await self._access.still_admits(caller):  # noqa: ASYNC110
                await asyncio.sleep(_RECHECK_EVERY)
        deadline.reschedule(0)

    def _check_site(self, connection: HTTPConnection) -> None:
        """Refuse another site's page, even one that has pointed its own name at this address."""
        host = connection.headers.get("host", "").lower()
        if not self._is_ours(host):
            raise HTTPException(
                status.HTTP_400_BAD_REQUEST,
                "The robot does not answer to that host name. Add it to server.names.",
            )
        origin = connection.headers.get("origin")
        if origin is not None and origin.lower() not in (f"http://{host}", f"https://{host}"):
            raise HTTPException(
                status.HTTP_403_FORBIDDEN, "Pages from other sites may not use the robot."
            )

    def _is_ours(self, host: str) -> bool:
        try:
            name = urlsplit(f"//{host}").hostname or ""
            return name in self._names or bool(ip_address(name))
        except ValueError:
            return False


def _with_headers(send: Send) -> Send:
    async def sending(message: Message) -> None:
        if message["type"] == "http.response.start":
            MutableHeaders(scope=message).update(_HEADERS)
        await send(message)

    return sending

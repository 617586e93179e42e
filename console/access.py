"""Who may use the console: the owner's and operators' tokens, login cookies and fleet tickets."""

import os
import secrets
import time
from dataclasses import dataclass
from pathlib import Path

from fastapi import HTTPException, status
from starlette.requests import HTTPConnection

from conf.settings import Settings
from dbs import operators
from runtime.fleet.member import Fleet

_UNGUESSABLE_LENGTH = 32  # Characters. Every token that robotd makes is longer.
_MINUTE = 60


def token_path(settings: Settings) -> Path:
    return settings.data_dir / "token"


def owner_token(settings: Settings) -> str:
    """The token from the settings, else the one made at the first start."""
    if settings.server.token:
        return settings.server.token.get_secret_value()
    path = token_path(settings)
    if not (path.exists() and path.read_text("utf-8-sig").strip()):
        with open(path, "w", opener=lambda name, flags: os.open(name, flags, 0o600)) as file:
            file.write(secrets.token_urlsafe(32))
    return path.read_text("utf-8-sig").strip()


def cookie_name(connection: HTTPConnection) -> str:
    """Browsers share cookies between ports, and one machine may run several robots."""
    return f"robotd-{connection.url.port or 'default'}"  # As the browser sees it, not a container.


@dataclass(frozen=True)
class Caller:
    name: str
    token_digest: str
    cookie: str | None = None


class Access:
    def __init__(self, token: str, failed_logins: int, fleet: Fleet) -> None:
        self._fleet = fleet
        self._owner_digest, self._allowed = operators.digest(token), failed_logins
        self._guesses: dict[str, set[str]] = {}  # By address. A stale token counts only once.
        self._forget_at = 0.0

    async def admit(self, connection: HTTPConnection) -> Caller:
        scheme, _, token = connection.headers.get("authorization", "").partition(" ")
        cookie = connection.cookies.get(cookie_name(connection))
        if scheme.lower() == "bearer" and (token := token.strip()):
            caller = await self._by_token(
                token, connection.client.host if connection.client else ""
            )
        elif scheme.lower() == "ticket" and (visits := self._fleet.visits):
            caller = await self._by_cookie(await visits.redeem(token.strip(), cookie or ""))
        else:
            caller = await self._by_cookie(cookie)
        if caller is None:
            raise HTTPException(
                status.HTTP_401_UNAUTHORIZED,
                "No valid token. Send Authorization: Bearer TOKEN, or log in.",
                {"WWW-Authenticate": "Bearer"},
            )
        return caller

    async def still_admits(self, caller: Caller) -> bool:
        if caller.cookie:
            return await self._by_cookie(caller.cookie) is not None
        return await self._holder_of(caller.token_digest) is not None

    async def _by_token(self, token: str, address: str) -> Caller | None:
        if time.monotonic() > self._forget_at:
            self._guesses, self._forget_at = {}, time.monotonic() + _MINUTE
        name = await self._holder_of(digest := operators.digest(token))
        # A long token is let through, so that a guesser cannot lock out others at their address.
        if name and len(token) >= _UNGUESSABLE_LENGTH:
            return Caller(name, digest)
        if len(self._guesses.get(address, ())) >= self._allowed:
            raise HTTPException(
                status.HTTP_429_TOO_MANY_REQUESTS,
                "Too many wrong tokens. Wait a minute.",
                {"Retry-After": str(_MINUTE)},
            )
        if name:
            return Caller(name, digest)
        self._guesses.setdefault(address, set()).add(digest)
        return None

    async def _by_cookie(self, cookie: str | None) -> Caller | None:
        if cookie and self._fleet.visits and (visit := self._fleet.visits.of(cookie)):
            return Caller(visit.operator, "", cookie)
        digest = cookie and await operators.token_digest_of(cookie)
        name = digest and await self._holder_of(digest)
        return Caller(name, digest, cookie) if name and digest else None

    async def _holder_of(self, digest: str) -> str | None:
        if secrets.compare_digest(digest, self._owner_digest):
            return operators.OWNER
        return await operators.holder_of(digest)

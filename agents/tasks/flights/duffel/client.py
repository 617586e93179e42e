"""Duffel over HTTP: its headers, pages and rate limit, and what each failure means for a write."""

import asyncio
import re
import time
from collections.abc import AsyncIterator, Mapping
from contextlib import suppress
from email.utils import parsedate_to_datetime
from typing import Any

import httpx

from agents.tasks.service import NotSentError
from common.errors import ServiceError, TransientError, UsageError
from conf.keys import Keys

Json = dict[str, Any]

LONGEST_REQUEST = 130.0  # Duffel gives an airline 120 seconds.
_LARGEST_PAGE = 200
_PATIENCE = 10.0  # Seconds that a customer is kept waiting for the rate limit to reset.
_RATE_WINDOW = 60.0
_AIRLINE_FAULTS = ("airline_internal", "airline_unknown")  # What the airline did is not known.


class RejectedError(ServiceError):
    """Duffel turned the request down, and did nothing."""

    def __init__(self, message: str, code: str, passenger: int = 0) -> None:
        """`passenger` is the index of the one whose field Duffel points to."""
        super().__init__(message)
        self.code, self.passenger = code, passenger


class Client:
    def __init__(self, keys: Keys) -> None:
        secret = keys.duffel_access_token
        token = secret.get_secret_value().strip() if secret else ""
        if not re.fullmatch("[!-~]+", token):
            raise UsageError("Duffel needs a read-write access token. Set DUFFEL_ACCESS_TOKEN.")
        self.is_test_mode = token.startswith("duffel_test_")
        self.fault: str | None = None  # Of the last request.
        self._limited_until = 0.0
        self._http = httpx.AsyncClient(
            base_url=keys.duffel_base_url,
            headers={
                "Authorization": f"Bearer {token}",
                "Duffel-Version": "v2",
                "Accept": "application/json",
                "Accept-Encoding": "gzip",
            },
            timeout=httpx.Timeout(LONGEST_REQUEST, connect=4),
        )

    async def get(self, path: str) -> Json:
        return dict((await self._request("GET", path))["data"])

    async def post(self, path: str, data: Json | None = None, **query: str) -> Json:
        return dict((await self._request("POST", path, query, data)).get("data") or {})

    async def each(self, path: str, **query: str) -> AsyncIterator[Json]:
        query["limit"] = str(_LARGEST_PAGE)
        while True:
            page = await self._request("GET", path, query)
            for item in page["data"]:
                yield item
            if not (after := page["meta"].get("after")):
                return
            query["after"] = after

    async def aclose(self) -> None:
        await self._http.aclose()

    async def _request(
        self, method: str, path: str, query: Mapping[str, str] = {}, data: Json | None = None
    ) -> Json:
        try:
            response = await self._send(method, path, query, data)
            if not response.is_success:
                raise _failure(response)
        except ServiceError as error:
            is_answer = isinstance(error, RejectedError) and error.code != "access"
            self.fault = None if is_answer else str(error)
            raise
        self.fault = None
        if not response.content:
            return {}
        return dict(await asyncio.to_thread(response.json))  # A search can run to megabytes.

    async def _send(
        self, method: str, path: str, query: Mapping[str, str], data: Json | None
    ) -> httpx.Response:
        if (wait := self._limited_until - time.monotonic()) > _PATIENCE:
            raise NotSentError("Duffel's rate limit is used up. It resets within a minute.")
        await asyncio.sleep(wait)
        try:
            response = await self._http.request(
                method, path, params=query, json=None if data is None else {"data": data}
            )
        except (httpx.ConnectError, httpx.ConnectTimeout, httpx.PoolTimeout):
            raise NotSentError("Duffel cannot be reached. Check the network.") from None
        except httpx.RequestError:
            raise TransientError("Duffel's reply was lost. Check the network.") from None
        if response.status_code == httpx.codes.TOO_MANY_REQUESTS:
            self._limited_until = time.monotonic() + _seconds_to_reset(response.headers)
        return response


def _failure(response: httpx.Response) -> ServiceError:
    """Duffel's own message is left out, since it may quote the passenger."""
    status, code, passenger = response.status_code, "", 0
    with suppress(ValueError, LookupError, TypeError):  # A proxy's page has neither.
        error = response.json()["errors"][0]
        code = str(error["code"])
        passenger = int(str(error["source"]["pointer"]).removeprefix("/passengers/").split("/")[0])
    request = response.headers.get("x-request-id", "unknown")
    message = f"Duffel answered {status} {code}".strip() + f" (request {request})."
    if status in (401, 403):
        return RejectedError(f"{message} Check DUFFEL_ACCESS_TOKEN and its rights.", "access")
    if status == 429 or (status == 503 and code):
        return NotSentError(message)
    if status in (408, 503, 504) or code in _AIRLINE_FAULTS:
        return TransientError(message)
    if response.is_client_error:
        return RejectedError(message, code, passenger)
    return ServiceError(f"{message} Tell Duffel's support.")  # 500 and 502 must not be retried.


def _seconds_to_reset(headers: httpx.Headers) -> float:
    """By Duffel's clock, since a robot's may be wrong."""
    try:
        reset, now = (parsedate_to_datetime(headers[name]) for name in ("ratelimit-reset", "date"))
        return min((reset - now).total_seconds(), _RATE_WINDOW)
    except (KeyError, ValueError, TypeError):
        return 0.0

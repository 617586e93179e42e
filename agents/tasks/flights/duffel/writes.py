"""Sends the one request that decides a write at Duffel, and finds out later what became of it.

Duffel has no idempotency key. So each write leaves a trace on this robot just before that
request, and a look-up follows the trace.
"""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import replace
from datetime import datetime, timedelta

from agents.tasks.flights.airline import RefusedError
from agents.tasks.flights.duffel import orders
from agents.tasks.flights.duffel.client import Client, Json, RejectedError
from agents.tasks.flights.types import Order, Refusal
from agents.tasks.service import NotSentError
from common.errors import ServiceError, TransientError
from dbs import attempts

# How long finding nothing proves nothing: after no reply, and after "accepted, not yet done".
_DOUBT, _DOUBT_ONCE_ACCEPTED = timedelta(minutes=10), timedelta(days=1)
_OFFER_PREFIX, _CANCELLATION_PREFIX = "off_", "ore_"  # Of Duffel's ids.
_REFUSALS = {
    "offer_expired": Refusal.SOLD_OUT,
    "offer_no_longer_available": Refusal.SOLD_OUT,
    "offer_request_already_booked": Refusal.SOLD_OUT,
    "order_creation_already_attempted": Refusal.SOLD_OUT,
    "not_found": Refusal.SOLD_OUT,
    "price_changed": Refusal.PRICE_CHANGED,
    "order_cancellation_stale": Refusal.PRICE_CHANGED,
    "invalid_passenger_name": Refusal.BAD_NAME,
    "invalid_email_address": Refusal.BAD_EMAIL,
    "invalid_phone_number": Refusal.BAD_PHONE,
    "already_cancelled": Refusal.ALREADY_REFUNDED,
    "duplicate_booking": Refusal.STAFF_ONLY,
    "order_not_cancellable": Refusal.STAFF_ONLY,
    "order_not_changeable": Refusal.STAFF_ONLY,
    "order_not_changeable_yet": Refusal.STAFF_ONLY,
    "order_passengers_incompatible_with_offer": Refusal.STAFF_ONLY,
}


class TracedWrites:
    def __init__(self, client: Client, clock: Callable[[], datetime]) -> None:
        self._client, self._clock = client, clock

    async def send(
        self, attempt_id: str, reference: str, path: str, data: Json | None, proof: str
    ) -> Json:
        """`reference` identifies what is acted on. Only a finished reply has the field `proof`."""

        async def doubt_for(while_: timedelta) -> bool:
            trace = attempts.Trace(reference, self._clock() + while_)
            return await attempts.leave_trace(attempt_id, trace)

        if not await doubt_for(_DOUBT):
            raise ServiceError("The request came after it had been given up. Make a new one.")
        with refusals():
            try:
                reply = await self._client.post(path, data)
            except (RejectedError, NotSentError):
                await attempts.leave_trace(attempt_id, None)
                raise
        if not reply.get(proof):
            await doubt_for(_DOUBT_ONCE_ACCEPTED)
            raise ServiceError("Duffel has accepted the request, but has no result yet.")
        return reply

    async def look_up(self, attempt_id: str) -> Order | None:
        if (trace := await attempts.trace_of(attempt_id)) is None:
            return None
        is_final = self._clock() >= trace.doubt_until
        if (order := await self._result(attempt_id, trace.reference)) or is_final:
            return order
        raise TransientError("Duffel shows no result yet, but may still be working on the request.")

    async def _result(self, attempt_id: str, reference: str) -> Order | None:
        if reference.startswith(_OFFER_PREFIX):
            async for order in self._client.each("/air/orders", offer_id=reference):
                if orders.attempt_of(order) == attempt_id:
                    return orders.order_of(order)
            return None
        is_refund = reference.startswith(_CANCELLATION_PREFIX)
        kind = "order_cancellations" if is_refund else "order_changes"
        write = await self._client.get(f"/air/{kind}/{reference}")
        if not write["confirmed_at"]:
            return None
        order = await self._client.get(f"/air/orders/{write['order_id']}")
        if is_refund:
            return orders.cancelled(order, write)
        return replace(orders.order_of(order), difference=orders.difference_of(write))


@contextmanager
def refusals() -> Iterator[None]:
    try:
        yield
    except RejectedError as error:
        if error.code in _REFUSALS:
            raise RefusedError(_REFUSALS[error.code], error.passenger) from None
        raise


@contextmanager
def nothing_sent_yet() -> Iterator[None]:
    """A passing fault in the requests before a write leaves that write free to be tried again."""
    try:
        yield
    except TransientError as error:
        raise NotSentError(error) from None

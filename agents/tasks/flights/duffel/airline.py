"""Duffel as the desk's airline. It holds seats, and never pays for one.

Duffel has no idempotency key. So each write leaves a trace on this robot just before the one
request that decides it, and a look-up follows that trace.
"""

import asyncio
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from datetime import date, datetime, timedelta

from phonenumbers import SUPPORTED_REGIONS

from agents.tasks.flights.airline import RefusedError
from agents.tasks.flights.duffel import passengers, resources
from agents.tasks.flights.duffel.client import LONGEST_REQUEST, Client, Json, RejectedError
from agents.tasks.flights.types import Flight, Order, Passenger, Refusal, Repayment
from agents.tasks.service import NotSentError
from common.errors import ServiceError, TransientError, UsageError
from common.health import Health
from conf.airline import AirlineSettings
from conf.keys import Keys
from dbs import attempts

# How long finding nothing proves nothing: after no reply, and after "accepted, not yet done".
_DOUBT, _DOUBT_ONCE_ACCEPTED = timedelta(minutes=10), timedelta(days=1)
_SEARCH_MILLISECONDS = "10000"  # Slower airlines are left out.
_REFUSALS = {
    "offer_expired": Refusal.SOLD_OUT,
    "offer_no_longer_available": Refusal.SOLD_OUT,
    "offer_request_already_booked": Refusal.SOLD_OUT,
    "not_found": Refusal.SOLD_OUT,
    "price_changed": Refusal.PRICE_CHANGED,
    "order_cancellation_stale": Refusal.PRICE_CHANGED,
    "invalid_passenger_name": Refusal.BAD_NAME,
    "invalid_email_address": Refusal.BAD_EMAIL,
    "invalid_phone_number": Refusal.BAD_PHONE,
    "already_cancelled": Refusal.ALREADY_REFUNDED,
    "duplicate_booking": Refusal.STAFF_ONLY,
    "order_not_cancellable": Refusal.STAFF_ONLY,
}


class DuffelAirline:
    passenger_details = passengers.DETAILS
    slowest_write = LONGEST_REQUEST + 30  # The price is checked first.

    def __init__(
        self, settings: AirlineSettings, keys: Keys, clock: Callable[[], datetime]
    ) -> None:
        if settings.country not in SUPPORTED_REGIONS:
            raise UsageError("Wrong setting airline.country: give an ISO code such as GB or CN.")
        self._country, self._clock = str(settings.country), clock
        self._client = Client(keys)

    def health(self) -> Health:
        mode = "test mode (no real flights)" if self._client.is_test_mode else "real flights"
        return Health(f"Duffel, {mode}, held without payment", self._client.fault)

    def passenger(self, name: str, details: Mapping[str, str], day: date) -> Passenger:
        return passengers.passenger(name, details, day, self._country)

    async def search(self, origin: str, destination: str, day: date) -> list[Flight]:
        wish = {
            "slices": [{"origin": origin, "destination": destination, "departure_date": str(day)}],
            "passengers": [{"type": "adult"}],
            "cabin_class": "economy",
            "max_connections": 1,
        }
        try:
            found = await self._client.post(
                "/air/offer_requests", wish, supplier_timeout=_SEARCH_MILLISECONDS
            )
        except RejectedError as error:
            if error.code in ("invalid_iata_code", "invalid_date"):
                return []
            raise
        flights = await asyncio.to_thread(resources.choice_of, found["offers"], origin, destination)
        if found["offers"] and not flights:  # There are flights, for someone who can pay now.
            raise RefusedError(Refusal.STAFF_ONLY)
        return [flight for flight in flights if flight.departs > self._clock()]

    async def book(
        self, attempt_id: str, flight: Flight, name: str, details: Mapping[str, str]
    ) -> Order:
        person = passengers.as_json(self.passenger(name, details, flight.departs.date()))
        with _refusals(), _nothing_sent_yet():
            offer = await self._client.get(f"/air/offers/{flight.offer_id}")
        if not resources.can_be_held(offer):
            raise RefusedError(Refusal.SOLD_OUT)
        latest = resources.flight_of_offer(offer)
        if (latest.fare, latest.departs) != (flight.fare, flight.departs):
            raise RefusedError(Refusal.PRICE_CHANGED)
        order = {
            "type": "hold",
            "selected_offers": [offer["id"]],
            "passengers": [{"id": offer["passengers"][0]["id"], **person}],
            "metadata": {resources.ATTEMPT_KEY: attempt_id},
        }
        made = await self._decide(attempt_id, offer["id"], "/air/orders", order, "slices")
        return resources.order_of(made)

    async def find(self, order_id: str) -> Order | None:
        order = await self._by_reference(order_id)
        return resources.order_of(order) if order else None

    async def orders(self, limit: int, before: str | None = None) -> list[Order]:
        """Those that this robot booked, as they stand now."""
        if not (wanted := await attempts.bookings(limit, before)):
            return []
        found = {}
        async for order in self._client.each("/air/orders"):
            if (attempt_id := resources.attempt_of(order)) in wanted:
                found[attempt_id] = resources.order_of(order)
                if len(found) == len(wanted):
                    break
        return [found[attempt_id] for attempt_id in wanted if attempt_id in found]

    async def quote_refund(self, order: Order) -> Repayment:
        *_, repayment = await self._quote(order.id)
        return repayment

    async def refund(self, attempt_id: str, order_id: str, repayment: Repayment) -> Order:
        with _nothing_sent_yet():  # Only the newest quote can be confirmed.
            order, quote_id, latest = await self._quote(order_id)
        if latest != repayment:
            raise RefusedError(Refusal.PRICE_CHANGED)
        path = f"/air/order_cancellations/{quote_id}/actions/confirm"
        done = await self._decide(attempt_id, quote_id, path, None, "confirmed_at")
        return resources.cancelled(order, done)

    async def look_up(self, attempt_id: str) -> Order | None:
        if (trace := await attempts.trace_of(attempt_id)) is None:
            return None
        is_final = self._clock() >= trace.doubt_until
        if trace.reference.startswith("off_"):
            async for order in self._client.each("/air/orders", offer_id=trace.reference):
                if resources.attempt_of(order) == attempt_id:
                    return resources.order_of(order)
        else:
            quote = await self._client.get(f"/air/order_cancellations/{trace.reference}")
            if quote["confirmed_at"]:
                order = await self._client.get(f"/air/orders/{quote['order_id']}")
                return resources.cancelled(resources.order_of(order), quote)
        if is_final:
            return None
        raise TransientError("Duffel shows no result yet, but may still be working on the request.")

    async def aclose(self) -> None:
        await self._client.aclose()

    async def _by_reference(self, reference: str) -> Json | None:
        """The account's other orders may have several travellers or legs, so they stay hidden."""
        listed = self._client.each("/air/orders", booking_reference=reference)
        orders = [
            order
            async for order in listed
            if order["booking_reference"] == reference and resources.attempt_of(order)
        ]
        return max(orders, key=lambda order: order["created_at"], default=None)  # They are reused.

    async def _quote(self, reference: str) -> tuple[Order, str, Repayment]:
        if (stored := await self._by_reference(reference)) is None:
            raise RefusedError(Refusal.NO_SUCH_ORDER)
        if (order := resources.order_of(stored)).repaid:
            raise RefusedError(Refusal.ALREADY_REFUNDED)
        if order.lapsed:
            raise RefusedError(Refusal.HOLD_LAPSED)
        if "cancel" not in stored["available_actions"]:
            raise RefusedError(Refusal.STAFF_ONLY)
        with _refusals():
            quote = await self._client.post("/air/order_cancellations", {"order_id": stored["id"]})
        if (repayment := resources.repayment_of(quote)) is None:
            raise RefusedError(Refusal.STAFF_ONLY)
        return order, quote["id"], repayment

    async def _decide(
        self, attempt_id: str, reference: str, path: str, data: Json | None, proof: str
    ) -> Json:
        """Send the request that changes something. Only a finished reply has the field `proof`."""

        async def doubt_for(while_: timedelta) -> bool:
            trace = attempts.Trace(reference, self._clock() + while_)
            return await attempts.leave_trace(attempt_id, trace)

        if not await doubt_for(_DOUBT):
            raise ServiceError("The request came after it had been given up. Make a new one.")
        with _refusals():
            try:
                reply = await self._client.post(path, data)
            except (RejectedError, NotSentError):
                await attempts.leave_trace(attempt_id, None)
                raise
        if not reply.get(proof):
            await doubt_for(_DOUBT_ONCE_ACCEPTED)
            raise ServiceError("Duffel has accepted the request, but has no result yet.")
        return reply


@contextmanager
def _refusals() -> Iterator[None]:
    try:
        yield
    except RejectedError as error:
        if error.code in _REFUSALS:
            raise RefusedError(_REFUSALS[error.code]) from None
        raise


@contextmanager
def _nothing_sent_yet() -> Iterator[None]:
    """A passing fault in the reads before a write leaves that write free to be tried again."""
    try:
        yield
    except TransientError as error:
        raise NotSentError(error) from None

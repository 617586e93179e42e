"""Duffel as the desk's airline. It holds seats, and never pays for a seat or for a change."""

import asyncio
from collections.abc import Callable, Collection, Sequence
from dataclasses import replace
from datetime import date, datetime

from phonenumbers import SUPPORTED_REGIONS

from agents.tasks.flights.airline import RefusedError
from agents.tasks.flights.duffel import itineraries, orders, passengers
from agents.tasks.flights.duffel.client import LONGEST_REQUEST, Client, Json, RejectedError
from agents.tasks.flights.duffel.writes import TracedWrites, nothing_sent_yet, refusals
from agents.tasks.flights.types import (
    Change,
    Itinerary,
    Order,
    Passenger,
    Refusal,
    Repayment,
    Traveller,
    Trip,
)
from common.errors import UsageError
from common.health import Health
from conf.airline import AirlineSettings
from conf.keys import Keys
from dbs import attempts

_SEARCH_MILLISECONDS = "10000"  # Slower airlines are left out.
_NOTHING_FLIES = ("invalid_iata_code", "invalid_date")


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
        self._writes = TracedWrites(self._client, clock)

    def health(self) -> Health:
        mode = "test mode (no real flights)" if self._client.is_test_mode else "real flights"
        return Health(f"Duffel, {mode}, held without payment", self._client.fault)

    def passengers(self, travellers: Sequence[Traveller], trip: Trip) -> tuple[Passenger, ...]:
        return passengers.checked(travellers, trip, self._clock().date(), self._country)

    async def search(self, trip: Trip) -> list[Itinerary]:
        request = {
            "slices": [_slice(*leg) for leg in trip.legs],
            "passengers": passengers.as_searched(trip.party),
            "cabin_class": trip.cabin,
            "max_connections": 1,
        }

        def read(offer: Json) -> Itinerary | None:
            itinerary = itineraries.of_offer(offer, trip.party)
            is_ahead = itinerary.legs[0].departs > self._clock()
            return itinerary if is_ahead and itineraries.serves(itinerary, trip) else None

        found = await self._ask("offer_requests", request, supplier_timeout=_SEARCH_MILLISECONDS)
        offered = await asyncio.to_thread(itineraries.readable, found.get("offers", ()), read)
        holdable = [itinerary for itinerary in offered if itinerary.hold]
        if offered and not holdable:  # There are flights, for someone who can pay now.
            raise RefusedError(Refusal.STAFF_ONLY)
        return holdable

    async def book(
        self, attempt_id: str, itinerary: Itinerary, travellers: Sequence[Traveller]
    ) -> Order:
        if not (people := self.passengers(travellers, itinerary.trip)):
            raise RefusedError(Refusal.DETAILS_MISSING)
        with refusals(), nothing_sent_yet():
            offer = await self._client.get(f"/air/offers/{itinerary.offer_id}")
        if not (latest := itineraries.of_offer(offer, itinerary.party)).hold:
            raise RefusedError(Refusal.SOLD_OUT)
        _require_same(latest, itinerary)
        order = {
            "type": "hold",
            "selected_offers": [offer["id"]],
            "passengers": passengers.as_ordered(people, offer["passengers"], itinerary.trip),
            "metadata": {orders.ATTEMPT_KEY: attempt_id},
        }
        made = await self._writes.send(attempt_id, offer["id"], "/air/orders", order, "slices")
        return orders.order_of(made)

    async def find(self, order_id: str) -> Order | None:
        order = await self._by_reference(order_id)
        return orders.order_of(order) if order else None

    async def orders(self, limit: int, before: str | None = None) -> list[Order]:
        """Those that this robot booked, as they stand now."""
        if not (wanted := await attempts.bookings(limit, before)):
            return []
        found = {}
        async for order in self._client.each("/air/orders"):
            if (attempt_id := orders.attempt_of(order)) in wanted:
                found[attempt_id] = orders.order_of(order)
                if len(found) == len(wanted):
                    break
        return [found[attempt_id] for attempt_id in wanted if attempt_id in found]

    async def quote_refund(self, order: Order) -> Repayment:
        *_, repayment = await self._cancellation(order.id)
        return repayment

    async def refund(self, attempt_id: str, order_id: str, repayment: Repayment) -> Order:
        with nothing_sent_yet():  # Only the newest quote can be confirmed.
            stored, quote_id, latest = await self._cancellation(order_id)
        if latest != repayment:
            raise RefusedError(Refusal.PRICE_CHANGED)
        path = f"/air/order_cancellations/{quote_id}/actions/confirm"
        done = await self._writes.send(attempt_id, quote_id, path, None, "confirmed_at")
        return orders.cancelled(stored, done)

    async def quote_change(self, order: Order, trip: Trip, legs: Collection[int]) -> list[Change]:
        """Only those with nothing to pay: Duffel would take it from the owner's balance."""
        stored = await self._changeable(order.id)
        removed = [stored["slices"][index] for index in sorted(legs)]
        if any(each.get("changeable") is False for each in removed):
            raise RefusedError(Refusal.STAFF_ONLY)
        slices = {
            "remove": [{"slice_id": each["id"]} for each in removed],
            "add": [_slice(*trip.legs[i]) | {"cabin_class": trip.cabin} for i in sorted(legs)],
        }
        found = await self._ask(
            "order_change_requests", {"order_id": stored["id"], "slices": slices}
        )
        offers = found.get("order_change_offers", ())
        changes = itineraries.readable(offers, lambda o: orders.change_of(o, stored, trip, legs))
        if offers and not changes:
            raise RefusedError(Refusal.STAFF_ONLY)
        ahead = (each for each in changes if each.itinerary.legs[min(legs)].departs > self._clock())
        others = [each for each in ahead if not each.changes_nothing]
        free = [each for each in others if each.difference.money.amount <= 0]
        if others and not free:
            raise RefusedError(Refusal.PAYMENT_NEEDED)
        return free

    async def change(self, attempt_id: str, change: Change) -> Order:
        with refusals(), nothing_sent_yet():  # A change does nothing until it is confirmed.
            stored = await self._changeable(change.order.id)
            _require_same(orders.order_of(stored).itinerary, change.order.itinerary)
            choice = {"selected_order_change_offer": change.itinerary.offer_id}
            pending = await self._client.post("/air/order_changes", choice)
        if orders.difference_of(pending) != change.difference:
            raise RefusedError(Refusal.PRICE_CHANGED)
        path = f"/air/order_changes/{pending['id']}/actions/confirm"
        await self._writes.send(attempt_id, pending["id"], path, {}, "confirmed_at")
        return replace(change.order, itinerary=change.itinerary, difference=change.difference)

    async def look_up(self, attempt_id: str) -> Order | None:
        return await self._writes.look_up(attempt_id)

    async def aclose(self) -> None:
        await self._client.aclose()

    async def _ask(self, resource: str, request: Json, **query: str) -> Json:
        """Request offers. The reply is empty for a place or a day that Duffel does not sell."""
        with refusals():
            try:
                return await self._client.post(f"/air/{resource}", request, **query)
            except RejectedError as error:
                if error.code in _NOTHING_FLIES:
                    return {}
                raise

    async def _by_reference(self, reference: str) -> Json | None:
        """The account's other orders are not the desk's to read out, so they stay hidden."""
        listed = self._client.each("/air/orders", booking_reference=reference)
        found = [
            order
            async for order in listed
            if order["booking_reference"] == reference and orders.attempt_of(order)
        ]
        return max(found, key=lambda order: order["created_at"], default=None)  # They are reused.

    async def _standing(self, reference: str) -> tuple[Json, Order]:
        """An order that is neither cancelled nor lapsed."""
        if (stored := await self._by_reference(reference)) is None:
            raise RefusedError(Refusal.NO_SUCH_ORDER)
        if (order := orders.order_of(stored)).repaid:
            raise RefusedError(Refusal.ALREADY_REFUNDED)
        if order.lapsed:
            raise RefusedError(Refusal.HOLD_LAPSED)
        return stored, order

    async def _changeable(self, reference: str) -> Json:
        stored, order = await self._standing(reference)
        if order.itinerary.hold:
            raise RefusedError(Refusal.UNPAID)
        if "change" in stored["available_actions"]:
            return stored
        is_forbidden = order.itinerary.change and not order.itinerary.change.is_allowed
        raise RefusedError(Refusal.NOT_CHANGEABLE if is_forbidden else Refusal.STAFF_ONLY)

    async def _cancellation(self, reference: str) -> tuple[Json, str, Repayment]:
        """The order, the id of a new quote for cancelling it, and what that repays."""
        stored, order = await self._standing(reference)
        if "cancel" not in stored["available_actions"]:
            raise RefusedError(Refusal.STAFF_ONLY)
        with refusals():
            quote = await self._client.post("/air/order_cancellations", {"order_id": stored["id"]})
        if (repayment := orders.repayment_of(quote, order)) is None:
            raise RefusedError(Refusal.STAFF_ONLY)
        return stored, quote["id"], repayment


def _slice(origin: str, destination: str, day: date) -> Json:
    return {"origin": origin, "destination": destination, "departure_date": str(day)}


def _require_same(latest: Itinerary, agreed: Itinerary) -> None:
    if (latest.legs, latest.fare, latest.cabin) != (agreed.legs, agreed.fare, agreed.cabin):
        raise RefusedError(Refusal.PRICE_CHANGED)

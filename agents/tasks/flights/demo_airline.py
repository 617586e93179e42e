"""The demonstration carrier: invented flights, and a real ledger of seats, orders and refunds."""

from collections.abc import Callable, Collection, Sequence
from dataclasses import replace
from datetime import date, datetime, timedelta
from itertools import pairwise, product

from agents.tasks.flights import ledger
from agents.tasks.flights.airline import RefusedError
from agents.tasks.flights.timetable import currency_at, fare_of, timetable, with_terms
from agents.tasks.flights.types import (
    Change,
    Difference,
    Itinerary,
    Leg,
    Order,
    Passenger,
    Refusal,
    Repayment,
    Traveller,
    Trip,
)
from common.errors import ServiceError
from common.health import Health
from dbs.watch import DatabaseWatch
from dialog_state.types.intents import Slot
from dialog_state.types.say import Money

_SHORTEST_STAY = timedelta(hours=1)  # Between landing and the flight back.


class DemoAirline:
    slowest_write = 0.0
    passenger_details: tuple[Slot, ...] = ()

    def __init__(
        self,
        clock: Callable[[], datetime] = lambda: datetime.now().astimezone(),
        seats: int = 120,
        databases: DatabaseWatch | None = None,
    ) -> None:
        """`databases` is given when the ledger is one of them."""
        self._databases = databases or DatabaseWatch()
        self._clock = clock
        self._seats = seats

    def health(self) -> Health:
        return Health("demonstration carrier (no real flights, no real money)")

    def passengers(self, travellers: Sequence[Traveller], trip: Trip) -> tuple[Passenger, ...]:
        return ()

    async def search(self, trip: Trip) -> list[Itinerary]:
        choices = [await self._with_seats(trip, index) for index in range(len(trip.legs))]
        return _itineraries(choices, trip, currency_at(trip.origin))

    async def book(
        self, attempt_id: str, itinerary: Itinerary, travellers: Sequence[Traveller]
    ) -> Order:
        if len(travellers) != itinerary.party.size:
            raise RefusedError(Refusal.DETAILS_MISSING)
        self._check_on_sale(itinerary, currency_at(itinerary.legs[0].origin))
        today = self._clock().date()
        order = await ledger.book(attempt_id, itinerary, travellers, today, self._seats)
        return self._if_stored(order)

    async def find(self, order_id: str) -> Order | None:
        return await ledger.find(order_id)

    async def orders(self, limit: int, before: str | None = None) -> list[Order]:
        return await ledger.orders(limit, before)

    async def quote_refund(self, order: Order) -> Repayment:
        fare, terms = order.itinerary.fare, order.itinerary.refund
        if flown := [leg for leg in order.itinerary.legs if leg.departs <= self._clock()]:
            is_over = len(flown) == len(order.itinerary.legs)
            raise RefusedError(Refusal.DEPARTED if is_over else Refusal.STAFF_ONLY)
        if terms and terms.penalty and terms.free_until and self._clock() > terms.free_until:
            return Repayment(replace(fare, amount=fare.amount - terms.penalty.amount))
        return Repayment(fare)

    async def refund(self, attempt_id: str, order_id: str, repayment: Repayment) -> Order:
        if (order := await ledger.find(order_id)) is None:
            raise RefusedError(Refusal.NO_SUCH_ORDER)
        if await self.quote_refund(order) != repayment:
            raise RefusedError(Refusal.PRICE_CHANGED)
        return self._if_stored(await ledger.refund(attempt_id, order, repayment))

    async def quote_change(self, order: Order, trip: Trip, legs: Collection[int]) -> list[Change]:
        booked = order.itinerary
        self._check_not_flown([booked.legs[index] for index in legs])
        choices = [
            await self._with_seats(trip, index, order.id) if index in legs else [leg]
            for index, leg in enumerate(booked.legs)
        ]
        itineraries = _itineraries(choices, trip, booked.fare.currency)
        return [Change(order, each, _difference(booked, each)) for each in itineraries]

    async def change(self, attempt_id: str, change: Change) -> Order:
        old, new = change.order.itinerary, change.itinerary
        kept = [leg for leg in old.legs if leg in new.legs and old.cabin is new.cabin]
        self._check_not_flown([leg for leg in old.legs if leg not in kept])
        self._check_on_sale(new, old.fare.currency, kept)
        if change.difference != _difference(old, new) or new.party != old.party:
            raise RefusedError(Refusal.PRICE_CHANGED)
        return self._if_stored(await ledger.change(attempt_id, change, self._seats))

    async def look_up(self, attempt_id: str) -> Order | None:
        order = await ledger.close(attempt_id)
        return order and self._if_stored(order)

    async def aclose(self) -> None:
        """The ledger closes with the other databases."""

    def _if_stored(self, order: Order) -> Order:
        """An order that was committed to a lost file is in doubt, and must not be confirmed."""
        if loss := self._databases.loss():
            raise ServiceError(loss)
        return order

    def _yet_to_leave(self, origin: str, destination: str, day: date) -> list[Leg]:
        return [leg for leg in timetable(origin, destination, day) if leg.departs > self._clock()]

    async def _with_seats(self, trip: Trip, index: int, order_id: str = "") -> list[Leg]:
        """The flights for one leg that have room for the party, counting the order's own seats."""
        if not (flights := self._yet_to_leave(*trip.legs[index])):
            raise RefusedError(Refusal.NO_FLIGHTS, index)
        sold = await ledger.seats_sold(*trip.legs[index], but_for=order_id)
        free = [
            leg for leg in flights if sold[leg.departs.isoformat()] + trip.party.size <= self._seats
        ]
        if not free:
            raise RefusedError(Refusal.SOLD_OUT, index)
        return free

    def _check_on_sale(
        self, itinerary: Itinerary, currency: str, kept: Collection[Leg] = ()
    ) -> None:
        for index, leg in enumerate(itinerary.legs):
            on_sale = self._yet_to_leave(leg.origin, leg.destination, leg.departs.date())
            if leg not in kept and leg.departs not in [each.departs for each in on_sale]:
                raise RefusedError(Refusal.NO_FLIGHTS, index)
        if itinerary.fare != fare_of(itinerary.legs, itinerary.party, itinerary.cabin, currency):
            raise RefusedError(Refusal.PRICE_CHANGED)

    def _check_not_flown(self, legs: Sequence[Leg]) -> None:
        if any(leg.departs <= self._clock() for leg in legs):
            raise RefusedError(Refusal.DEPARTED)


def _itineraries(choices: Sequence[Sequence[Leg]], trip: Trip, currency: str) -> list[Itinerary]:
    found = [
        with_terms(legs, trip.party, trip.cabin, fare_of(legs, trip.party, trip.cabin, currency))
        for legs in product(*choices)
        if all(back.departs - out.arrives >= _SHORTEST_STAY for out, back in pairwise(legs))
    ]
    if not found:
        raise RefusedError(Refusal.NO_FLIGHTS, 1)
    return found


def _difference(old: Itinerary, new: Itinerary) -> Difference:
    return Difference(Money(new.fare.amount - old.fare.amount, old.fare.currency))

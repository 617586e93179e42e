"""The demonstration carrier: invented flights, and a real ledger of seats, orders and refunds."""

from collections.abc import Callable, Mapping
from dataclasses import replace
from datetime import date, datetime, timedelta
from decimal import Decimal

from agents.nlu.entities.places import place
from agents.tasks.flights import ledger
from agents.tasks.flights.airline import RefusedError
from agents.tasks.flights.timetable import timetable
from agents.tasks.flights.types import Flight, Order, Refusal, Repayment
from common.errors import ServiceError
from common.health import Health
from dbs.watch import DatabaseWatch
from dialog_state.types.intents import Slot

_FULL_REFUND_UNTIL = timedelta(hours=24)  # Before departure.
_LATE_REFUND_SHARE = Decimal("0.8")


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

    def passenger(self, name: str, details: Mapping[str, str], day: date) -> None:
        return None

    async def search(self, origin: str, destination: str, day: date) -> list[Flight]:
        flights = self._yet_to_leave(origin, destination, day)
        sold = await ledger.seats_sold(origin, destination, day)
        free = [flight for flight in flights if sold[flight.departs] < self._seats]
        if flights and not free:
            raise RefusedError(Refusal.SOLD_OUT)
        return free

    async def book(
        self, attempt_id: str, flight: Flight, name: str, details: Mapping[str, str]
    ) -> Order:
        on_sale = self._yet_to_leave(flight.origin, flight.destination, flight.departs.date())
        fares = {each.departs: each.fare for each in on_sale}
        if flight.departs not in fares:
            raise RefusedError(Refusal.NO_FLIGHTS)
        if fares[flight.departs] != flight.fare:
            raise RefusedError(Refusal.PRICE_CHANGED)
        today = self._clock().date()
        order = await ledger.book(attempt_id, flight, name, details, today, self._seats)
        if order is None:
            raise RefusedError(Refusal.SOLD_OUT)
        return self._if_stored(order)

    async def find(self, order_id: str) -> Order | None:
        return await ledger.find(order_id)

    async def orders(self, limit: int, before: str | None = None) -> list[Order]:
        return await ledger.orders(limit, before)

    async def quote_refund(self, order: Order) -> Repayment:
        fare, notice = order.flight.fare, order.flight.departs - self._clock()
        if notice <= timedelta(0):
            raise RefusedError(Refusal.DEPARTED)
        if notice >= _FULL_REFUND_UNTIL:
            return Repayment(fare)
        return Repayment(replace(fare, amount=round(fare.amount * _LATE_REFUND_SHARE, 2)))

    async def refund(self, attempt_id: str, order_id: str, repayment: Repayment) -> Order:
        if (order := await ledger.find(order_id)) is None:
            raise RefusedError(Refusal.NO_SUCH_ORDER)
        if await self.quote_refund(order) != repayment:
            raise RefusedError(Refusal.PRICE_CHANGED)
        if (refunded := await ledger.refund(attempt_id, order_id, repayment)) is None:
            raise RefusedError(Refusal.ALREADY_REFUNDED)
        return self._if_stored(refunded)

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

    def _yet_to_leave(self, origin: str, destination: str, day: date) -> list[Flight]:
        flights = timetable(place(origin), place(destination), day)
        return [flight for flight in flights if flight.departs > self._clock()]

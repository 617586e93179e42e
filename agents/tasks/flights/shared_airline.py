"""The demonstration carrier of several robots: the same rules, on a ledger that may be down."""

from collections.abc import Awaitable, Callable, Collection, Sequence
from typing import TypeVar, TypeVarTuple

from agents.tasks.flights.demo_airline import DemoAirline
from agents.tasks.flights.types import (
    Change,
    Itinerary,
    Order,
    Passenger,
    Repayment,
    Traveller,
    Trip,
)
from agents.tasks.service import NotSentError
from common.errors import TransientError
from common.health import Health
from dbs.shared_ledger import SharedLedger

T = TypeVar("T")
Ts = TypeVarTuple("Ts")


class SharedAirline:
    def __init__(self, carrier: DemoAirline, ledger: SharedLedger) -> None:
        self._carrier, self._ledger = carrier, ledger
        self.slowest_write = carrier.slowest_write
        self.passenger_details = carrier.passenger_details

    def health(self) -> Health:
        return Health(f"{self._carrier.health().backend}, on PostgreSQL", self._ledger.fault)

    def passengers(self, travellers: Sequence[Traveller], trip: Trip) -> tuple[Passenger, ...]:
        return self._carrier.passengers(travellers, trip)

    async def search(self, trip: Trip) -> list[Itinerary]:
        return await self._ask(self._carrier.search, trip)

    async def book(
        self, attempt_id: str, itinerary: Itinerary, travellers: Sequence[Traveller]
    ) -> Order:
        return await self._ask(self._carrier.book, attempt_id, itinerary, travellers)

    async def find(self, order_id: str) -> Order | None:
        return await self._ask(self._carrier.find, order_id)

    async def orders(self, limit: int, before: str | None = None) -> list[Order]:
        return await self._ask(self._carrier.orders, limit, before)

    async def quote_refund(self, order: Order) -> Repayment:
        return await self._carrier.quote_refund(order)

    async def refund(self, attempt_id: str, order_id: str, repayment: Repayment) -> Order:
        return await self._ask(self._carrier.refund, attempt_id, order_id, repayment)

    async def quote_change(self, order: Order, trip: Trip, legs: Collection[int]) -> list[Change]:
        return await self._ask(self._carrier.quote_change, order, trip, legs)

    async def change(self, attempt_id: str, change: Change) -> Order:
        return await self._ask(self._carrier.change, attempt_id, change)

    async def look_up(self, attempt_id: str) -> Order | None:
        return await self._ask(self._carrier.look_up, attempt_id)

    async def aclose(self) -> None:
        await self._ledger.aclose()

    async def _ask(self, request: Callable[[*Ts], Awaitable[T]], *arguments: *Ts) -> T:
        """Reaching the ledger first tells a write that never left from one that is in doubt."""
        try:
            await self._ledger.reach()
        except TransientError as error:
            raise NotSentError(error) from None
        with self._ledger.watching():
            return await request(*arguments)

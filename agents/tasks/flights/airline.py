"""The protocol that every airline implements."""

from collections.abc import Collection, Sequence
from typing import Protocol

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
from common.health import Component
from dialog_state.types.intents import Slot


class RefusedError(Exception):
    """The airline says no, and has changed nothing."""

    def __init__(self, why: Refusal, index: int = 0) -> None:
        """`index` is that of the traveller, or of the leg, that it is about."""
        super().__init__(why)
        self.why, self.index = why, index


class Airline(Component, Protocol):
    """Any method may raise `RefusedError`, or a `ServiceError` for a fault. None retries."""

    @property
    def slowest_write(self) -> float:
        """Seconds that a write must be given, however soon a read times out."""

    @property
    def passenger_details(self) -> tuple[Slot, ...]:
        """What a booking needs besides names. A slot with no `count` is asked once for all."""

    def passengers(self, travellers: Sequence[Traveller], trip: Trip) -> tuple[Passenger, ...]:
        """What a booking would send, in the same order. Pure.

        It refuses what is wrong in the names and details so far. While any is missing, or if names
        are enough, the result is empty.
        """

    async def search(self, trip: Trip) -> Sequence[Itinerary]:
        """Those that have not left and have seats for the whole party, in any order."""

    async def book(
        self, attempt_id: str, itinerary: Itinerary, travellers: Sequence[Traveller]
    ) -> Order:
        """Sell every seat of every leg at exactly `itinerary.fare`, or refuse and sell none."""

    async def find(self, order_id: str) -> Order | None: ...

    async def orders(self, limit: int, before: str | None = None) -> list[Order]:
        """Newest first. `before` is the id of the last order of the page before."""

    async def quote_refund(self, order: Order) -> Repayment: ...

    async def refund(self, attempt_id: str, order_id: str, repayment: Repayment) -> Order:
        """Repay exactly `repayment` for the whole order, or refuse."""

    async def quote_change(
        self, order: Order, trip: Trip, legs: Collection[int]
    ) -> Sequence[Change]:
        """The ways to make the order into `trip` by replacing these legs and keeping any other.

        The trip has the order's party, and as many legs.
        """

    async def change(self, attempt_id: str, change: Change) -> Order:
        """Make the change in one write, for exactly its difference, or refuse and keep the order.

        If the order is no longer as it was quoted, the refusal is `PRICE_CHANGED`.
        """

    async def look_up(self, attempt_id: str) -> Order | None:
        """The order that an attempt booked, changed or refunded.

        None promises that it did nothing and never will, even if it is still on its way.
        An airline that cannot promise that yet raises `TransientError`.
        """

    async def aclose(self) -> None: ...

"""The protocol that every airline implements."""

from collections.abc import Mapping, Sequence
from datetime import date
from typing import Protocol

from agents.tasks.flights.types import Flight, Order, Passenger, Refusal, Repayment
from common.health import Component
from dialog_state.types.intents import Slot


class RefusedError(Exception):
    """The airline says no, and has changed nothing."""

    def __init__(self, why: Refusal) -> None:
        super().__init__(why)
        self.why = why


class Airline(Component, Protocol):
    """Any method may raise `RefusedError`, or a `ServiceError` for a fault. None retries."""

    @property
    def slowest_write(self) -> float:
        """Seconds that a write must be given, however soon a read times out."""

    @property
    def passenger_details(self) -> tuple[Slot, ...]:
        """What a booking needs besides the passenger's name."""

    def passenger(self, name: str, details: Mapping[str, str], day: date) -> Passenger | None:
        """What a booking for that day would send, or refuse. None if the name is all it takes."""

    async def search(self, origin: str, destination: str, day: date) -> Sequence[Flight]:
        """The flights with a free seat that have not left."""

    async def book(
        self, attempt_id: str, flight: Flight, name: str, details: Mapping[str, str]
    ) -> Order:
        """Sell a seat at exactly `flight.fare`, or refuse."""

    async def find(self, order_id: str) -> Order | None: ...

    async def orders(self, limit: int, before: str | None = None) -> list[Order]:
        """Newest first. `before` is the id of the last order of the page before."""

    async def quote_refund(self, order: Order) -> Repayment: ...

    async def refund(self, attempt_id: str, order_id: str, repayment: Repayment) -> Order:
        """Repay exactly `repayment`, or refuse."""

    async def look_up(self, attempt_id: str) -> Order | None:
        """The order that an attempt booked or refunded.

        None promises that it did nothing and never will, even if it is still on its way.
        An airline that cannot promise that yet raises `TransientError`.
        """

    async def aclose(self) -> None: ...

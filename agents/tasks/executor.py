"""The service desk: it makes the policy's calls to the airline, and gives outcomes back."""

import time
from collections import deque

from agents.nlu.entities.names import same_name
from agents.nlu.entities.places import place
from agents.tasks.client import Line, log_fault
from agents.tasks.commits import Writes, trip_subject
from agents.tasks.flights.airline import Airline, RefusedError
from common.retry import Retry
from conf.desk import DeskSettings
from dbs import attempts
from dbs.watch import DatabaseWatch
from dialog_state.travel import Order
from dialog_state.types.events import (
    Done,
    Failed,
    Found,
    Outcome,
    Quoted,
    Refusal,
    Refused,
    Unknown,
)
from dialog_state.types.plan import AirlineCall, Book, Check, Quote, Refund, Search, ToolRun, Write
from dialog_state.types.say import Money

_HOUR = 3600


class TaskExecutor:
    def __init__(
        self,
        airline: Airline,
        retry: Retry,
        limits: DeskSettings | None = None,
        databases: DatabaseWatch | None = None,
    ) -> None:
        self._databases = databases or DatabaseWatch()
        self._limits = limits or DeskSettings()
        self._line = Line(airline, retry, self._limits.airline_timeout)
        self._writes = Writes(self._line)
        self._misses: deque[tuple[float, Quote]] = deque()  # When which look-up found nothing.

    async def perform(self, call: AirlineCall, session_id: str) -> Outcome:
        """Never raises for a fault. A write runs to its end even if the caller is cancelled."""
        # With no record of attempts, no airline is safe to write to. A check only asks.
        if self._databases.loss() and not isinstance(call, Check):
            return Refused(call.id, Refusal.RECORDS_LOST)
        try:
            match call:
                case Search():
                    return await self._search(call, session_id)
                case Quote():
                    return await self._quote(call)
                case Check():
                    return await self._writes.check(call.write, session_id)
                case Book() | Refund():
                    return await self._writes.send(call, session_id)
        except RefusedError as refusal:
            return Refused(call.id, refusal.why)
        except Exception as error:  # An airline's client may raise anything.
            log_fault(error)
            return Failed(call.id)

    async def reconcile(self) -> list[tuple[str, Order]]:
        """Settle what a crash or a lost reply left open. Return what went through, by session."""
        return await self._writes.reconcile()

    async def orders(self, limit: int, before: str | None = None) -> list[Order]:
        """A page of orders, newest first. Raises `ServiceError` if the airline is out of reach."""
        return await self._line.read(self._line.airline.orders, limit, before)

    async def _search(self, call: Search, session_id: str) -> Found:
        if place(call.origin).city == place(call.destination).city:
            raise RefusedError(Refusal.SAME_CITY)
        passenger = self._line.airline.passenger(call.name, call.details, call.day)
        ticket = await self._earlier_ticket(call)
        flights = await self._line.read(
            self._line.airline.search, call.origin, call.destination, call.day
        )
        if not flights:
            raise RefusedError(Refusal.NO_FLIGHTS)
        by_time = tuple(sorted(flights, key=lambda flight: flight.departs))
        if ticket is None:
            return Found(call.id, by_time, passenger=passenger)
        order_id = ticket.order_id if ticket.untold or ticket.session_id == session_id else None
        return Found(call.id, by_time, True, order_id, passenger, ticket.untold)

    async def _earlier_ticket(self, call: Search) -> attempts.Attempt | None:
        """The latest attempt by which this robot sold the passenger this trip."""
        trip = trip_subject(call.origin, call.destination, call.day)
        await self._writes.settle_all(trip)
        for attempt in await attempts.succeeded(trip):
            order = await self._line.read(self._line.airline.find, attempt.order_id or "")
            if order and not (order.repaid or order.lapsed) and same_name(order.name, call.name):
                return attempt
        return None

    async def _quote(self, call: Quote) -> Quoted:
        while self._misses and self._misses[0][0] < time.monotonic() - _HOUR:
            self._misses.popleft()
        tries = sum(_is_another_try(call, miss) for _, miss in self._misses)
        if tries >= self._limits.order_tries_hourly:
            raise RefusedError(Refusal.TOO_MANY_TRIES)
        await self._writes.settle_all(call.order_id)
        order = await self._line.read(self._line.airline.find, call.order_id)
        if order is None or not _belongs_to(order, call):
            self._misses.append((time.monotonic(), call))
            raise RefusedError(Refusal.NO_SUCH_ORDER)
        if order.repaid:
            raise RefusedError(Refusal.ALREADY_REFUNDED)
        return Quoted(call.id, order, await self._line.read(self._line.airline.quote_refund, order))


def _is_another_try(call: Quote, miss: Quote) -> bool:
    """A guess at a name keeps the number, and a guess at a number keeps the name."""
    has_same_name = not call.by_operator and same_name(call.name, miss.name)
    return call.order_id == miss.order_id or has_same_name


def _belongs_to(order: Order, call: Quote) -> bool:
    days = (None, order.flight.departs.date(), order.booked_on)
    return same_name(order.name, call.name) and call.day in days


def tool_run(call: Write, outcome: Outcome) -> ToolRun:
    """The entry in a turn's `tools`."""
    if isinstance(call, Book):
        flight = call.flight
        name = "book_flight"
        arguments = {
            "origin": flight.origin,
            "destination": flight.destination,
            "date": flight.departs.date().isoformat(),
            "name": call.name,
            "flight": flight.number,
        }
        sold = outcome.order.flight if isinstance(outcome, Done) else flight
        result = {"departs": sold.departs.isoformat(), **_as_json(sold.fare)}
        if sold.hold:
            result["pay_by"] = sold.hold.pay_by.isoformat()
    else:
        name = "refund_ticket"
        arguments = {"order_id": call.order_id, "name": call.name}
        result = {"as_credit": call.repayment.as_credit, **_as_json(call.repayment.money)}
    match outcome:
        case Done():
            return ToolRun(name, arguments, "done", {"order_id": outcome.order.id, **result})
        case Unknown():
            return ToolRun(name, arguments, "unknown", {})
    reason = outcome.why.value if isinstance(outcome, Refused) else "airline_fault"
    return ToolRun(name, arguments, "failed", {"reason": reason})


def _as_json(money: Money) -> dict[str, object]:
    return {"amount": f"{money.amount:f}", "currency": money.currency}

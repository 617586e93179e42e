"""Bookings and refunds: recorded first, sent once, and looked up when in doubt."""

import asyncio
from datetime import date
from hashlib import blake2s

from pydantic import TypeAdapter

from agents.nlu.entities.places import place
from agents.tasks.client import Line, log_fault
from agents.tasks.flights.airline import NotSentError, RefusedError
from common.errors import ServiceError
from dbs import attempts
from dialog_state.travel import Order
from dialog_state.types.events import Done, Failed, Outcome, Refused, Unknown
from dialog_state.types.plan import Book, Refund, Write

_WRITES: TypeAdapter[Write] = TypeAdapter(Write)


class _InDoubtError(ServiceError):
    """A write may have arrived. This is no `PassingError`, so it is not retried."""


class Writes:
    def __init__(self, line: Line) -> None:
        self._line = line
        self._sending: dict[str, asyncio.Task[Outcome]] = {}  # By attempt id.

    async def send(self, write: Write, session_id: str) -> Outcome:
        """It runs to its end even if the caller is cancelled."""
        attempt_id = _attempt_id(write, session_id)
        if attempt_id not in self._sending:
            task = asyncio.create_task(self._write(attempt_id, write, session_id))
            task.add_done_callback(lambda _: self._sending.pop(attempt_id))
            self._sending[attempt_id] = task
        return await asyncio.shield(self._sending[attempt_id])

    async def check(self, write: Write, session_id: str) -> Outcome:
        return await self._outcome_of(_attempt_id(write, session_id), write.id)

    async def reconcile(self) -> list[tuple[str, Order]]:
        found = []
        for attempt in await attempts.unsettled():
            if attempt.id not in self._sending:
                outcome = await self._outcome_of(attempt.id, 0)
                if isinstance(outcome, Done):
                    found.append((attempt.session_id, outcome.order))
        return found

    async def _write(self, attempt_id: str, write: Write, session_id: str) -> Outcome:
        if not await attempts.begin(attempt_id, session_id, _subject(write)):
            return await self._look_up(attempt_id, write.id)
        outcome: Outcome
        try:
            outcome = Done(
                write.id, await self._line.retry.call(lambda: self._request(attempt_id, write))
            )
        except RefusedError as refusal:
            outcome = Refused(write.id, refusal.why)
        except NotSentError as error:
            log_fault(error)
            outcome = Failed(write.id)
        except _InDoubtError:
            return await self._look_up(attempt_id, write.id)
        return await _settled(attempt_id, outcome)

    async def _request(self, attempt_id: str, write: Write) -> Order:
        airline = self._line.airline
        try:
            async with asyncio.timeout(max(self._line.timeout, airline.slowest_write)):
                if isinstance(write, Book):
                    return await airline.book(attempt_id, write.flight, write.name, write.details)
                return await airline.refund(attempt_id, write.order_id, write.repayment)
        except (RefusedError, NotSentError):
            raise
        except Exception as error:
            log_fault(error)
            raise _InDoubtError from error

    async def settle_all(self, subject: str) -> None:
        """Nothing is offered while an earlier write about the same thing is in doubt."""
        for attempt in await attempts.unsettled(subject):
            if isinstance(await self._outcome_of(attempt.id, 0), Unknown):
                raise ServiceError("An earlier request for this has no result yet.")

    async def _outcome_of(self, attempt_id: str, call_id: int) -> Outcome:
        if sending := self._sending.get(attempt_id):
            await asyncio.wait([sending])  # Looking it up now could void it.
        return await self._look_up(attempt_id, call_id)

    async def _look_up(self, attempt_id: str, call_id: int) -> Outcome:
        try:
            order = await self._line.read(self._line.airline.look_up, attempt_id)
        except Exception as error:
            log_fault(error)
            return Unknown(call_id)
        outcome = Done(call_id, order) if order else Failed(call_id)
        return await _settled(attempt_id, outcome)


async def _settled(attempt_id: str, outcome: Outcome) -> Outcome:
    order_id = outcome.order.id if isinstance(outcome, Done) else None
    try:
        await attempts.settle(attempt_id, order_id)
    except Exception as error:  # A full disk does not undo a sale. The attempt just stays open.
        log_fault(error)
    return outcome


def _attempt_id(write: Write, session_id: str) -> str:
    """The same write in the same session is the same attempt, before and after a restart."""
    return blake2s(session_id.encode() + _WRITES.dump_json(write), digest_size=16).hexdigest()


def _subject(write: Write) -> str:
    if isinstance(write, Refund):
        return write.order_id
    return trip_subject(write.flight.origin, write.flight.destination, write.flight.departs.date())


def trip_subject(origin: str, destination: str, day: date) -> str:
    return f"{place(origin).city} {place(destination).city} {day}"

"""The demonstration carrier's ledger. Each attempt id changes it at most once."""

import secrets
from collections import Counter
from collections.abc import Mapping
from contextlib import suppress
from datetime import date, datetime

from tortoise import timezone
from tortoise.exceptions import IntegrityError
from tortoise.expressions import Q
from tortoise.transactions import in_transaction

from agents.tasks.flights.types import Flight, Order, Repayment
from common.errors import ServiceError
from dbs.database import uninterruptible
from dialog_state.types.intents import ORDER_DIGITS
from dialog_state.types.say import Money
from orms.ledger.models import OrderRow, RequestRow

_LOWEST_ID = 10 ** (ORDER_DIGITS - 1)  # A leading zero would be lost by recognisers.
_ID_DRAWS = 50


async def find(order_id: str) -> Order | None:
    row = await OrderRow.get_or_none(id=order_id)
    return _order(row) if row else None


async def orders(limit: int, before: str | None = None) -> list[Order]:
    """Newest first. `before` is the id of the last order of the page before."""
    rows = OrderRow.all()
    if before is not None:
        if (last := await OrderRow.get_or_none(id=before)) is None:
            return []
        at = last.created_at
        rows = rows.filter(Q(created_at__lt=at) | Q(created_at=at, id__lt=last.id))
    return [_order(row) for row in await rows.order_by("-created_at", "-id").limit(limit)]


async def seats_sold(origin: str, destination: str, day: date) -> Counter[datetime]:
    """By time of departure."""
    rows = await OrderRow.filter(
        origin=origin, destination=destination, departs__startswith=str(day), seat__isnull=False
    ).values("departs")
    return Counter(datetime.fromisoformat(row["departs"]) for row in rows)


@uninterruptible
async def book(
    attempt_id: str, flight: Flight, name: str, details: Mapping[str, str], today: date, seats: int
) -> Order | None:
    """Sell one of the flight's `seats`. None if they are all sold."""
    leg = {
        "origin": flight.origin,
        "destination": flight.destination,
        "departs": flight.departs.isoformat(),
    }
    for _ in range(seats + _ID_DRAWS):  # A try is lost only to a seat or an id just taken.
        if await RequestRow.exists(id=attempt_id):
            return await _result_of(attempt_id)
        taken = {row["seat"] for row in await OrderRow.filter(**leg).values("seat")}
        if not (free := set(range(1, seats + 1)) - taken):
            return None
        row = OrderRow(
            id=str(_LOWEST_ID + secrets.randbelow(9 * _LOWEST_ID)),
            name=name,
            details=dict(details),
            flight=flight.number,
            seat=min(free),
            fare=flight.fare.amount,
            currency=flight.fare.currency,
            booked_on=today,
            **leg,
        )
        with suppress(IntegrityError):
            async with in_transaction(OrderRow._meta.default_connection):
                await row.save(force_create=True)
                await RequestRow.create(id=attempt_id, order=row)
            return _order(row)
    raise ServiceError("The ledger has run out of order numbers. Archive old orders.")


@uninterruptible
async def refund(attempt_id: str, order_id: str, repayment: Repayment) -> Order | None:
    """Repay an order and free its seat. None if another attempt did so first."""
    with suppress(IntegrityError):  # This attempt came before.
        async with in_transaction(OrderRow._meta.default_connection):
            changed = await OrderRow.filter(id=order_id, refunded_at__isnull=True).update(
                seat=None,
                repaid=repayment.money.amount,
                repaid_as_credit=repayment.as_credit,
                refunded_at=timezone.now(),
            )
            if changed:
                await RequestRow.create(id=attempt_id, order_id=order_id)
    return await _result_of(attempt_id) if await RequestRow.exists(id=attempt_id) else None


async def close(attempt_id: str) -> Order | None:
    """Return the order that an attempt changed. If there is none, there never will be."""
    with suppress(IntegrityError):
        await RequestRow.create(id=attempt_id)
    row = await OrderRow.get_or_none(requests__id=attempt_id)
    return _order(row) if row else None


async def _result_of(attempt_id: str) -> Order:
    if order := await close(attempt_id):
        return order
    raise ServiceError("The request came after it had been given up. Make a new one.")


def _order(row: OrderRow) -> Order:
    departs = datetime.fromisoformat(row.departs)
    fare = Money(row.fare, row.currency)
    flight = Flight(row.flight, row.origin, row.destination, departs, fare, is_demo=True)
    repaid = None
    if row.repaid is not None:
        repaid = Repayment(Money(row.repaid, row.currency), row.repaid_as_credit)
    return Order(row.id, flight, row.name, row.booked_on, repaid)

"""The demonstration carrier's ledger. Each attempt id changes it once at most, atomically."""

import secrets
from collections import Counter
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import asdict, replace
from datetime import date, datetime
from decimal import Decimal
from typing import Any

from tortoise import timezone
from tortoise.exceptions import IntegrityError
from tortoise.expressions import Q
from tortoise.transactions import in_transaction

from agents.tasks.flights.airline import RefusedError
from agents.tasks.flights.timetable import scheduled_leg, with_terms
from agents.tasks.flights.types import (
    Cabin,
    Change,
    Difference,
    Itinerary,
    Order,
    Party,
    Refusal,
    Repayment,
    Traveller,
)
from common.errors import ServiceError
from dbs.database import uninterruptible
from dialog_state.types.intents import ORDER_DIGITS
from dialog_state.types.say import Money
from orms.ledger.models import OrderRow, RequestRow, SeatRow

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


async def seats_sold(origin: str, destination: str, day: date, but_for: str = "") -> Counter[str]:
    """By ISO time of departure, without those of the order `but_for`."""
    seats = SeatRow.filter(origin=origin, destination=destination, departs__startswith=str(day))
    return Counter(
        row["departs"] for row in await seats.exclude(order_id=but_for).values("departs")
    )


@uninterruptible
async def book(
    attempt_id: str, itinerary: Itinerary, travellers: Sequence[Traveller], today: date, seats: int
) -> Order:
    """Sell the party a seat on each leg, of the `seats` that a flight has, or refuse."""
    for _ in range(2 * seats + _ID_DRAWS):  # A try is lost only to a seat or an id just taken.
        row = OrderRow(
            id=str(_LOWEST_ID + secrets.randbelow(9 * _LOWEST_ID)),
            name=travellers[0].name,
            details=dict(travellers[0].details),
            companions=[asdict(each) for each in travellers[1:]],
            child_ages=list(itinerary.party.child_ages),
            fare=itinerary.fare.amount,
            currency=itinerary.fare.currency,
            booked_on=today,
            **_flight_columns(itinerary),
        )
        free = await _free_seats(itinerary, seats)
        if free is None or await RequestRow.exists(id=attempt_id):
            return await _result_of(attempt_id, Refusal.SOLD_OUT)
        with suppress(IntegrityError):
            async with in_transaction(OrderRow._meta.default_connection):
                await row.save(force_create=True)
                await RequestRow.create(id=attempt_id, order=row)
                await SeatRow.bulk_create([SeatRow(order_id=row.id, **seat) for seat in free])
            return _order(row)
    raise ServiceError("The ledger has run out of order numbers. Archive old orders.")


@uninterruptible
async def change(attempt_id: str, change: Change, seats: int) -> Order:
    """Exchange the order's seats for those of the new flights, or refuse and keep them."""
    order, new = change.order, change.itinerary
    for _ in range(2 * seats):  # A try is lost only to a seat just taken.
        free = await _free_seats(new, seats, but_for=order.id)
        if free is None or await RequestRow.exists(id=attempt_id):
            return await _result_of(attempt_id, Refusal.SOLD_OUT)
        with suppress(IntegrityError):
            columns = {"fare": new.fare.amount, **_flight_columns(new)}
            await _amend(attempt_id, order, columns, free, change.difference.money.amount)
            return await _result_of(attempt_id, await _why_stale(order))
    raise ServiceError("The ledger is too busy to change the order. Try again.")


@uninterruptible
async def refund(attempt_id: str, order: Order, repayment: Repayment) -> Order:
    """Repay an order and free its seats, or refuse if it has since been refunded or changed."""
    columns = {
        "repaid": repayment.money.amount,
        "repaid_as_credit": repayment.as_credit,
        "refunded_at": timezone.now(),
    }
    with suppress(IntegrityError):  # This attempt came before.
        await _amend(attempt_id, order, columns)
    return await _result_of(attempt_id, await _why_stale(order))


async def close(attempt_id: str) -> Order | None:
    """Return the order that an attempt changed. If there is none, there never will be."""
    with suppress(IntegrityError):
        await RequestRow.create(id=attempt_id)
    if (row := await OrderRow.get_or_none(requests__id=attempt_id)) is None:
        return None
    if (amount := (await RequestRow.get(id=attempt_id)).difference) is None:
        return _order(row)
    return replace(_order(row), difference=Difference(Money(amount, row.currency)))


async def _amend(
    attempt_id: str,
    order: Order,
    columns: dict[str, Any],
    seats: Sequence[dict[str, Any]] = (),
    difference: Decimal | None = None,
) -> None:
    """Give the order these columns and seats, unless it is no longer as it was read."""
    as_read = OrderRow.filter(id=order.id, refunded_at=None, **_flight_columns(order.itinerary))
    async with in_transaction(OrderRow._meta.default_connection):
        if await as_read.update(**columns):
            await RequestRow.create(id=attempt_id, order_id=order.id, difference=difference)
            await SeatRow.filter(order_id=order.id).delete()
            await SeatRow.bulk_create([SeatRow(order_id=order.id, **seat) for seat in seats])


async def _why_stale(order: Order) -> Refusal:
    is_refunded = await OrderRow.exists(id=order.id, refunded_at__isnull=False)
    return Refusal.ALREADY_REFUNDED if is_refunded else Refusal.PRICE_CHANGED


async def _result_of(attempt_id: str, otherwise: Refusal) -> Order:
    """What the attempt did, now or when it came before. If it did nothing, refuse."""
    if not await RequestRow.exists(id=attempt_id):
        raise RefusedError(otherwise)
    if order := await close(attempt_id):
        return order
    raise ServiceError("The request came after it had been given up. Make a new one.")


async def _free_seats(
    itinerary: Itinerary, seats: int, but_for: str = ""
) -> list[dict[str, Any]] | None:
    """A seat for everyone on every leg, if there are enough.

    They are in order of departure and number, so that two sales cannot deadlock.
    """
    chosen = []
    for leg in itinerary.legs:
        flight = {
            "origin": leg.origin,
            "destination": leg.destination,
            "departs": leg.departs.isoformat(),
        }
        taken = await SeatRow.filter(**flight).exclude(order_id=but_for).values("number")
        free = sorted(set(range(1, seats + 1)) - {row["number"] for row in taken})
        if len(free) < itinerary.party.size:
            return None
        chosen += [{**flight, "number": number} for number in free[: itinerary.party.size]]
    return chosen


def _flight_columns(itinerary: Itinerary) -> dict[str, Any]:
    out, *back = itinerary.legs
    return {
        "flight": out.number,
        "origin": out.origin,
        "destination": out.destination,
        "departs": out.departs.isoformat(),
        "return_flight": back[0].number if back else None,
        "return_departs": back[0].departs.isoformat() if back else None,
        "cabin": itinerary.cabin.value,
    }


def _order(row: OrderRow) -> Order:
    flights = [(row.flight, row.origin, row.destination, row.departs)]
    if row.return_flight and row.return_departs:
        flights.append((row.return_flight, row.destination, row.origin, row.return_departs))
    legs = [
        scheduled_leg(number, origin, destination, datetime.fromisoformat(departs))
        for number, origin, destination, departs in flights
    ]
    names = (row.name, *(each["name"] for each in row.companions))
    party = Party(len(names) - len(row.child_ages), tuple(row.child_ages))
    itinerary = with_terms(legs, party, Cabin(row.cabin), Money(row.fare, row.currency))
    repaid = None
    if row.repaid is not None:
        repaid = Repayment(Money(row.repaid, row.currency), row.repaid_as_credit)
    return Order(row.id, itinerary, names, row.booked_on, repaid)

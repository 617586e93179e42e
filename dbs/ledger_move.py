"""Moving a robot's own orders into the shared ledger. A crash at any point loses none."""

from dataclasses import dataclass
from itertools import count

from tortoise.connection import get_connection
from tortoise.transactions import in_transaction

from orms.config import SHARED
from orms.ledger.models import OrderRow, RequestRow, SeatRow


@dataclass(frozen=True)
class LocalOrder:
    row: OrderRow
    seats: list[SeatRow]
    requests: list[RequestRow]  # They go too, so that an attempt in doubt is still found.


async def local_orders() -> list[LocalOrder]:
    """Read while the models are still bound to the file."""
    orders = {row.id: LocalOrder(row, [], []) for row in await OrderRow.all()}
    for seat in await SeatRow.all():
        orders[seat.order_id].seats.append(seat)
    for request in await RequestRow.filter(order_id__isnull=False):
        orders[request.order_id].requests.append(request)
    return list(orders.values())


async def move(order: LocalOrder) -> bool:
    """False if another robot's order has its number. It is then left where it is."""
    row, attempt_ids = order.row, [request.id for request in order.requests]
    if not await RequestRow.exists(id__in=attempt_ids, order_id=row.id):
        if await OrderRow.exists(id=row.id):
            return False
        await _copy(order)
    # A copy left behind could be refunded a second time.
    await get_connection("ledger").execute_query("DELETE FROM ticket_order WHERE id = ?", [row.id])
    return True


async def _copy(order: LocalOrder) -> None:
    async with in_transaction(SHARED):
        await order.row.save(force_create=True)
        for request in order.requests:
            await request.save(force_create=True)
        for seat in order.seats:  # Every robot has sold a seat 1. Nobody is told their seat.
            flight = SeatRow.filter(
                origin=seat.origin, destination=seat.destination, departs=seat.departs
            )
            taken = {other["number"] for other in await flight.values("number")}
            await SeatRow.create(
                order_id=order.row.id,
                origin=seat.origin,
                destination=seat.destination,
                departs=seat.departs,
                number=next(number for number in count(1) if number not in taken),
            )

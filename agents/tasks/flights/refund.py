"""The service that refunds a ticket."""

from collections.abc import Sequence
from dataclasses import dataclass

from pydantic import TypeAdapter

from agents.nlu.entities.names import same_name
from agents.tasks.flights.airline import RefusedError
from agents.tasks.flights.base import (
    AirlineService,
    costs_nothing,
    receipt_of,
    rejection,
    repayment_wording,
    trip_values,
)
from agents.tasks.flights.types import Flight, Order, Refusal, Repayment
from agents.tasks.service import Offer, Receipt, Rejected, Say, Slots


@dataclass(frozen=True)
class Refund:
    """The payload of an offer."""

    order_id: str
    name: str
    repayment: Repayment  # As it is read back.
    flight: Flight


REFUND = TypeAdapter(Refund)


class RefundService(AirlineService):
    async def offers(self, slots: Slots) -> Sequence[Offer] | Rejected:
        try:
            order = await self._airline.find(slots["order_id"])
            if order is None or not _matches(order, slots):
                return rejection(Refusal.NO_SUCH_ORDER)
            if order.repaid:
                return rejection(Refusal.ALREADY_REFUNDED)
            repayment = await self._airline.quote_refund(order)
        except RefusedError as refusal:
            return rejection(refusal.why)
        return [refund_offer(Refund(order.id, slots["name"], repayment, order.flight))]

    async def commit(self, offer: Offer, key: str) -> Receipt | Rejected:
        refund = REFUND.validate_python(offer.payload)
        try:
            return receipt_of(await self._airline.refund(key, refund.order_id, refund.repayment))
        except RefusedError as refusal:
            return rejection(refusal.why)

    def subject(self, slots: Slots) -> str:
        return slots["order_id"]


def refund_offer(refund: Refund) -> Offer:
    is_unpaid = costs_nothing(refund.flight, refund.repayment)
    values = {**trip_values(refund.flight), "repayment": repayment_wording(refund.repayment)}
    return Offer(
        payload=REFUND.dump_python(refund, mode="json"),
        slots={"order_id": refund.order_id, "name": refund.name},
        wording=Say("hold.cancel_offer" if is_unpaid else "flights.refund_offer", values),
    )


def _matches(order: Order, slots: Slots) -> bool:
    days = (None, order.flight.departs.date().isoformat(), order.booked_on.isoformat())
    return same_name(order.name, slots["name"]) and slots.get("date") in days

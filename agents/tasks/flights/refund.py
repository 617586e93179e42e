"""The service that refunds a whole order."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from pydantic import TypeAdapter

from agents.tasks.flights import descriptions as words
from agents.tasks.flights.airline import RefusedError
from agents.tasks.flights.base import OrderService, costs_nothing, receipt_of, rejection
from agents.tasks.flights.questions import order_answers
from agents.tasks.flights.types import Itinerary, Refusal, Repayment
from agents.tasks.service import Offer, Receipt, Rejected, Say, Slots


@dataclass(frozen=True)
class Refund:
    """The payload of an offer."""

    order_id: str
    name: str
    repayment: Repayment  # As it is read back.
    itinerary: Itinerary


REFUND = TypeAdapter(Refund)
_AMOUNTS = ("price", "refunds")  # Questions that are both about what comes back.


class RefundService(OrderService):
    async def offers(self, slots: Slots) -> Sequence[Offer] | Rejected:
        try:
            order = await self._find(slots, slots.get("date"))
            if order.repaid:
                return rejection(Refusal.ALREADY_REFUNDED)
            if "part" in slots and order.itinerary.seats > 1:
                return Rejected("only_whole", needs_person=True)
            repayment = await self._airline.quote_refund(order)
        except RefusedError as refusal:
            return rejection(refusal.why)
        offer = refund_offer(Refund(order.id, slots["name"], repayment, order.itinerary))
        answers, back = order_answers(order), words.repayment_wording(repayment)
        answers |= dict.fromkeys(_AMOUNTS, words.sentences(answers["price"], back))
        is_in_full = repayment.money == order.itinerary.fare  # Else the fare shows what is lost.
        return [replace(offer, answers=answers, answered=_AMOUNTS if is_in_full else ())]

    async def commit(self, offer: Offer, key: str) -> Receipt | Rejected:
        refund = REFUND.validate_python(offer.payload)
        try:
            return receipt_of(await self._airline.refund(key, refund.order_id, refund.repayment))
        except RefusedError as refusal:
            return rejection(refusal.why)


def refund_offer(refund: Refund) -> Offer:
    itinerary = refund.itinerary
    key = "flights.refund_offer_whole" if itinerary.seats > 1 else "flights.refund_offer"
    if costs_nothing(itinerary, refund.repayment):
        key = words.hold_phrase("cancel_offer", itinerary)
    values = {
        "trip": words.brief_wording(itinerary),
        "repayment": words.repayment_wording(refund.repayment),
    }
    return Offer(
        payload=REFUND.dump_python(refund, mode="json"),
        slots={"order_id": refund.order_id, "name": refund.name},
        wording=Say(key, values),
        staff_can=Say("flights.staff_can_split") if itinerary.seats > 1 else None,
    )

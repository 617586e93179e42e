"""The service that tells a passenger about their order."""

from collections.abc import Sequence

from agents.tasks.flights.airline import RefusedError
from agents.tasks.flights.base import OrderService, rejection
from agents.tasks.flights.questions import order_answers
from agents.tasks.service import Offer, Receipt, Rejected, Say, Slots


class FindingService(OrderService):
    async def offers(self, slots: Slots) -> Sequence[Offer] | Rejected:
        try:
            answers = order_answers(await self._find(slots))
        except RefusedError as refusal:
            return rejection(refusal.why)
        wording = Say("flights.order_found", {"summary": answers["summary"]})
        return [Offer(wording=wording, answers=answers, answered=("summary",))]

    async def commit(self, offer: Offer, key: str) -> Receipt | Rejected:
        """Its task only reads, so there is nothing to carry out."""
        return Rejected("not_done")

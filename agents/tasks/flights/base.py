"""What the flight services share: the airline, its refusals, finding an order, and receipts."""

from typing import Any

from agents.nlu.entities.names import same_name
from agents.tasks.flights import descriptions as words
from agents.tasks.flights.airline import Airline, RefusedError
from agents.tasks.flights.questions import order_answers
from agents.tasks.flights.types import Itinerary, Order, Refusal, Repayment
from agents.tasks.service import Money, Receipt, Rejected, Say, Service, Slots
from dialog_state.policy.offers import minutes, spoken_reference
from dialog_state.types.intents import item_name

_FOR_A_LEG = (Refusal.NO_FLIGHTS, Refusal.SOLD_OUT)
_FOR_A_TRAVELLER = {
    Refusal.BAD_NAME: "name",
    Refusal.LONG_NAME: "name",
    Refusal.SAME_NAME: "name",
    Refusal.NOT_ADULT: "born_on",
    Refusal.WRONG_AGE: "born_on",
}
_FOR_THE_FORM = {
    Refusal.NO_SUCH_ORDER: "order_id",
    Refusal.BAD_EMAIL: "email",
    Refusal.BAD_PHONE: "phone",
}
_STALE = (*_FOR_A_LEG, Refusal.PRICE_CHANGED)
_FOR_STAFF = (
    Refusal.STAFF_ONLY,
    Refusal.NOT_CHANGEABLE,
    Refusal.PAYMENT_NEEDED,
    Refusal.UNPAID,
)


class AirlineService(Service):
    fault_code = "airline_fault"

    def __init__(self, airline: Airline) -> None:
        self._airline, self.timeout = airline, airline.slowest_write

    async def status(self, key: str) -> Receipt | None:
        order = await self._airline.look_up(key)
        return receipt_of(order) if order else None


class OrderService(AirlineService):
    """A service for an order that exists. Its number and any passenger's name find it."""

    def subject(self, slots: Slots) -> str:
        return slots["order_id"]

    async def _find(self, slots: Slots, day: str | None = None) -> Order:
        """A `day` must be that of a flight, or of the purchase."""
        if order := await self._airline.find(slots["order_id"]):
            days = [order.booked_on, *(leg.departs.date() for leg in order.itinerary.legs)]
            is_theirs = any(same_name(name, slots["name"]) for name in order.names)
            if is_theirs and day in (None, *map(str, days)):
                return order
        raise RefusedError(Refusal.NO_SUCH_ORDER)


def rejection(why: Refusal, index: int = 0) -> Rejected:
    reason, slot = why.value, _FOR_THE_FORM.get(why)
    if why in _FOR_A_TRAVELLER:
        slot = item_name(_FOR_A_TRAVELLER[why], index)
    elif why in _FOR_A_LEG:
        reason, slot = (f"{why}_back", "return_date") if index else (reason, "date")
    return Rejected(reason, slot, why in _STALE, why is Refusal.NO_SUCH_ORDER, why in _FOR_STAFF)


def receipt_of(order: Order) -> Receipt:
    itinerary = order.itinerary
    out, *back = itinerary.legs
    result: dict[str, Any] = {"departs": out.departs.isoformat(), **_as_json(itinerary.fare)}
    result |= {"return_departs": back[0].departs.isoformat()} if back else {}
    result |= {"pay_by": itinerary.hold.pay_by.isoformat()} if itinerary.hold else {}
    if order.difference:
        result["difference"] = f"{order.difference.money.amount:f}"
    elif order.repaid:
        result = {"as_credit": order.repaid.as_credit, **_as_json(order.repaid.money)}
    return Receipt(order.id, {}, result, _receipt_wording(order), order_answers(order))


def sort_keys(itinerary: Itinerary, leg: int = 0) -> dict[str, float]:
    departs = itinerary.legs[leg].departs
    return {"price": float(itinerary.fare.amount), "time": minutes(departs.time())}


def identity(itinerary: Itinerary) -> str:
    """The same in a quote and in the offer that follows it."""
    flights = (f"{leg.number} {leg.departs.isoformat()}" for leg in itinerary.legs)
    return " ".join([*flights, f"{itinerary.fare.amount:.2f}"])


def costs_nothing(itinerary: Itinerary, repayment: Repayment) -> bool:
    """Whether the order is a hold that was never paid for."""
    return itinerary.hold is not None and not repayment.money.amount


def _receipt_wording(order: Order) -> Say:
    itinerary, values = order.itinerary, {"order_id": spoken_reference(order.id)}
    if order.difference:
        return Say(
            "flights.changed", values | {"difference": words.difference_wording(order.difference)}
        )
    if order.repaid and costs_nothing(itinerary, order.repaid):
        return Say(words.hold_phrase("cancelled", itinerary), values)
    if order.repaid:
        key = "flights.refunded_whole" if itinerary.seats > 1 else "flights.refunded"
        return Say(key, values | {"repayment": words.repayment_wording(order.repaid)})
    if order.lapsed:
        return Say("flights.hold_lapsed")
    if hold := itinerary.hold:  # The order's own fare and terms, which may not be the offer's.
        values |= {"price": itinerary.fare, "terms": words.hold_wording(hold)}
        return Say(words.hold_phrase("held", itinerary), values)
    return Say("flights.booked_trip" if itinerary.seats > 1 else "flights.booked", values)


def _as_json(money: Money) -> dict[str, Any]:
    return {"amount": f"{money.amount:f}", "currency": money.currency}

"""What booking and refunding share: the airline, its refusals, and the words for an order."""

from typing import Any

from agents.tasks.facts import speakable
from agents.tasks.flights.airline import Airline
from agents.tasks.flights.intents import AIRPORT
from agents.tasks.flights.types import Flight, Hold, Order, Refusal, Repayment
from agents.tasks.service import Money, Receipt, Rejected, Say, Service
from dialog_state.policy.offers import spoken_reference
from dialog_state.types.say import SlotValue, Value

_SLOT_TO_ASK_AGAIN = {
    Refusal.NO_FLIGHTS: "date",
    Refusal.SOLD_OUT: "date",
    Refusal.NO_SUCH_ORDER: "order_id",
    Refusal.BAD_NAME: "name",
    Refusal.BAD_EMAIL: "email",
    Refusal.BAD_PHONE: "phone",
    Refusal.NOT_ADULT: "born_on",
}
_STALE = (Refusal.SOLD_OUT, Refusal.PRICE_CHANGED, Refusal.NO_FLIGHTS)


class AirlineService(Service):
    fault_code = "airline_fault"

    def __init__(self, airline: Airline) -> None:
        self._airline, self.timeout = airline, airline.slowest_write

    async def status(self, key: str) -> Receipt | None:
        order = await self._airline.look_up(key)
        return receipt_of(order) if order else None


def rejection(why: Refusal) -> Rejected:
    is_miss = why is Refusal.NO_SUCH_ORDER
    return Rejected(why.value, _SLOT_TO_ASK_AGAIN.get(why), why in _STALE, is_miss)


def receipt_of(order: Order) -> Receipt:
    flight = order.flight
    if order.repaid:
        result = {"as_credit": order.repaid.as_credit, **_as_json(order.repaid.money)}
    else:
        result = {"departs": flight.departs.isoformat(), **_as_json(flight.fare)}
        result |= {"pay_by": flight.hold.pay_by.isoformat()} if flight.hold else {}
    return Receipt(order.id, result=result, wording=_order_wording(order))


def trip_values(flight: Flight) -> dict[str, Value]:
    return {
        "origin": SlotValue(AIRPORT, flight.origin),
        "destination": SlotValue(AIRPORT, flight.destination),
        **speakable({"date": flight.departs.date(), "time": flight.departs.time()}),
    }


def costs_nothing(flight: Flight, repayment: Repayment) -> bool:
    """Whether the order is a hold that was never paid for."""
    return flight.hold is not None and not repayment.money.amount


def repayment_wording(repayment: Repayment) -> Say:
    if not repayment.money.amount:
        return Say("flights.nothing_back")
    in_money = "flights.agency_back" if repayment.via_agency else "flights.money_back"
    key = "flights.credit_back" if repayment.as_credit else in_money
    return Say(key, {"amount": repayment.money})


def hold_wording(hold: Hold) -> Say:
    values = speakable({"date": hold.pay_by.date(), "time": hold.pay_by.time()})
    return Say("hold.terms" if hold.fare_is_fixed else "hold.terms_unfixed", values)


def _order_wording(order: Order) -> Say:
    values = {"order_id": spoken_reference(order.id)}
    if order.repaid and costs_nothing(order.flight, order.repaid):
        return Say("hold.cancelled", values)
    if order.repaid:
        return Say("flights.refunded", values | {"repayment": repayment_wording(order.repaid)})
    if order.lapsed:
        return Say("flights.hold_lapsed")
    if hold := order.flight.hold:  # The order's own fare and terms, which may not be the offer's.
        return Say("hold.held", values | {"price": order.flight.fare, "terms": hold_wording(hold)})
    return Say("flights.booked", values)


def _as_json(money: Money) -> dict[str, Any]:
    return {"amount": f"{money.amount:f}", "currency": money.currency}

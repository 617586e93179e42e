"""Duffel's orders, cancellations and order changes, read as the desk's own types."""

from collections.abc import Collection
from dataclasses import replace
from datetime import date
from decimal import Decimal
from itertools import pairwise

from agents.tasks.flights.duffel import itineraries
from agents.tasks.flights.duffel.client import Json
from agents.tasks.flights.types import Change, Difference, Hold, Order, Party, Repayment, Trip
from dialog_state.types.say import Money

ATTEMPT_KEY = "robotd_attempt"  # In an order's metadata.
_CREDITS = ("airline_credits", "voucher")


def attempt_of(order: Json) -> str | None:
    """None for an order that no robot made."""
    return (order.get("metadata") or {}).get(ATTEMPT_KEY)


def order_of(order: Json) -> Order:
    status, passengers = order["payment_status"], order["passengers"]
    last_day = itineraries.leg_of(order["slices"][-1]).departs.date()
    party = Party.of([date.fromisoformat(each["born_on"]) for each in passengers], last_day)
    booked = Order(
        order["booking_reference"],
        itineraries.of_sale(order, party, status if status["awaiting_payment"] else None),
        tuple(f"{each['given_name']} {each['family_name']}" for each in passengers),
        itineraries.at_origin(order["created_at"], order).date(),
    )
    if order.get("cancelled_at"):
        return _cancelled(booked, order, order.get("cancellation") or {})
    was_paid = status.get("paid_at") or order.get("documents")
    return replace(booked, lapsed=not (status["awaiting_payment"] or was_paid))


def cancelled(order: Json, cancellation: Json) -> Order:
    return order_of(
        order | {"cancelled_at": cancellation["confirmed_at"], "cancellation": cancellation}
    )


def repayment_of(cancellation: Json, order: Order) -> Repayment | None:
    """None if the airline does not say how much comes back, or mixes money with credit."""
    as_credit = cancellation.get("refund_to") in _CREDITS
    amount, currency = cancellation.get("refund_amount"), cancellation.get("refund_currency")
    if cancellation.get("refund_to") == "awaiting_payment":
        amount = "0.00"
    if amount is None or (cancellation.get("airline_credits") and not as_credit):
        return None
    if Decimal(amount) and not currency:
        return None
    money = Money(Decimal(amount), currency or order.itinerary.fare.currency)
    return Repayment(money, as_credit, via_agency=not as_credit)


def difference_of(change: Json) -> Difference | None:
    """Of a change offer, or of a change. None if the airline names no amount."""
    amount, currency = change.get("change_total_amount"), change.get("change_total_currency")
    if amount is None or not currency:
        return None
    money = Money(Decimal(amount), currency)
    as_credit = money.amount < 0 and change.get("refund_to") in _CREDITS
    return Difference(money, as_credit, via_agency=bool(money.amount) and not as_credit)


def change_of(offer: Json, order: Json, trip: Trip, legs: Collection[int]) -> Change | None:
    """None unless it is the change that was asked for, at a stated price.

    An airline may offer other cabins than the one that was asked for.
    """
    added, removed = offer["slices"]["add"], offer["slices"]["remove"]
    kept = [each for index, each in enumerate(order["slices"]) if index not in legs]
    slices = sorted([*kept, *added], key=lambda each: itineraries.leg_of(each).departs)
    before, difference = order_of(order), difference_of(offer)
    fare = before.itinerary.fare
    if difference is None or difference.money.currency != fare.currency:
        return None
    # `new_total_amount` leaves out the penalty, which the order's total will have.
    total = str(fare.amount + difference.money.amount)
    sale = order | {"slices": slices, "total_amount": total, "conditions": offer.get("conditions")}
    after = replace(itineraries.of_sale(sale, trip.party, None), offer_id=offer["id"])
    is_as_asked = (
        itineraries.serves(after, trip)
        and itineraries.cabins(added) == {trip.cabin}
        and len(removed) == len(legs)
        and all(out.arrives < back.departs for out, back in pairwise(after.legs))
    )
    return Change(before, after, difference) if is_as_asked else None


def _cancelled(booked: Order, order: Json, cancellation: Json) -> Order:
    itinerary = booked.itinerary
    if cancellation.get("refund_to") == "awaiting_payment" and not itinerary.hold:
        ended = Hold(itineraries.at_origin(order["cancelled_at"], order), False)
        itinerary = replace(itinerary, hold=ended)  # It was never paid.
    nothing = Repayment(Money(Decimal(0), itinerary.fare.currency))
    return replace(
        booked, itinerary=itinerary, repaid=repayment_of(cancellation, booked) or nothing
    )

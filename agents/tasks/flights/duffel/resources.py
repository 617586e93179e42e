"""Duffel's offers, orders and cancellations, read as the desk's flights, orders and repayments."""

from collections.abc import Iterable
from contextlib import suppress
from dataclasses import replace
from datetime import datetime
from decimal import Decimal
from zoneinfo import ZoneInfo

from agents.nlu.entities.places import place
from agents.tasks.flights.duffel.client import Json
from agents.tasks.flights.types import Flight, Hold, Order, Repayment
from dialog_state.types.say import Money

ATTEMPT_KEY = "robotd_attempt"  # In an order's metadata.
_CREDITS = ("airline_credits", "voucher")


def can_be_held(offer: Json) -> bool:
    """With no payment, and no passport number."""
    terms = offer["payment_requirements"]
    return bool(
        terms["requires_instant_payment"] is False
        and terms["payment_required_by"]
        and not offer.get("passenger_identity_documents_required")
    )


def flight_of_offer(offer: Json) -> Flight:
    return replace(_flight(offer, offer["payment_requirements"]), offer_id=offer["id"])


def choice_of(offers: Iterable[Json], origin: str, destination: str) -> list[Flight]:
    """One fare for each time of departure, since a listener tells flights apart by time."""
    cities = place(origin).city, place(destination).city
    flights = [flight_of_offer(offer) for offer in offers if can_be_held(offer)]
    best: dict[datetime, Flight] = {}
    for flight in sorted(flights, key=lambda flight: (flight.stops, flight.fare.amount)):
        with suppress(KeyError):  # An airport that the robot could not name.
            if (place(flight.origin).city, place(flight.destination).city) == cities:
                best.setdefault(flight.departs, flight)
    return list(best.values())


def attempt_of(order: Json) -> str | None:
    """None for an order that no robot made."""
    return (order.get("metadata") or {}).get(ATTEMPT_KEY)


def order_of(order: Json) -> Order:
    status, passenger = order["payment_status"], order["passengers"][0]
    flight = _flight(order, status if status["awaiting_payment"] else None)
    was_paid = status.get("paid_at") or order.get("documents")
    booked = Order(
        order["booking_reference"],
        flight,
        f"{passenger['given_name']} {passenger['family_name']}",
        _moment(order["created_at"], flight.departs).date(),
    )
    if order.get("cancelled_at"):
        return cancelled(booked, order.get("cancellation") or {})
    return replace(booked, lapsed=not (status["awaiting_payment"] or was_paid))


def cancelled(order: Order, cancellation: Json) -> Order:
    nothing = Repayment(Money(Decimal(0), order.flight.fare.currency))
    order = replace(order, repaid=repayment_of(cancellation) or nothing)
    if cancellation.get("refund_to") == "awaiting_payment" and not order.flight.hold:
        ended = Hold(_moment(cancellation["confirmed_at"], order.flight.departs), False)
        return replace(order, flight=replace(order.flight, hold=ended))  # It was never paid.
    return order


def repayment_of(cancellation: Json) -> Repayment | None:
    """None if the airline names no amount, or mixes money with credit."""
    as_credit = cancellation.get("refund_to") in _CREDITS
    amount, currency = cancellation.get("refund_amount"), cancellation.get("refund_currency")
    if amount is None or not currency or (cancellation.get("airline_credits") and not as_credit):
        return None
    return Repayment(Money(Decimal(amount), currency), as_credit, via_agency=not as_credit)


def _flight(sale: Json, terms: Json | None) -> Flight:
    segments = sale["slices"][0]["segments"]
    first = segments[0]
    zone = ZoneInfo(first["origin"]["time_zone"])
    departs = datetime.fromisoformat(first["departing_at"]).replace(tzinfo=zone)
    return Flight(
        first["marketing_carrier"]["iata_code"] + first["marketing_carrier_flight_number"],
        first["origin"]["iata_code"],
        segments[-1]["destination"]["iata_code"],
        departs,
        Money(Decimal(sale["total_amount"]), sale["total_currency"]),
        is_demo=not sale["live_mode"],
        operator=", ".join(dict.fromkeys(each["operating_carrier"]["name"] for each in segments)),
        stops=len(segments) - 1 + sum(len(each.get("stops") or ()) for each in segments),
        hold=_hold(terms, departs) if terms else None,
    )


def _hold(terms: Json, departs: datetime) -> Hold:
    pay_by = _moment(terms["payment_required_by"], departs)
    fixed_until = terms.get("price_guarantee_expires_at")
    return Hold(pay_by, bool(fixed_until and _moment(fixed_until, departs) >= pay_by))


def _moment(text: str, local: datetime) -> datetime:
    return datetime.fromisoformat(text).astimezone(local.tzinfo)

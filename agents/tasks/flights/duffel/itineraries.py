"""Duffel's offers and slices, read as itineraries and legs."""

import logging
from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from datetime import datetime, timedelta, timezone
from decimal import Decimal
from typing import TypeVar
from zoneinfo import ZoneInfo

from agents.nlu.entities.places import place
from agents.tasks.flights.duffel.client import Json
from agents.tasks.flights.types import Cabin, Carrier, Condition, Hold, Itinerary, Leg, Party, Trip
from dialog_state.types.say import Money

T = TypeVar("T")
log = logging.getLogger(__name__)
_RANK = list(Cabin).index


def readable(offers: Iterable[Json], read: Callable[[Json], T | None]) -> list[T]:
    """Each airline fills in its own offers, so one that cannot be read must not fail the rest."""
    found = []
    for offer in offers:
        try:
            if (item := read(offer)) is not None:
                found.append(item)
        except (LookupError, TypeError, ValueError, AttributeError, ArithmeticError) as error:
            log.debug("An offer of Duffel's was left out: %r", error)
    return found


def of_offer(offer: Json, party: Party) -> Itinerary:
    """It has a `hold` only if it can be booked with no payment and no passport number."""
    terms = offer["payment_requirements"]
    can_be_held = (
        terms["requires_instant_payment"] is False
        and terms["payment_required_by"]
        and not offer.get("passenger_identity_documents_required")
    )
    itinerary = of_sale(offer, party, terms if can_be_held else None)
    return replace(itinerary, cabin=min(cabins(offer["slices"]), key=_RANK), offer_id=offer["id"])


def of_sale(sale: Json, party: Party, terms: Json | None) -> Itinerary:
    """Read what an offer and an order have in common. `terms` are those of its hold."""
    slices, conditions = sale["slices"], sale.get("conditions") or {}
    return Itinerary(
        tuple(map(leg_of, slices)),
        Money(Decimal(sale["total_amount"]), sale["total_currency"].upper()),
        party,
        min(cabins(slices), key=_RANK, default=Cabin.ECONOMY),
        _checked_bags(slices),
        _condition(conditions.get("refund_before_departure")),
        _condition(conditions.get("change_before_departure")),
        is_demo=not sale["live_mode"],
        hold=_hold(terms, sale) if terms else None,
    )


def leg_of(slice_: Json) -> Leg:
    segments = slice_["segments"]
    first, last = segments[0], segments[-1]
    origin, destination = first["origin"]["iata_code"], last["destination"]["iata_code"]
    seller = first["marketing_carrier"]
    carrier = Carrier(seller["iata_code"] or "", seller["name"])
    via = [
        airport["iata_code"]
        for each in segments
        for airport in (*(stop["airport"] for stop in each.get("stops") or ()), each["destination"])
    ]
    operators = ((each["operating_carrier"] or seller)["name"] for each in segments)
    return Leg(
        carrier.code + first["marketing_carrier_flight_number"],
        origin,
        destination,
        _at_airport(first["departing_at"], first["origin"]),
        _at_airport(last["arriving_at"], last["destination"]),
        origin,
        destination,
        carrier,
        ", ".join(dict.fromkeys(operators)),
        tuple(via[:-1]),
    )


def serves(itinerary: Itinerary, trip: Trip) -> bool:
    """Whether it has the trip's cities and days. An airport with no known name is a `KeyError`."""
    flown = [(leg.origin, leg.destination, leg.departs.date()) for leg in itinerary.legs]
    offered, wanted = (
        [(place(origin).city, place(destination).city, day) for origin, destination, day in legs]
        for legs in (flown, trip.legs)
    )
    return offered == wanted


def cabins(slices: Sequence[Json]) -> set[Cabin]:
    return {Cabin(seat["cabin_class"]) for seat in _seats(slices) if seat.get("cabin_class")}


def at_origin(moment: str, sale: Json) -> datetime:
    """An ISO time, by the clock of the first airport of an offer or an order."""
    zone = ZoneInfo(sale["slices"][0]["segments"][0]["origin"]["time_zone"])
    return datetime.fromisoformat(moment).astimezone(zone)


def _at_airport(local_time: str, airport: Json) -> datetime:
    """With a fixed offset: in the hour that clocks repeat, a zoned time equals no stored copy."""
    moment = datetime.fromisoformat(local_time)
    offset = ZoneInfo(airport["time_zone"]).utcoffset(moment) or timedelta()
    return moment.replace(tzinfo=timezone(offset))


def _seats(slices: Sequence[Json]) -> list[Json]:
    """One entry for each passenger on each flight."""
    segments = (segment for each in slices for segment in each["segments"])
    return [seat for segment in segments for seat in segment.get("passengers") or ()]


def _checked_bags(slices: Sequence[Json]) -> int | None:
    """As many as everyone may take on every flight."""
    allowances = [seat.get("baggages") for seat in _seats(slices)]
    if not allowances or None in allowances:
        return None
    checked = ([bag for bag in bags or () if bag["type"] == "checked"] for bags in allowances)
    return min(sum(int(bag["quantity"]) for bag in bags) for bags in checked)


def _condition(condition: Json | None) -> Condition | None:
    if not condition:
        return None
    amount, currency = condition.get("penalty_amount"), condition.get("penalty_currency")
    penalty = Money(Decimal(amount), currency) if amount and currency else None
    return Condition(bool(condition["allowed"]), penalty)


def _hold(terms: Json, sale: Json) -> Hold:
    pay_by = at_origin(terms["payment_required_by"], sale)
    fixed_until = terms.get("price_guarantee_expires_at")
    return Hold(pay_by, bool(fixed_until and at_origin(fixed_until, sale) >= pay_by))

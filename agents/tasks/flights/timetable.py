"""The demonstration carrier's invented flights and fares: the same for everyone who asks."""

import math
from collections.abc import Sequence
from datetime import UTC, date, datetime, time, timedelta
from decimal import Decimal
from random import Random
from zoneinfo import ZoneInfo

from agents.nlu.entities.places import Place, airports_of, place
from agents.tasks.flights.types import Cabin, Carrier, Condition, Itinerary, Leg, Party
from dialog_state.types.say import Money

_CARRIER = Carrier("DM", "Demo Air")
# The hour of each daily departure, and its fare against the route's base fare.
_DEPARTURES = {7: 1.1, 10: 1.0, 13: 0.9, 17: 1.2, 21: 0.75}
_STOPPING_HOUR = 13  # This flight stops at a hub, if one is on the way.
# Each cabin's fare against economy, and the checked bags that it includes.
_CABINS = {
    Cabin.ECONOMY: (1.0, 1),
    Cabin.PREMIUM_ECONOMY: (1.6, 2),
    Cabin.BUSINESS: (3.0, 2),
    Cabin.FIRST: (4.5, 3),
}
_CHILD_SHARE, _FULL_FARE_AGE = 0.75, 12
_FULL_REFUND_UNTIL = timedelta(hours=24)  # Before departure.
_LATE_REFUND_PENALTY = Decimal("0.2")
# Fares are in the origin's money where the robot speaks its language.
_CURRENCIES = {"Asia/Shanghai": "CNY", "Asia/Urumqi": "CNY", "Asia/Tokyo": "JPY"}
_TO_THE_DOLLAR = {"USD": 1, "CNY": 7, "JPY": 150}
_HUBS = (
    "ATL", "CHI", "DEN", "DFW", "LAX", "NYC", "SEA", "PTY", "SAO", "LON", "FRA", "IST", "DXB",
    "ADD", "DEL", "SIN", "HKG", "BJS", "SHA", "WUH", "CKG", "TYO", "SYD", "HNL",
)  # fmt: skip
_LONGEST_DETOUR, _SHORTEST_HOP_KM, _RANGE_KM = 1.25, 400, 14_000
_KM_A_MINUTE, _TAXI_MINUTES, _STOP_MINUTES = 13.5, 35, 60
_EARTH_RADIUS_KM = 6371


def timetable(origin: str, destination: str, day: date) -> list[Leg]:
    route = Random(f"{place(origin).city} {place(destination).city}")
    first_number, zone = route.randrange(100, 9990), ZoneInfo(place(origin).timezone)
    return [
        scheduled_leg(
            f"{_CARRIER.code}{first_number + index}",
            origin,
            destination,
            datetime.combine(day, time(hour, route.randrange(0, 60, 5)), zone),
        )
        for index, hour in enumerate(_DEPARTURES)
    ]


def scheduled_leg(number: str, origin: str, destination: str, departs: datetime) -> Leg:
    """A flight's airports, stop and arrival follow from its route and departure."""
    start, end = place(origin), place(destination)
    via = _stops(start, end, departs.hour)
    hops = zip((start, *via), (*via, end), strict=True)
    flying = sum(_TAXI_MINUTES + _kilometres(*hop) / _KM_A_MINUTE for hop in hops)
    takes = timedelta(minutes=5 * round(flying / 5) + _STOP_MINUTES * len(via))
    return Leg(
        number,
        origin,
        destination,
        departs,
        (departs.astimezone(UTC) + takes).astimezone(ZoneInfo(end.timezone)),
        airports_of(origin)[0],
        airports_of(destination)[0],
        _CARRIER,
        via=tuple(hub.code for hub in via),
    )


def currency_at(origin: str) -> str:
    return _CURRENCIES.get(place(origin).timezone, "USD")


def fare_of(legs: Sequence[Leg], party: Party, cabin: Cabin, currency: str) -> Money:
    shares = [1.0] * party.adults
    shares += [_CHILD_SHARE if age < _FULL_FARE_AGE else 1.0 for age in party.child_ages]
    factor, _ = _CABINS[cabin]
    dollars = sum(round(_dollars(leg) * factor * share) for leg in legs for share in shares)
    return Money(Decimal(dollars * _TO_THE_DOLLAR[currency]), currency)


def with_terms(legs: Sequence[Leg], party: Party, cabin: Cabin, fare: Money) -> Itinerary:
    departs, (_, bags) = legs[0].departs, _CABINS[cabin]
    free_until = (departs.astimezone(UTC) - _FULL_REFUND_UNTIL).astimezone(
        ZoneInfo(place(legs[0].origin).timezone)
    )
    penalty = Money(round(fare.amount * _LATE_REFUND_PENALTY, 2), fare.currency)
    refund = Condition(True, penalty, free_until)
    change = Condition(True, Money(Decimal(0), fare.currency))
    return Itinerary(tuple(legs), fare, party, cabin, bags, refund, change, is_demo=True)


def _dollars(leg: Leg) -> int:
    """An adult's economy fare."""
    origin, destination = place(leg.origin), place(leg.destination)
    demand = Random(f"{origin.city} {destination.city} {leg.departs.date()}").uniform(0.9, 1.15)
    base = (60 + 0.08 * _kilometres(origin, destination)) * demand
    return round(base * _DEPARTURES.get(leg.departs.hour, 1.0))


def _stops(origin: Place, destination: Place, hour: int) -> tuple[Place, ...]:
    direct = _kilometres(origin, destination)
    if hour != _STOPPING_HOUR and direct <= _RANGE_KM:
        return ()
    hops = {
        hub: (_kilometres(origin, hub), _kilometres(hub, destination)) for hub in map(place, _HUBS)
    }
    on_the_way = [
        hub
        for hub, lengths in hops.items()
        if min(lengths) >= _SHORTEST_HOP_KM and sum(lengths) <= direct * _LONGEST_DETOUR
    ]
    return tuple(sorted(on_the_way, key=lambda hub: max(hops[hub]))[:1])


def _kilometres(a: Place, b: Place) -> float:
    chord = math.dist(_on_unit_sphere(a), _on_unit_sphere(b))
    return 2 * _EARTH_RADIUS_KM * math.asin(min(chord / 2, 1))


def _on_unit_sphere(place: Place) -> tuple[float, float, float]:
    north, east = math.radians(place.latitude), math.radians(place.longitude)
    return math.cos(north) * math.cos(east), math.cos(north) * math.sin(east), math.sin(north)

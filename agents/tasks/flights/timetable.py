"""The demonstration carrier's invented flights: the same for everyone who asks."""

import math
from datetime import date, datetime, time
from decimal import Decimal
from random import Random
from zoneinfo import ZoneInfo

from agents.nlu.entities.places import Place
from agents.tasks.flights.types import Flight
from dialog_state.types.say import Money

# The hour of each daily departure, and its fare against the route's base fare.
_DEPARTURES = {7: 1.1, 10: 1.0, 13: 0.9, 17: 1.2, 21: 0.75}
# Fares are in the origin's money where the robot speaks its language: so many to the dollar.
_CURRENCIES = {"Asia/Shanghai": ("CNY", 7), "Asia/Urumqi": ("CNY", 7), "Asia/Tokyo": ("JPY", 150)}
_EARTH_RADIUS_KM = 6371


def timetable(origin: Place, destination: Place, day: date) -> list[Flight]:
    route = Random(f"{origin.city} {destination.city}")
    demand = Random(f"{origin.city} {destination.city} {day}").uniform(0.9, 1.15)
    dollars = (60 + 0.08 * _kilometres(origin, destination)) * demand
    currency, rate = _CURRENCIES.get(origin.timezone, ("USD", 1))
    first_number = route.randrange(100, 9990)
    return [
        Flight(
            f"DM{first_number + index}",
            origin.code,
            destination.code,
            datetime.combine(day, time(hour, route.randrange(0, 60, 5)), ZoneInfo(origin.timezone)),
            Money(Decimal(round(dollars * factor) * rate), currency),
            is_demo=True,
        )
        for index, (hour, factor) in enumerate(_DEPARTURES.items())
    ]


def _kilometres(a: Place, b: Place) -> float:
    chord = math.dist(_on_unit_sphere(a), _on_unit_sphere(b))
    return 2 * _EARTH_RADIUS_KM * math.asin(min(chord / 2, 1))


def _on_unit_sphere(place: Place) -> tuple[float, float, float]:
    north, east = math.radians(place.latitude), math.radians(place.longitude)
    return math.cos(north) * math.cos(east), math.cos(north) * math.sin(east), math.sin(north)

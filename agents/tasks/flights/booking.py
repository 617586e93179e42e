"""The service that books a flight."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from datetime import date

from pydantic import TypeAdapter

from agents.nlu.entities.names import same_name
from agents.nlu.entities.places import place
from agents.tasks.flights.airline import RefusedError
from agents.tasks.flights.base import (
    AirlineService,
    hold_wording,
    receipt_of,
    rejection,
    trip_values,
)
from agents.tasks.flights.types import Flight, Passenger, Refusal
from agents.tasks.service import Offer, Receipt, Rejected, Say, SlotError, Slots
from dialog_state.policy.offers import minutes
from dialog_state.types.say import Spelled, Value

_TRIP = ("origin", "destination", "date", "name")


@dataclass(frozen=True)
class Booking:
    """The payload of an offer."""

    flight: Flight  # With the fare that is read back.
    name: str
    details: Mapping[str, str]  # What else the airline asks for.
    passenger: Passenger | None = None  # As the airline will be told, if it wants more than a name.


BOOKING = TypeAdapter(Booking)


class BookingService(AirlineService):
    def validate(self, slots: Slots) -> Sequence[SlotError]:
        if place(slots["origin"]).city == place(slots["destination"]).city:
            return [SlotError("destination", "same_city", conflicts_with="origin")]
        return ()

    async def offers(self, slots: Slots) -> Sequence[Offer] | Rejected:
        name, day = slots["name"], date.fromisoformat(slots["date"])
        details = {key: value for key, value in slots.items() if key not in _TRIP}
        try:
            passenger = self._airline.passenger(name, details, day)
            flights = await self._airline.search(slots["origin"], slots["destination"], day)
        except RefusedError as refusal:
            return rejection(refusal.why)
        by_time = sorted(flights, key=lambda flight: flight.departs)
        offers = [booking_offer(Booking(each, name, details, passenger)) for each in by_time]
        return offers or rejection(Refusal.NO_FLIGHTS)

    async def commit(self, offer: Offer, key: str) -> Receipt | Rejected:
        booking = BOOKING.validate_python(offer.payload)
        try:
            order = await self._airline.book(key, booking.flight, booking.name, booking.details)
        except RefusedError as refusal:
            return rejection(refusal.why)
        return receipt_of(order)

    def subject(self, slots: Slots) -> str:
        return f"{place(slots['origin']).city} {place(slots['destination']).city} {slots['date']}"

    async def is_duplicate(self, reference: str, slots: Slots) -> bool:
        order = await self._airline.find(reference)
        if order is None or order.repaid or order.lapsed:
            return False
        return same_name(order.name, slots["name"])


def booking_offer(booking: Booking) -> Offer:
    flight = booking.flight
    trip = flight.origin, flight.destination, flight.departs.date().isoformat(), booking.name
    return Offer(
        payload=BOOKING.dump_python(booking, mode="json"),
        sort_keys={"price": float(flight.fare.amount), "time": minutes(flight.departs.time())},
        slots={**dict(zip(_TRIP, trip, strict=True)), "flight": flight.number},
        opening=Say("flights.found_demo" if flight.is_demo else "flights.found"),
        wording=_wording(booking, ""),
        duplicate_wording=_wording(booking, "_second"),
    )


def _wording(booking: Booking, variant: str) -> Say:
    flight = booking.flight
    values = {**trip_values(flight), "price": flight.fare, "name": booking.name}
    if not (flight.hold and booking.passenger):
        return Say(f"flights.offer{variant}", values)
    values |= {
        "operator": flight.operator or flight.number,
        "stops": Say("hold.stops", {"count": str(flight.stops)})
        if flight.stops > 1
        else Say("hold.one_stop" if flight.stops else "hold.nonstop"),
        "passenger": _passenger_wording(booking.passenger),
        "terms": hold_wording(flight.hold),
        "question": Say(f"hold.ask{variant}"),
    }
    return Say("hold.offer", values)


def _passenger_wording(passenger: Passenger) -> Say:
    """What a recogniser may have spelled wrongly is spelled out."""
    values: dict[str, Value] = {
        "title": Say(f"passenger.{passenger.title}"),
        "given_name": Spelled(passenger.given_name),
        "family_name": Spelled(passenger.family_name),
        "gender": Say(f"passenger.{passenger.gender}"),
        "born_on": passenger.born_on.isoformat(),  # Unlike a date, this is spoken with its year.
        "email": Spelled(passenger.email),
        "phone": passenger.phone.removeprefix("+"),
    }
    return Say("passenger.read_back", values)

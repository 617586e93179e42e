"""The service that quotes and books a trip."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from pydantic import TypeAdapter

from agents.nlu.entities.names import same_name
from agents.nlu.entities.places import place
from agents.tasks.flights import descriptions as words
from agents.tasks.flights.airline import RefusedError
from agents.tasks.flights.base import AirlineService, identity, receipt_of, rejection, sort_keys
from agents.tasks.flights.forms import (
    form_errors,
    staff_only_party,
    travellers_of,
    trip_of,
    unsettled_party,
)
from agents.tasks.flights.questions import itinerary_answers
from agents.tasks.flights.types import (
    Cabin,
    Itinerary,
    Party,
    Passenger,
    Refusal,
    Traveller,
)
from agents.tasks.flights.wishes import ranked
from agents.tasks.service import Offer, Receipt, Rejected, Say, SlotError, Slots
from dialog_state.types.intents import item_name, items_of
from dialog_state.types.say import Value


@dataclass(frozen=True)
class Booking:
    """The payload of an offer."""

    itinerary: Itinerary  # With the fare that is read back.
    travellers: tuple[Traveller, ...] = ()  # None in a quote.
    passengers: tuple[Passenger, ...] = ()  # As the airline will be told, if it wants details.


BOOKING = TypeAdapter(Booking)
_EMPTY: Slots = {}


class BookingService(AirlineService):
    def validate(self, slots: Slots) -> Sequence[SlotError]:
        try:
            if errors := list(form_errors(slots)):
                return errors
            if for_staff := staff_only_party(slots):
                return [for_staff]
            if unsettled_party(slots):
                return ()
            self._airline.passengers(self._travellers(slots), trip_of(slots))
        except RefusedError as refusal:
            rejected = rejection(refusal.why, refusal.index)
            return [SlotError(rejected.slot, rejected.reason)] if rejected.slot else ()
        except (KeyError, ValueError):  # The form is incomplete, or `offers` will turn it down.
            pass
        return ()

    async def offers(self, slots: Slots) -> Sequence[Offer] | Rejected:
        try:
            if unsettled := unsettled_party(slots):
                return Rejected(unsettled.reason, unsettled.slot)
            trip = trip_of(slots)
        except ValueError:  # A deployer's own slot of the same name has values of its own.
            return rejection(Refusal.STAFF_ONLY)
        if for_staff := staff_only_party(slots):
            return Rejected(for_staff.reason, needs_person=True)
        travellers = self._travellers(slots)
        if 0 < len(travellers) < trip.party.size:
            return Rejected("names_needed", item_name("name", len(travellers)))
        try:
            if passengers := self._airline.passengers(travellers, trip):
                *_, last_day = trip.legs[-1]  # A child may have a birthday before then.
                trip = replace(trip, party=Party.of((p.born_on for p in passengers), last_day))
            found = await self._airline.search(trip)
        except RefusedError as refusal:
            return rejection(refusal.why, refusal.index)
        return [
            booking_offer(Booking(match.itinerary, travellers, passengers), slots, match.unmet)
            for match in ranked(found, slots)
        ] or rejection(Refusal.NO_FLIGHTS)

    async def commit(self, offer: Offer, key: str) -> Receipt | Rejected:
        booking = BOOKING.validate_python(offer.payload)
        try:
            return receipt_of(await self._airline.book(key, booking.itinerary, booking.travellers))
        except RefusedError as refusal:
            return rejection(refusal.why, refusal.index)

    def subject(self, slots: Slots) -> str:
        return f"{place(slots['origin']).city} {place(slots['destination']).city} {slots['date']}"

    async def is_duplicate(self, reference: str, slots: Slots) -> bool:
        names = items_of(slots, "name")
        order = await self._airline.find(reference) if names else None
        if order is None or order.repaid or order.lapsed:
            return False
        if self.subject(_trip_slots(order.itinerary, {})) != self.subject(slots):  # It was changed.
            return False
        return any(same_name(booked, name) for booked in order.names for name in names)

    def _travellers(self, slots: Slots) -> tuple[Traveller, ...]:
        return travellers_of(slots, self._airline.passenger_details)


def booking_offer(booking: Booking, form: Slots = _EMPTY, unmet: Sequence[Say] = ()) -> Offer:
    """With no travellers it is a quote, which asks nothing."""
    itinerary, names = booking.itinerary, [each.name for each in booking.travellers]
    trip = words.priced_wording(
        itinerary, with_arrival="arrival_time" in form, with_cabin="cabin" in form
    )
    quote = words.sentences(Say("itinerary.quote", {"trip": trip}), *unmet)
    return Offer(
        payload=BOOKING.dump_python(booking, mode="json"),
        sort_keys=sort_keys(itinerary),
        slots=_trip_slots(itinerary, form) | {item_name("name", i): n for i, n in enumerate(names)},
        opening=Say("flights.found_demo" if itinerary.is_demo else "flights.found"),
        wording=_wording(booking, trip, unmet, "") if names else quote,
        duplicate_wording=_wording(booking, trip, unmet, "_second") if names else None,
        answers=itinerary_answers(itinerary, names),
        identity=identity(itinerary),
        answered=("summary", "price", "departure", "return_departure")[: 2 + len(itinerary.legs)],
    )


def _trip_slots(itinerary: Itinerary, form: Slots) -> dict[str, str]:
    """As the form names them, with the flights' numbers. A default is there only if it was said."""
    out, *back = itinerary.legs
    slots = {"origin": out.origin, "destination": out.destination, "date": str(out.departs.date())}
    if back:
        slots |= {"return_date": str(back[0].departs.date()), "return_flight": back[0].number}
    if (party := itinerary.party).size > 1 or "passengers" in form:
        slots["passengers"] = str(party.size)
    if ages := party.child_ages:
        slots["children"] = str(len(ages))
        slots |= {item_name("child_age", index): str(age) for index, age in enumerate(ages)}
    if itinerary.cabin is not Cabin.ECONOMY or "cabin" in form:
        slots["cabin"] = itinerary.cabin.value
    return slots | {"flight": out.number}


def _wording(booking: Booking, trip: Value, unmet: Sequence[Say], variant: str) -> Say:
    itinerary = booking.itinerary
    if itinerary.hold and booking.passengers:
        values = {
            "trip": trip,
            "passengers": words.sentences(*unmet, words.passengers_wording(booking.passengers)),
            "terms": words.hold_wording(itinerary.hold),
            "question": Say(f"hold.ask{variant}"),
        }
        return Say(words.hold_phrase("offer", itinerary), values)
    values = {
        "trip": trip,
        "names": words.series([each.name for each in booking.travellers]),
        "question": words.sentences(*unmet, Say(f"flights.ask{variant}")),
    }
    return Say(f"flights.offer{variant}", values)

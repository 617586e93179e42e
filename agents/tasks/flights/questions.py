"""Answers the questions about an offer or an order, from its data."""

from collections.abc import Callable, Sequence

from agents.tasks.flights import descriptions as words
from agents.tasks.flights.intents import AIRPORT
from agents.tasks.flights.types import Condition, Itinerary, Leg, Order
from agents.wording import AIRPORT_NAME
from dialog_state.policy.offers import spoken_reference
from dialog_state.types.say import Say, SlotValue, Value

_ONE_WAY = Say("flight_answers.one_way")


def itinerary_answers(itinerary: Itinerary, names: Sequence[str]) -> dict[str, Say]:
    out, *back = itinerary.legs
    trip = words.priced_wording(itinerary)
    party = {"party": words.party_wording(itinerary.party)}
    return {
        "summary": Say("flight_answers.summary", {"trip": trip}),
        "reference": Say("flight_answers.not_booked"),
        "price": _price(itinerary),
        "airline": _for_each_leg(itinerary, _airline),
        "flight": _for_each_leg(itinerary, _flight),
        "origin_airport": _airport("origin_airport", out.origin_airport),
        "destination_airport": _airport("destination_airport", out.destination_airport),
        "departure": _departure("departure", out),
        "arrival": _arrival("arrival", out),
        "return_departure": _departure("return_departure", back[0]) if back else _ONE_WAY,
        "return_arrival": _arrival("return_arrival", back[0]) if back else _ONE_WAY,
        "duration": _for_each_leg(itinerary, _duration),
        "stops": _for_each_leg(itinerary, _stops),
        "overnight": _for_each_leg(itinerary, _overnight),
        "bags": words.bags_wording(itinerary),
        "refunds": _condition("refunds", itinerary.refund),
        "changes": _condition("changes", itinerary.change),
        "cabin": Say("flight_answers.cabin", {"cabin": Say(f"itinerary.{itinerary.cabin}")}),
        "passengers": Say("flight_answers.named", party | {"names": words.series(names)})
        if names
        else Say("flight_answers.party", party),
        "seat": Say("unmet.seat"),
    }


def order_answers(order: Order) -> dict[str, Say]:
    itinerary = order.itinerary
    trip = {"trip": words.priced_wording(itinerary)}
    answers = itinerary_answers(itinerary, order.names) | {
        "reference": Say("flight_answers.reference", {"order_id": spoken_reference(order.id)}),
        "summary": Say("flight_answers.confirmed", trip),
    }
    if order.repaid:
        gone = Say("flights.already_refunded")
        return answers | {
            "summary": Say("flight_answers.cancelled", trip),
            "refunds": gone,
            "changes": gone,
        }
    if order.lapsed:
        return answers | dict.fromkeys(
            ("summary", "refunds", "changes"), Say("flights.hold_lapsed")
        )
    if itinerary.hold:
        terms = {"terms": words.hold_wording(itinerary.hold)}
        return answers | {"summary": Say("flight_answers.held", trip | terms)}
    return answers


def _for_each_leg(itinerary: Itinerary, answer: Callable[[Leg], Say]) -> Say:
    out, *back = map(answer, itinerary.legs)
    if not back:
        return out
    if back[0] == out:
        return Say("flight_answers.same_back", {"out": out})
    return Say("flight_answers.both_ways", {"out": out, "back": back[0]})


def _price(itinerary: Itinerary) -> Say:
    values: dict[str, Value] = {"price": itinerary.fare}
    if itinerary.seats == 1:
        return Say("flight_answers.fare", values)
    key = "flight_answers.total_return" if itinerary.legs[1:] else "flight_answers.total"
    return Say(key, values | {"party": words.party_wording(itinerary.party)})


def _airline(leg: Leg) -> Say:
    values = {"carrier": leg.carrier.name}
    if leg.operator in (None, leg.carrier.name):
        return Say("flight_answers.airline", values)
    return Say("flight_answers.codeshare", values | {"operator": leg.operator or ""})


def _flight(leg: Leg) -> Say:
    return Say("flight_answers.flight", {"number": leg.number})


def _airport(key: str, code: str) -> Say:
    return Say(f"flight_answers.{key}", {"airport": SlotValue(AIRPORT_NAME, code)})


def _departure(key: str, leg: Leg) -> Say:
    return Say(f"flight_answers.{key}", words.moment_values(leg.departs))


def _arrival(key: str, leg: Leg) -> Say:
    values: dict[str, Value] = {
        "place": SlotValue(AIRPORT, leg.destination),
        "arrival": words.arrival_wording(leg),
    }
    return Say(f"flight_answers.{key}", values)


def _duration(leg: Leg) -> Say:
    hours, minutes = divmod(max(round(leg.takes.total_seconds() / 60), 1), 60)
    units = [
        Say(f"itinerary.{unit}" if count == 1 else f"itinerary.{unit}s", {"count": str(count)})
        for unit, count in (("hour", hours), ("minute", minutes))
        if count
    ]
    return Say("flight_answers.duration", {"length": words.sentences(*units)})


def _stops(leg: Leg) -> Say:
    if not leg.via:
        return Say("flight_answers.nonstop")
    places = words.series([SlotValue(AIRPORT, code) for code in leg.via])
    return Say("flight_answers.stops", {"places": places})


def _overnight(leg: Leg) -> Say:
    is_overnight = leg.arrives.date() > leg.departs.date()
    key = "flight_answers.overnight" if is_overnight else "flight_answers.not_overnight"
    return Say(key, {"arrival": words.arrival_wording(leg)})


def _condition(key: str, terms: Condition | None) -> Say:
    values: dict[str, Value] = {}
    if terms is None:
        case = "unknown"
    elif not terms.is_allowed:
        case = "never"
    elif terms.penalty is None:
        case = "allowed"
    else:
        case = "penalty" if terms.penalty.amount else "free"
        values["penalty"] = terms.penalty
        if terms.free_until:
            case, values = "free_until", values | words.moment_values(terms.free_until)
    return Say(f"flight_answers.{key}_{case}", values)

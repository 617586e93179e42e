"""What the protocol adds for the built-in flight tasks: two commands, and more fields."""

from dataclasses import asdict

from agents.nlu.entities.places import place
from agents.tasks.flights import intents
from agents.tasks.flights.booking import BOOKING
from agents.tasks.flights.change import CHANGE
from agents.tasks.flights.refund import REFUND
from agents.tasks.flights.types import Difference, Itinerary, Leg, Repayment
from common.language import LANGS
from console.commands import QuoteCommand, SearchCommand
from dialog_state.types.intents import Intents, items_of
from dialog_state.types.offers import Slots
from dialog_state.types.plan import Commit, LookUp
from dialog_state.types.say import Money, Value


def as_look_up(command: SearchCommand | QuoteCommand, tasks: Intents) -> tuple[str, Slots]:
    """The task and its form. Details that the airline does not ask for are ignored."""
    service = intents.BOOK if isinstance(command, SearchCommand) else intents.REFUND
    fields = command.model_dump(exclude={"type"})
    fields = fields.pop("details", {}) | fields
    for task in tasks.values():
        if task.service == service:
            return task.name, {slot.name: fields.get(slot.name, "") for slot in task.slots}
    return service, {}


def audit_entry(call: LookUp) -> tuple[str, dict[str, object]] | None:
    slots = call.slots
    if call.service == intents.BOOK:
        trip = {"origin": slots["origin"], "destination": slots["destination"]}
        more = {
            name: slots[name] for name in ("return_date", "passengers", "cabin") if name in slots
        }
        others = {"other_names": names[1:]} if len(names := items_of(slots, "name")) > 1 else {}
        return "search", {**trip, "day": slots["date"], "name": slots.get("name"), **more, **others}
    if call.service == intents.REFUND:
        return "quote", {"order_id": slots["order_id"], "name": slots["name"]}
    return None


def facts(commit: Commit) -> dict[str, Value]:
    """What an operator picks a flight by."""
    if commit.service == intents.BOOK:
        itinerary = BOOKING.validate_python(commit.offer.payload).itinerary
        return {**_times(itinerary), "price": itinerary.fare}
    if commit.service == intents.CHANGE:
        change = CHANGE.validate_python(commit.offer.payload)
        return {**_times(change.itinerary), "difference": change.difference.money}
    return {}


def offers_fields(first: Commit, is_duplicate: bool, reference: str | None) -> dict[str, object]:
    if first.service not in intents.ACTIONS.values():
        return {}
    passengers = first.offer.payload.get("passengers", [])
    return {
        "has_ticket": is_duplicate,
        "order_id": reference,
        "passenger": passengers[0] if passengers else None,
        "passengers": passengers,
    }


def offer_fields(commit: Commit) -> dict[str, object]:
    payload = commit.offer.payload
    if commit.service == intents.BOOK:
        booking = BOOKING.validate_python(payload)
        itinerary, names = booking.itinerary, [each.name for each in booking.travellers]
        pay_by = itinerary.hold and itinerary.hold.pay_by.isoformat()
        return _trip("book", names, itinerary, itinerary.fare) | {"pay_by": pay_by}
    if commit.service == intents.REFUND:
        refund = REFUND.validate_python(payload)
        trip = _trip("refund", [refund.name], refund.itinerary, refund.repayment.money)
        order = {"order_id": refund.order_id, "repayment": payload["repayment"]}
        return trip | order | _settlement(refund.repayment)
    if commit.service == intents.CHANGE:
        change = CHANGE.validate_python(payload)
        trip = _trip("change", [*change.order.names], change.itinerary, change.difference.money)
        return trip | {"order_id": change.order.id} | _settlement(change.difference)
    return {}


def _times(itinerary: Itinerary) -> dict[str, Value]:
    named = zip(("time", "return_time"), itinerary.legs, strict=False)
    return {name: f"{leg.departs:%H:%M}" for name, leg in named}


def _trip(action: str, names: list[str], itinerary: Itinerary, money: Money) -> dict[str, object]:
    legs = [_leg(leg) for leg in itinerary.legs]
    return {
        "action": action,
        "name": names[0] if names else None,
        "names": names,
        **legs[0],
        "legs": legs,
        "party": asdict(itinerary.party),
        "cabin": itinerary.cabin,
        "amount": f"{money.amount:f}",
        "currency": money.currency,
        "as_credit": False,
        "via_agency": False,
        "pay_by": None,
        "is_demo": itinerary.is_demo,
    }


def _leg(leg: Leg) -> dict[str, object]:
    return {
        "flight": leg.number,
        "origin": _names(leg.origin),
        "destination": _names(leg.destination),
        "departs": leg.departs.isoformat(),
        "arrives": leg.arrives.isoformat(),
        "via": leg.via,
    }


def _settlement(sum_: Repayment | Difference) -> dict[str, object]:
    return {"as_credit": sum_.as_credit, "via_agency": sum_.via_agency}


def _names(code: str) -> dict[str, str]:
    return {"code": code, **{lang: place(code).name(lang) for lang in LANGS}}

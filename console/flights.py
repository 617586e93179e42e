"""What the protocol adds for the built-in flight tasks: two commands, and more fields."""

from agents.nlu.entities.places import place
from agents.tasks.flights import intents
from agents.tasks.flights.booking import BOOKING
from agents.tasks.flights.refund import REFUND
from agents.tasks.flights.types import Flight
from common.language import LANGS
from console.commands import QuoteCommand, SearchCommand
from dialog_state.types.intents import Intents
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
        return "search", {**trip, "day": slots["date"], "name": slots["name"]}
    if call.service == intents.REFUND:
        return "quote", {"order_id": slots["order_id"], "name": slots["name"]}
    return None


def facts(commit: Commit) -> dict[str, Value]:
    """What an operator picks a flight by."""
    if commit.service != intents.BOOK:
        return {}
    flight = BOOKING.validate_python(commit.offer.payload).flight
    return {"time": f"{flight.departs:%H:%M}", "price": flight.fare}


def offers_fields(first: Commit, is_duplicate: bool, reference: str | None) -> dict[str, object]:
    if first.service not in intents.ACTIONS.values():
        return {}
    passenger = first.offer.payload.get("passenger")
    return {"has_ticket": is_duplicate, "order_id": reference, "passenger": passenger}


def offer_fields(commit: Commit) -> dict[str, object]:
    payload = commit.offer.payload
    if commit.service == intents.BOOK:
        flight = BOOKING.validate_python(payload).flight
        pay_by = flight.hold and flight.hold.pay_by.isoformat()
        return _trip("book", payload["name"], flight, flight.fare) | {"pay_by": pay_by}
    if commit.service == intents.REFUND:
        refund = REFUND.validate_python(payload)
        return _trip("refund", refund.name, refund.flight, refund.repayment.money) | {
            "order_id": refund.order_id,
            "repayment": payload["repayment"],
            "as_credit": refund.repayment.as_credit,
            "via_agency": refund.repayment.via_agency,
        }
    return {}


def _trip(action: str, name: str, flight: Flight, money: Money) -> dict[str, object]:
    return {
        "action": action,
        "name": name,
        "flight": flight.number,
        "origin": _names(flight.origin),
        "destination": _names(flight.destination),
        "departs": flight.departs.isoformat(),
        "amount": f"{money.amount:f}",
        "currency": money.currency,
        "as_credit": False,
        "via_agency": False,
        "pay_by": None,
        "is_demo": flight.is_demo,
    }


def _names(code: str) -> dict[str, str]:
    return {"code": code, **{lang: place(code).name(lang) for lang in LANGS}}

"""Which flight to offer, and the words of read-backs and receipts."""

from collections.abc import Sequence
from datetime import datetime, time

from dialog_state.travel import Flight, Hold, Order, Passenger, Repayment
from dialog_state.types.events import Found, Quoted
from dialog_state.types.say import Say, SlotValue, Spelled, Value
from dialog_state.types.state import Task
from dialog_state.types.understanding import Act

BROWSING = (Act.CHEAPER, Act.LATER, Act.EARLIER)
TIME = "time"  # The role of a time of day. It picks a flight, and fills no slot.


def first_choice(task: Task, flights: Sequence[Flight]) -> Flight:
    """The nearest in time of day to the one chosen before or asked for, else the first."""
    if task.flight and task.flight in flights:
        return task.flight
    wish = next((e.value for e in task.entities if e.role == TIME and e.value), "00:00")
    wanted = _minutes(task.flight.departs if task.flight else time.fromisoformat(wish))
    return min(flights, key=lambda flight: abs(_minutes(flight.departs) - wanted))


def another(act: Act, offered: Flight, flights: Sequence[Flight]) -> Flight | None:
    if act is Act.CHEAPER:
        cheapest = min(flights, key=lambda flight: flight.fare.amount)
        return cheapest if cheapest.fare.amount < offered.fare.amount else None
    index = flights.index(offered) + (1 if act is Act.LATER else -1)
    return flights[index] if 0 <= index < len(flights) else None


def flight_offer(found: Found, flight: Flight, name: str, opening: Say, read_back: int) -> Say:
    if found.has_ticket:
        opening = Say("desk.has_untold_ticket" if found.untold else "desk.has_ticket")
    values = {**_trip(flight), "opening": opening, "price": flight.fare, "name": name}
    if not (flight.hold and found.passenger):
        return Say("desk.offer_second" if found.has_ticket else "desk.offer", values, read_back)
    values |= {
        "operator": flight.operator or flight.number,
        "stops": Say("hold.stops", {"count": str(flight.stops)})
        if flight.stops > 1
        else Say("hold.one_stop" if flight.stops else "hold.nonstop"),
        "passenger": _passenger(found.passenger),
        "terms": _terms(flight.hold),
        "question": Say("hold.ask_second" if found.has_ticket else "hold.ask"),
    }
    return Say("hold.offer", values, read_back)


def refund_offer(quoted: Quoted, read_back: int) -> Say:
    flight = quoted.order.flight
    if _costs_nothing(flight, quoted.repayment):
        return Say("hold.cancel_offer", _trip(flight), read_back)
    values = {**_trip(flight), "repayment": _repayment(quoted.repayment)}
    return Say("desk.refund_offer", values, read_back)


def receipt(order: Order, read_back: int | None) -> Say:
    values: dict[str, Value] = {"order_id": _code(order.id)}
    if order.repaid and _costs_nothing(order.flight, order.repaid):
        return Say("hold.cancelled", values, read_back)
    if order.repaid:
        return Say("desk.refunded", values | {"repayment": _repayment(order.repaid)}, read_back)
    if order.lapsed:
        return Say("desk.hold_lapsed", {}, read_back)
    if hold := order.flight.hold:  # The order's own fare and terms, which may not be the offer's.
        values |= {"price": order.flight.fare, "terms": _terms(hold)}
        return Say("hold.held", values, read_back)
    return Say("desk.booked", values, read_back)


def _costs_nothing(flight: Flight, repayment: Repayment) -> bool:
    return flight.hold is not None and not repayment.money.amount


def _repayment(repayment: Repayment) -> Say:
    if not repayment.money.amount:
        return Say("desk.nothing_back")
    in_money = "desk.agency_back" if repayment.via_agency else "desk.money_back"
    return Say("desk.credit_back" if repayment.as_credit else in_money, {"amount": repayment.money})


def _terms(hold: Hold) -> Say:
    values: dict[str, Value] = {"date": hold.pay_by.date(), "time": hold.pay_by.time()}
    return Say("hold.terms" if hold.fare_is_fixed else "hold.terms_unfixed", values)


def _passenger(passenger: Passenger) -> Say:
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


def _code(order_id: str) -> Value:
    """A voice spells what has a digit in it, but would take letters alone for a word."""
    return Spelled(order_id) if order_id.isalpha() else order_id


def _trip(flight: Flight) -> dict[str, Value]:
    return {
        "origin": SlotValue("airport", flight.origin),
        "destination": SlotValue("airport", flight.destination),
        "date": flight.departs.date(),
        "time": flight.departs.time(),
    }


def _minutes(moment: time | datetime) -> int:
    return moment.hour * 60 + moment.minute

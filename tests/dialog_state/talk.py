"""Drives the policy as the runtime would, with utterances that are already understood."""

from dataclasses import replace
from datetime import UTC, date, datetime, timedelta
from decimal import Decimal

from pydantic import TypeAdapter

from agents.tasks.executor import TaskExecutor
from agents.tasks.flights.backends import Flights
from agents.tasks.flights.base import receipt_of, rejection
from agents.tasks.flights.booking import Booking, booking_offer
from agents.tasks.flights.demo_airline import DemoAirline
from agents.tasks.flights.refund import Refund, refund_offer
from agents.tasks.flights.timetable import scheduled_leg
from agents.tasks.flights.types import Itinerary, Order, Repayment, Traveller
from agents.tasks.library import load_library
from common.retry import Retry
from conf.desk import DeskSettings
from conf.emergency import EmergencySettings
from dialog_state.policy.policy import Policy
from dialog_state.types.events import Done, Offered, OperatorCommitted, ReadBackHeard, Refused
from dialog_state.types.intents import Action, Intent, Slot, SlotKind
from dialog_state.types.plan import Commit, LookUp
from dialog_state.types.say import Money, Say
from dialog_state.types.state import Dialog
from dialog_state.types.topics import Topic
from dialog_state.types.understanding import Act, Entity, Problem, Understanding

NOW = datetime(2027, 3, 10, 9, tzinfo=UTC)
CITY = Slot("city", SlotKind.PLACE, {"en": "Which city?"})
LOUNGE = Intent("lounge", Action.REPLY, slots=(CITY,), reply={"en": "{city} has one."})
INTENTS = {**load_library().intents, "lounge": LOUNGE}
TRIP = {"origin": "BOS", "destination": "CHI", "date": "2027-03-12", "name": "Ann Lee"}


def flights_on(day):
    fares = {7: 200, 12: 220, 21: 150}
    departures = (datetime(2027, 3, day, hour, tzinfo=UTC) for hour in fares)
    legs = (scheduled_leg(f"DM{at.hour}", "BOS", "CHI", at) for at in departures)
    return tuple(Itinerary((leg,), Money(Decimal(fares[leg.departs.hour]), "USD")) for leg in legs)


FLIGHTS = flights_on(12)
ORDER = Order("135790", FLIGHTS[0], ("Ann Lee",), date(2027, 3, 1))
REPAYMENT = Repayment(FLIGHTS[0].fare)
NUMBERS = EmergencySettings(country="US").numbers()
STORED = TypeAdapter(Dialog)
RECEIPT = receipt_of(ORDER)
REFUND_OFFERS = (refund_offer(Refund(ORDER.id, "Ann Lee", REPAYMENT, ORDER.itinerary)),)
_CALLS = {
    (LookUp, "book_flight"): "Search",
    (Commit, "book_flight"): "Book",
    (LookUp, "refund_ticket"): "Quote",
    (Commit, "refund_ticket"): "Refund",
}


def said(*moves, text="", negative=0.0, abusive=False, questions=(), unexplained=(), **values):
    """Moves are intents, acts, entities and a topic. A value is a slot's, or a problem with it."""
    entities = [move for move in moves if isinstance(move, Entity)] + [
        Entity(role, "?", None, value) if isinstance(value, Problem) else Entity(role, value, value)
        for role, value in values.items()
    ]
    intents = tuple(move for move in moves if type(move) is str)
    acts = frozenset(move for move in moves if isinstance(move, Act))
    topic = next((move for move in moves if isinstance(move, Topic)), None)
    nlu = Understanding(
        text, "en", intents, acts, tuple(entities), questions, unexplained, negative, abusive
    )
    return replace(nlu, topic=topic)


def piece(digits, role="order_id"):
    return Entity(role, digits, None, Problem.PARTIAL)


def offers_of(flights=FLIGHTS, name="Ann Lee"):
    """With no opening, so that the read-back is the whole plan."""
    bookings = (Booking(each, (Traveller(name),)) for each in flights)
    return tuple(replace(booking_offer(each), opening=None) for each in bookings)


def operators_order(call_id, order):
    commit = Commit(call_id, "book_flight", "book_flight", offers_of()[0])
    return OperatorCommitted(commit, Done(call_id, receipt_of(order)))


def gist(step):
    if isinstance(step, LookUp | Commit):
        return _CALLS.get((type(step), step.service), type(step).__name__)
    if not isinstance(step, Say):
        return type(step).__name__
    return step.phrase.partition(".")[2] if isinstance(step.phrase, str) else step.phrase["en"]


class Talk:
    def __init__(self, details=(), numbers=NUMBERS, **limits):
        airline, limits = DemoAirline(), DeskSettings(**limits)
        airline.passenger_details = details
        flights = Flights(airline, Retry(), limits)
        intents = flights.adapted(INTENTS)
        validate = TaskExecutor(intents, flights.services, Retry()).validate
        self.policy = Policy(intents, limits, numbers, validate)
        self.monotonic = 1000.0
        self.dialog, self.now, self.plan = Dialog(), NOW, ()

    def send(self, event):
        """Return the gist of the plan. The dialogue goes through storage every time."""
        decision = self.policy.decide(self.dialog, event, self.now, self.monotonic)
        self.dialog = STORED.validate_json(STORED.dump_json(decision.dialog))
        assert self.dialog == decision.dialog
        self.plan, self.decision = decision.plan, decision
        return [gist(step) for step in self.plan]

    def say(self, *moves, **values):
        return self.send(said(*moves, **values))

    def answer(self, outcome, *values):
        return self.send(outcome(self.plan[-1].id, *values))

    def refuse(self, why):
        return self.answer(Refused, rejection(why))

    def hear(self):
        for step in self.plan:
            if isinstance(step, Say) and step.read_back:
                self.send(ReadBackHeard(step.read_back))
        return self

    def wait(self, seconds):
        self.now += timedelta(seconds=seconds)
        self.monotonic += seconds

    def offered_flight(self):
        self.say("book_flight", **TRIP)
        self.answer(Offered, offers_of())
        return self

    def offered_refund(self):
        self.say("refund_ticket", order_id=ORDER.id, name="Ann Lee")
        self.answer(Offered, REFUND_OFFERS)
        return self

    def booking(self):
        self.offered_flight().hear().say(Act.CONFIRM)
        return self

    def booked(self):
        self.booking().answer(Done, RECEIPT)
        return self

"""Whatever is said, cut off or lost, money moves only once for each yes to a heard read-back."""

import asyncio
import os
from collections import Counter
from dataclasses import replace

from hypothesis import given, settings
from hypothesis import strategies as st

from agents.tasks.flights import ledger
from agents.wording import word
from common.language import LANGS
from dbs import attempts
from dialog_state.policy.results import told_orders, untold
from dialog_state.types.events import (
    Approved,
    Claimed,
    Dropped,
    ReadBackHeard,
    Released,
    Silence,
    StepFailed,
    Tick,
)
from dialog_state.types.plan import AirlineCall, Book, EndSession, Place
from dialog_state.types.say import Say
from dialog_state.types.understanding import Act, Emergency, Problem
from orms.attempts.models import AttemptRow
from orms.ledger.models import OrderRow
from tests.dialog_state.talk import TRIP, piece, said
from tests.tasks.booth import Booth, with_database

YES = said(Act.CONFIRM)
DOUBTFUL = replace(said(), doubtful_yes=True)
FIRE, ALL_CLEAR = replace(said(), emergency=Emergency.FIRE), replace(YES, all_clear=True)
BOOK = said("book_flight", **TRIP)
OFFERS = ("desk.offer", "desk.offer_second", "desk.refund_offer")
QUESTIONS = ("desk.was_that_yes", "desk.say_longer_yes")


class World(Booth):
    """A runtime in which anything can be late or lost, and a witness to what the user agreed."""

    def __init__(self, **limits):
        super().__init__(**limits)
        self.calls, self.outcomes, self.unheard = [], [], []
        self.latest = self.heard = self.agreed = None  # Offers.
        self.doubted = None  # The heard offer that the last utterance was a doubtful yes to.
        self.writes = Counter()
        self.seconds = 0  # Tickets that were agreed to as a second one, or knowing of the first.
        self.known = set()  # Trips whose receipt was heard.
        self.reported = set()  # The writes that the user or the operators were told of.
        self.made = set()

    def feed(self, event):
        self.send(event)
        self.report(self.decision.unclaimed)
        if self.dialog.owner == "operator" and event not in (Approved(), FIRE):
            assert self.plan == ()
        for step in self.plan:
            if isinstance(step, Say):
                assert all(word(step, lang) for lang in LANGS)
                if step.phrase in QUESTIONS:  # Once it is heard, it stands for that offer.
                    assert self.doubted, "no doubtful yes to a heard read-back"
                    step = replace(self.doubted, read_back=step.read_back)
                self.unheard += [step] * bool(step.read_back)
                self.latest = step if step.phrase in OFFERS else self.latest
            elif isinstance(step, AirlineCall):
                self.calls.append((step, self.session))
                if step.writes:
                    self.witness(step, event)
            elif isinstance(step, EndSession):
                self.report(untold(self.dialog))
                self.next_person()
                self.unheard, self.latest = [], None

    def report(self, results):
        self.reported |= {(self.session, each.write.id) for each in results}

    def witness(self, write, event):
        assert event in (YES, ALL_CLEAR, Approved())
        assert self.agreed, "no yes to a heard read-back"
        offer, self.agreed = self.agreed, None
        self.writes[type(write).__name__] += 1
        self.made.add((self.session, write.id))
        if isinstance(write, Book):
            flight, told = write.flight, offer.values
            assert (told["price"], told["name"]) == (flight.fare, write.name)
            assert (told["date"], told["time"]) == (flight.departs.date(), flight.departs.time())
            assert told["destination"] == Place(flight.destination)
            knows = (flight.destination, flight.departs.date()) in self.known
            self.seconds += offer.phrase == "desk.offer_second" or knows
        else:
            assert offer.values["repayment"].values["amount"] == write.repayment.money

    def utter(self, heard):
        answered = self.heard if self.heard is self.latest else None
        if self.dialog.held is None:
            self.agreed = answered if heard in (YES, ALL_CLEAR) else None
        self.doubted = answered if heard.doubtful_yes else None
        self.heard = self.latest = None
        self.feed(heard)

    async def hear_all(self):
        while self.unheard:
            step = self.unheard.pop(0)
            self.heard = step if step is self.latest else self.heard
            self.reported.add((self.session, step.read_back))
            self.feed(ReadBackHeard(step.read_back))
            if step.phrase == "desk.booked":
                flight = (await ledger.find(step.values["order_id"])).flight
                self.known.add((flight.destination, flight.departs.date()))

    async def move(self, move):
        match move:
            case "hear":
                await self.hear_all()
            case "perform":
                while self.calls:
                    call, session = self.calls.pop(0)
                    self.outcomes.append((await self.desk.perform(call, session), session))
            case "deliver" | "deliver_twice" if self.outcomes:
                outcome, session = self.outcomes[-1]
                self.outcomes = self.outcomes if move == "deliver_twice" else self.outcomes[:-1]
                if session == self.session:
                    self.feed(outcome)
            case "refund":
                orders = await ledger.orders(1)
                order_id = orders[0].id if orders else "000000"
                self.utter(said("refund_ticket", order_id=order_id, name=TRIP["name"]))
            case str():
                self.mishap(move)
            case _ if hasattr(move, "acts"):
                self.utter(move)
            case _:
                self.feed(move)

    def mishap(self, move):
        match move:
            case "cancel_reads":
                self.calls = [each for each in self.calls if each[0].writes]
            case "crash":
                self.calls, self.outcomes, self.unheard = [], [], []
                self.latest = self.heard = self.agreed = None
                self.restart()
                self.report(self.decision.unclaimed)
            case "minute":
                self.wait(60)
                self.heard = None
            case "unsent" | "lost_request" | "lost_reply":
                self.airline.faults.append(move)
            case "outage":
                self.airline.is_down = not self.airline.is_down


values = st.fixed_dictionaries(
    {},
    optional={
        "destination": st.sampled_from(["CHI", "BOS", Problem.UNKNOWN_PLACE]),
        "date": st.sampled_from([TRIP["date"], "2027-03-13", Problem.PAST_DATE]),
        "direction": st.just("left"),
        "time": st.just("18:00"),
        "negative": st.sampled_from([0.5, 0.5, 0.99]),
    },
)
names = ["book_flight", "refund_ticket", "flight", "request_human", "move_robot_neck", "lounge"]
utterances = st.builds(
    lambda moves, values: said(*moves, **values),
    st.lists(st.sampled_from([*Act, *names, piece("123")]), max_size=3),
    values,
).filter(lambda heard: heard.acts != {Act.CONFIRM} or "direction" in repr(heard.entities))
mishaps = st.one_of(
    utterances,
    st.sampled_from([YES, BOOK, "refund", "hear", "perform", "deliver", "deliver_twice"]),
    st.sampled_from(["cancel_reads", "crash", "minute", "outage", Tick(), Silence(), StepFailed()]),
    st.sampled_from(["unsent", "lost_request", "lost_reply"]),
    st.sampled_from([DOUBTFUL, FIRE, ALL_CLEAR]),
    st.sampled_from([Claimed(), Approved(), Dropped(), Released(), Released(finished=True)]),
)
# Chance alone seldom strikes at the two moments that matter most, so these aim at them.
answers = st.one_of(
    st.just(["hear", YES]),
    st.sampled_from(["crash", "minute", Claimed()]).map(lambda mishap: ["hear", mishap, YES]),
    st.sampled_from(Act).map(lambda act: ["hear", said(Act.CONFIRM, act)]),
    st.sampled_from([["hear", YES, YES], [YES, "hear", YES]]),
    st.lists(st.sampled_from([DOUBTFUL, DOUBTFUL, "hear", "minute"]), max_size=5).map(
        lambda moves: ["hear", DOUBTFUL, *moves, "hear", YES]
    ),
    st.sampled_from(
        [
            [DOUBTFUL, YES],
            ["hear", DOUBTFUL, YES],
            ["hear", replace(YES, doubtful_yes=True)],  # As if a model had made a yes of it.
            ["hear", FIRE, YES, ALL_CLEAR, YES],
        ]
    ),
)
sendings = st.sampled_from(
    [
        ["perform", "deliver"],
        ["perform", "deliver_twice", "deliver"],
        ["perform", "crash"],
        ["lost_reply", "outage", "perform", "outage", "deliver", said(Act.START_OVER)],
    ]
)


@st.composite
def errand(draw):
    """A sale or a refund that would succeed, with steps lost and mishaps put in anywhere."""
    moves = [draw(st.sampled_from([BOOK, "refund"])), "perform", "deliver"]
    moves += [*draw(answers), *draw(sendings), "hear"]
    for mishap in draw(st.lists(st.none() | mishaps, max_size=4)):
        at = draw(st.integers(0, len(moves) - 1))
        moves[at : at + (mishap is None)] = [] if mishap is None else [mishap]
    return moves


async def play(errands, needs_operator, moved):
    await OrderRow.all().delete()
    await AttemptRow.all().delete()
    world = World(refunds_need_operator=needs_operator)
    world.session = os.urandom(8).hex()
    for moves in errands:
        for move in moves:
            await world.move(move)
            for order_id in told_orders(world.dialog):
                await attempts.note_told(order_id)

    world.report(untold(world.dialog))
    assert world.made <= world.reported, "a result reached neither the user nor an operator"
    orders = await ledger.orders(100)
    refunds = sum(order.repaid is not None for order in orders)
    assert len(set(world.airline.sent)) == len(world.airline.sent)
    assert len(orders) <= world.writes["Book"] and refunds <= world.writes["Refund"]
    live = Counter((o.flight.destination, o.flight.departs.date()) for o in orders if not o.repaid)
    assert sum(count - 1 for count in live.values()) <= world.seconds
    moved.update(orders=len(orders), refunds=refunds)


@with_database
async def test_money_moves_only_once_for_each_yes_to_a_heard_read_back():
    loop, moved = asyncio.get_running_loop(), Counter()

    @settings(max_examples=300)
    @given(st.lists(errand(), min_size=2, max_size=6), st.sampled_from([False, False, True]))
    def holds(errands, needs_operator):
        asyncio.run_coroutine_threadsafe(play(errands, needs_operator, moved), loop).result()

    await asyncio.to_thread(holds)
    assert moved["orders"] > 50 and moved["refunds"] > 10, "the search must reach the money"

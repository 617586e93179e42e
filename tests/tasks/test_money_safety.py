"""Whatever is said, cut off or lost, money moves only once for each yes to a heard read-back."""

import asyncio
import os
import re
from collections import Counter
from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from agents.nlu.entities.places import place
from agents.tasks.flights import ledger
from agents.tasks.flights.booking import BOOKING
from agents.tasks.flights.change import CHANGE
from agents.tasks.flights.refund import REFUND
from agents.tasks.library import load_library
from agents.wording import word
from common.language import LANGS
from dbs import attempts
from dialog_state.policy.results import told_references
from dialog_state.types.events import (
    Approved,
    Claimed,
    Dropped,
    ReadBackHeard,
    Released,
    Restarted,
    Silence,
    StepFailed,
    Tick,
)
from dialog_state.types.plan import Commit, EndSession, ServiceCall
from dialog_state.types.say import Say
from dialog_state.types.understanding import Act, Emergency, Problem
from orms.attempts.models import AttemptRow
from orms.ledger.models import OrderRow, RequestRow, SeatRow
from tests.dialog_state.talk import LOUNGE, TRIP, piece, said
from tests.tasks.booth import Booth, with_database
from tests.tasks.hotel import install_hotel, stays, stays_file

YES = said(Act.CONFIRM)
DOUBTFUL = replace(said(), doubtful_yes=True)
ASKED = replace(said(), questions=("price",))
FIRE, ALL_CLEAR = replace(said(), emergency=Emergency.FIRE), replace(YES, all_clear=True)
QUESTIONS = ("desk.was_that_yes", "desk.say_longer_yes")


FAMILY = {"passengers": "3", "children": "1", "child_age": "4", "name_2": "Bo Lee", "name_3": "Cy"}
RETURN = {"trip": "return", "return_date": "2027-03-16"}
AMENDMENTS = {
    "move": {"date": "2027-03-14"},
    "move_back": {"date": TRIP["date"]},
    "upgrade": {"cabin": "business"},
    "stay_longer": {"return_date": "2027-03-18"},
}


class FlightShop:
    """What is bought, how it is worded, and the seller's own record of it."""

    request = said("book_flight", **TRIP)
    errands = (request, "refund")
    changes = (("destination", ["CHI", "BOS"]), ("date", [TRIP["date"], "2027-03-13"]))
    is_customer = st.booleans()  # Whether there is an order from the start.
    fewest = (50, 15, 0)  # Purchases, refunds and changes that the search must reach.

    def __init__(self, folder):
        library = load_library(install_hotel(folder))
        self.folder = folder
        self.library = replace(library, intents={**library.intents, "lounge": LOUNGE})

    async def open(self, needs_operator):
        await OrderRow.all().delete()
        return World(self, self.library, refunds_need_operator=needs_operator)

    def is_offer(self, words):
        kinds = ("flights.offer", "flights.refund_offer", "flights.change_offer")
        return (
            isinstance(words.phrase, str)
            and words.phrase.startswith(kinds)
            and "trip" in words.values
        )

    def is_second(self, offer, plan):
        return offer.phrase == "flights.offer_second"

    def number_in(self, words):
        is_sale = words.phrase in ("flights.booked", "flights.booked_trip")
        return words.values["order_id"] if is_sale else None

    def bought(self, commit, told):
        """Check a commit against its read-back. Return its kind, and what it buys."""
        payload, heard = (
            commit.offer.payload,
            word(Say({"en": "{all}"}, {"all": told["trip"]}), "en"),
        )
        if commit.service == "refund_ticket":
            refund = REFUND.validate_python(payload)
            assert told["repayment"].values["amount"] == refund.repayment.money
            assert ("back on" in heard) == (len(refund.itinerary.legs) == 2)
            return "refunds", None
        if commit.service == "change_flight":
            change = CHANGE.validate_python(payload)
            kind, itinerary, amount = "changes", change.itinerary, change.difference.money.amount
            money = f"pay ${amount:,.0f} more" if amount > 0 else f"get ${-amount:,.0f} back"
            assert (money if amount else "nothing more") in word(told["difference"], "en")
        else:
            booking = BOOKING.validate_python(payload)
            kind, itinerary = "purchases", booking.itinerary
            assert f"${itinerary.fare.amount:,.0f}" in heard
            assert len(booking.travellers) == itinerary.party.size
            assert all(each.name in str(told["names"]) for each in booking.travellers)
        assert re.findall(r"March (\d+) at (\d+)", heard) == [
            (f"{leg.departs:%-d}", f"{leg.departs:%-I}") for leg in itinerary.legs
        ]
        assert f"to {place(itinerary.trip.destination).en}" in heard
        assert ("2 adults and 1 child" in heard) == (itinerary.party.size == 3)
        assert ("business" in heard) == (itinerary.cabin == "business")
        return kind, itinerary.trip if kind == "purchases" else None

    async def records(self):
        """By number: what was bought, and whether it was refunded."""
        orders = await ledger.orders(100)
        return {order.id: (order.itinerary.trip, bool(order.repaid)) for order in orders}

    async def changes_made(self, world):
        """Check that each order has one whole trip, paid for as was agreed. Count the changes."""
        seats = Counter((seat.order_id, seat.departs) for seat in await SeatRow.all())
        changes = await RequestRow.filter(difference__isnull=False)
        for order in await ledger.orders(100):
            itinerary = order.itinerary
            for leg in () if order.repaid else itinerary.legs:
                assert seats.pop((order.id, leg.departs.isoformat())) == len(order.names)
            paid = sum(each.difference for each in changes if each.order_id == order.id)
            assert itinerary.fare.amount - paid in world.fares
        assert not seats
        return len(changes)


class TripShop(FlightShop):
    """Returns and parties, which are also changed."""

    request = said("book_flight", **TRIP, **RETURN, **FAMILY)
    errands = (request, said("book_flight", **TRIP, **RETURN), "refund", *AMENDMENTS)
    changes = (("destination", ["CHI", "DEN"]), ("return_date", ["2027-03-11", "2027-03-17"]))
    is_customer = st.just(True)
    fewest = (10, 3, 15)


class HotelShop(FlightShop):
    request = said(
        "book_hotel", city="Kyoto", check_in="2027-03-12", check_out="2027-03-14", name="Ann Lee"
    )
    errands = (request,)
    changes = (("city", ["Kyoto", "Napa"]), ("check_in", ["2027-03-13", "2027-03-14"]))
    fewest = (50, 0, 0)

    async def open(self, needs_operator):
        stays_file(self.folder).unlink(missing_ok=True)
        self.intent = replace(self.library.intents["book_hotel"], needs_approval=needs_operator)
        intents = {**self.library.intents, "book_hotel": self.intent}
        return World(self, replace(self.library, intents=intents))

    def is_offer(self, words):
        return words.phrase == self.intent.confirm

    def is_second(self, offer, plan):
        warnings = ("desk.duplicate", "desk.untold_duplicate")
        return any(isinstance(step, Say) and step.phrase in warnings for step in plan)

    def number_in(self, words):
        return words.values["reference"] if words.phrase == self.intent.reply else None

    def bought(self, commit, told):
        offer = commit.offer
        assert {"hotel": told["hotel"], "price": told["price"].amount} == offer.payload
        assert {
            name: getattr(told[name], "value", told[name]) for name in offer.slots
        } == offer.slots
        return "purchases", (offer.slots["city"], offer.slots["check_in"])

    async def records(self):
        found = stays(self.folder).items()
        return {number: ((stay["city"], stay["check_in"]), False) for number, stay in found}

    async def changes_made(self, world):
        return 0


class World(Booth):
    """A runtime in which anything can be late or lost, and a witness to what the user agreed."""

    def __init__(self, shop, library, **limits):
        super().__init__(library, **limits)
        self.shop, self.session = shop, os.urandom(8).hex()
        self.calls, self.outcomes, self.unheard = [], [], []
        self.latest = self.heard = self.agreed = None  # Offers.
        self.standing = None  # The last offer that was made, once it has been heard.
        self.doubted = None  # The heard offer that the last utterance was a doubtful yes to.
        self.warned = []  # Offers that were made as a second one.
        self.commits = Counter()
        self.seconds = 0  # Purchases that were agreed to as a second one, or knowing of the first.
        self.known = set()  # Purchases whose receipt was heard.
        self.reported = set()  # The commits that the user or the operators were told of.
        self.made = set()
        self.fares = set()  # Of the bookings that were agreed to.

    def send(self, event):
        """Only a crash takes the dialogue through storage, which is slow."""
        if event == Restarted():
            super().send(event)
            return
        self.decision = self.policy.decide(self.dialog, event, self.now, self.monotonic)
        self.dialog, self.plan = self.decision.dialog, self.decision.plan

    def feed(self, event):
        self.send(event)
        self.report(self.decision.unclaimed)
        if self.dialog.owner == "operator" and event not in (Approved(), FIRE):
            assert self.plan == ()
        for step in self.plan:
            if isinstance(step, Say):
                self.speak(step)
            elif isinstance(step, ServiceCall):
                self.calls.append((step, self.session))
                if isinstance(step, Commit):
                    self.witness(step, event)
            elif isinstance(step, EndSession):
                self.report(self.dialog.untold)
                self.next_person()
                self.unheard, self.latest, self.standing = [], None, None

    def speak(self, words):
        assert all(word(words, lang) for lang in LANGS)
        is_reminder = isinstance(words.phrase, str) and words.phrase.endswith("confirm_again")
        if is_reminder or words.phrase in QUESTIONS:  # Once it is heard, it stands for that offer.
            offer = self.standing if is_reminder else self.doubted
            assert offer, "a short question with no heard read-back before it"
            words = self.latest = replace(offer, read_back=words.read_back)
            self.warned += [words] * any(each is offer for each in self.warned)
        elif self.shop.is_offer(words):
            self.latest, self.standing = words, None
            self.warned += [words] * self.shop.is_second(words, self.plan)
        self.unheard += [words] * bool(words.read_back)

    def report(self, results):
        self.reported |= {(self.session, each.commit.id) for each in results}

    def witness(self, commit, event):
        assert event in (YES, ALL_CLEAR, Approved())
        assert event == Approved() or not self.intents[commit.intent].needs_approval
        assert self.agreed, "no yes to a heard read-back"
        offer, self.agreed = self.agreed, None
        self.made.add((self.session, commit.id))
        kind, bought = self.shop.bought(commit, offer.values)
        self.commits[kind] += 1
        if commit.service == "book_flight":
            self.fares.add(BOOKING.validate_python(commit.offer.payload).itinerary.fare.amount)
        self.seconds += bought in self.known or any(each is offer for each in self.warned)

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
            if step is self.latest:
                self.heard = self.standing = step
            self.reported.add((self.session, step.read_back))
            self.feed(ReadBackHeard(step.read_back))
            if number := self.shop.number_in(step):
                self.known.add((await self.shop.records())[number][0])

    async def move(self, move):
        match move:
            case "hear":
                await self.hear_all()
            case "perform":
                while self.calls:
                    call, session = self.calls.pop(0)
                    self.outcomes.append((await self.executor.perform(call, session), session))
            case "deliver" | "deliver_twice" if self.outcomes:
                outcome, session = self.outcomes[-1]
                self.outcomes = self.outcomes if move == "deliver_twice" else self.outcomes[:-1]
                if session == self.session:
                    self.feed(outcome)
            case str() if move in ("refund", *AMENDMENTS):
                orders = await ledger.orders(1)
                order = {"order_id": orders[0].id if orders else "000000", "name": TRIP["name"]}
                task = "refund_ticket" if move == "refund" else "change_flight"
                self.utter(said(task, **order, **AMENDMENTS.get(move, {})))
            case str():
                self.mishap(move)
            case _ if hasattr(move, "acts"):
                self.utter(move)
            case _:
                self.feed(move)

    def mishap(self, move):
        match move:
            case "cancel_reads":
                self.calls = [each for each in self.calls if isinstance(each[0], Commit)]
            case "crash":
                self.calls, self.outcomes, self.unheard = [], [], []
                self.latest = self.heard = self.agreed = self.standing = None
                self.restart()
                self.report(self.decision.unclaimed)
            case "minute":
                self.wait(60)
                self.heard = None
            case "unsent" | "lost_request" | "lost_reply":
                self.network.faults.append(move)
            case "outage":
                self.network.is_down = not self.network.is_down


def mishaps(shop):
    (city, cities), (day, days) = shop.changes
    values = st.fixed_dictionaries(
        {},
        optional={
            city: st.sampled_from([*cities, Problem.UNKNOWN_PLACE]),
            day: st.sampled_from([*days, Problem.PAST_DATE]),
            "direction": st.just("left"),
            "time": st.just("18:00-18:00"),
            "negative": st.sampled_from([0.5, 0.5, 0.99]),
        },
    )
    others = ["refund_ticket", "flight", "request_human", "move_robot_neck", "lounge"]
    utterances = st.builds(
        lambda moves, values: said(*moves, **values),
        st.lists(st.sampled_from([*Act, *shop.request.intents, *others, piece("123")]), max_size=3),
        values,
    ).filter(lambda heard: heard.acts != {Act.CONFIRM} or "direction" in repr(heard.entities))
    return st.one_of(
        utterances,
        st.sampled_from([YES, *shop.errands, "hear", "perform", "deliver", "deliver_twice"]),
        st.sampled_from(
            ["cancel_reads", "crash", "minute", "outage", Tick(), Silence(), StepFailed()]
        ),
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
    st.sampled_from([["hear", ASKED, "hear", YES], [ASKED, "hear", YES], ["hear", ASKED, YES]]),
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
        [Claimed(), Approved(), "perform", "deliver", Released()],
        ["lost_reply", "outage", "perform", "outage", "deliver", said(Act.START_OVER)],
    ]
)


@st.composite
def errand(draw, requests, mishaps):
    """A sale or a refund that would succeed, with steps lost and mishaps put in anywhere."""
    moves = [draw(st.sampled_from(requests)), "perform", "deliver"]
    moves += [*draw(answers), *draw(sendings), "hear"]
    for mishap in draw(st.lists(st.none() | mishaps, max_size=4)):
        at = draw(st.integers(0, len(moves) - 1))
        moves[at : at + (mishap is None)] = [] if mishap is None else [mishap]
    return moves


async def play(shop, errands, is_customer, needs_operator, moved):
    await AttemptRow.all().delete()
    world = await shop.open(needs_operator)
    earlier = [shop.request, "perform", "deliver", "hear", YES, "perform", "deliver", "hear"]
    for moves in [earlier * is_customer, *errands]:
        for move in moves:
            await world.move(move)
            for service, reference in told_references(world.dialog):
                await attempts.note_told(service, reference)

    world.report(world.dialog.untold)
    assert world.made <= world.reported, "a result reached neither the user nor an operator"
    records = (await shop.records()).values()
    refunds = sum(is_refunded for _, is_refunded in records)
    assert len(set(world.network.sent)) == len(world.network.sent)
    assert len(records) <= world.commits["purchases"] and refunds <= world.commits["refunds"]
    live = Counter(bought for bought, is_refunded in records if not is_refunded)
    changes = await shop.changes_made(world)
    assert changes <= world.commits["changes"]
    # A change may move an order onto the same trip as another, but it adds no order.
    assert sum(count - 1 for count in live.values()) <= world.seconds + changes
    moved.update(purchases=max(len(records) - is_customer, 0), refunds=refunds, changes=changes)


@pytest.mark.parametrize(
    ("kind", "examples"), [(FlightShop, 200), (TripShop, 100), (HotelShop, 150)]
)
@with_database
async def test_money_moves_only_once_for_each_yes_to_a_heard_read_back(kind, examples, tmp_path):
    loop, moved, shop = asyncio.get_running_loop(), Counter(), kind(tmp_path)
    errands = st.lists(errand(shop.errands, mishaps(shop)), min_size=2, max_size=6)

    @settings(max_examples=examples)
    @given(errands, shop.is_customer, st.sampled_from([False, False, True]))
    def holds(errands, is_customer, needs_operator):
        game = play(shop, errands, is_customer, needs_operator, moved)
        asyncio.run_coroutine_threadsafe(game, loop).result()

    await asyncio.to_thread(holds)
    fewest = Counter(dict(zip(("purchases", "refunds", "changes"), shop.fewest, strict=True)))
    assert moved >= fewest, "the search must reach the money"

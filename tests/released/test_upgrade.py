"""What the first release stored opens whole. It wrote data/ itself: see make.py."""

import json
import re
import shutil
import sqlite3
from collections import defaultdict
from contextlib import asynccontextmanager, closing
from datetime import timedelta
from decimal import Decimal
from pathlib import Path
from unittest.mock import create_autospec

import pytest

from agents.tasks.flights.demo_airline import DemoAirline
from agents.wording import word
from dbs import attempts, export, preferences
from orms.ledger.models import SeatRow
from robot.calibration.file import Calibration
from tests import harness
from tests.console.rig import bearer, console_on
from tests.tasks.customer import DETAILS, DUFFEL, TRIP, refund_of

DATA = Path(__file__).with_name("data")
CHINESE_TRIP = "给李娜订一张3月19日从北京到上海的机票"


class Stored:
    """A data folder and its ledger, as one run of the first release left them."""

    def __init__(self, ledger, run, folder, request):
        self.folder, self.sections, self.shown = folder, {}, read_json(f"{ledger}/shown.json")
        for name in ("neck.toml", "databases.txt"):
            shutil.copy(DATA / name, folder)
        scripts = defaultdict(str)
        for name in dict.fromkeys(["history", run]):
            self.dump = (DATA / ledger / f"{name}.sql").read_text()
            for part in self.dump.split("-- database: ")[1:]:
                database, _, script = part.partition("\n")
                scripts[database] += script

        if ledger == "postgres":
            self._postgres = request.getfixturevalue(ledger)
            self._database = self._postgres.new_database()
            any_order = "SET session_replication_role = replica;"  # Foreign keys are not checked.
            self._postgres.sql(self._database, any_order + scripts.pop(ledger))
            self.sections = {"ledger": {"url": self._postgres.url(self._database)}}
        elif ledger == "duffel":
            self.duffel, self.sections = request.getfixturevalue(ledger), DUFFEL
            self.duffel.restore(read_json(f"duffel/{run}.json"))
            self.duffel._random.seed(run)  # Or it would draw the stored order numbers again.
        for name, script in scripts.items():
            with closing(sqlite3.connect(folder / name)) as database:
                database.executescript(f"BEGIN; {script} COMMIT;")

    @property
    def order_id(self):
        """Of the one order that this run made."""
        return re.search(r"ticket_order\W+VALUES\W+(\d+)", self.dump)[1]

    def ledger_keys(self):
        """The attempt ids that the ledger was ever sent or asked about."""
        if "ledger" in self.sections:
            return set(self._postgres.sql(self._database, "SELECT id FROM request"))
        return self._ids("ledger.sqlite3", "request")

    def attempt_ids(self):
        return self._ids("robotd.sqlite3", "attempt")

    def _ids(self, name, table):
        with closing(sqlite3.connect(self.folder / name)) as database:
            return {row[0] for row in database.execute(f"SELECT id FROM {table}")}


def read_json(name):
    return json.loads((DATA / name).read_text())


@pytest.fixture
def sent(monkeypatch):
    """Counts the bookings and refunds that reach the demonstration carrier."""
    spies = []
    for name in ("book", "refund"):
        method = getattr(DemoAirline, name)
        spies.append(create_autospec(method, side_effect=method))
        monkeypatch.setattr(DemoAirline, name, spies[-1])
    return lambda: sum(spy.call_count for spy in spies)


@pytest.fixture
def upgraded(tmp_path, request, monkeypatch):
    """Starts today's robot on what was stored, seconds after the kill or `hours` later."""

    @asynccontextmanager
    async def start(ledger, run, hours=0, **sections):
        monkeypatch.setattr(harness, "NOW", harness.NOW + timedelta(hours=hours))
        stored = Stored(ledger, run, tmp_path, request)
        async with console_on(tmp_path, **stored.sections, **sections) as console:
            yield console, stored

    return start


def old_fields(new, old):
    """`new` without the fields that its objects have gained since `old`."""
    if isinstance(old, dict) and isinstance(new, dict):
        return {key: old_fields(value, old[key]) for key, value in new.items() if key in old}
    if isinstance(old, list) and len(new) == len(old):
        return list(map(old_fields, new, old))
    return new


async def reported(console):
    """The results that were left for the operators."""
    details = [entry["detail"] for entry in await console.items("audit", action="unclaimed")]
    return [(each["tool"], each["status"], each["result"].get("order_id")) for each in details]


def done(turn):
    assert [tool["status"] for tool in turn["tools"]] == ["done"], turn["reply"]
    return turn["tools"][0]["result"]["order_id"]


@pytest.mark.parametrize("ledger", ["sqlite", "postgres", "duffel"])
async def test_every_record_is_shown_and_exported_as_before(upgraded, ledger):
    async with upgraded(ledger, "history") as (console, stored):
        for session in stored.shown["api"]["sessions"]:  # The rest is the policy's working state.
            session["dialog"] = {key: session["dialog"][key] for key in ("endings", "counters")}
        for path, items in stored.shown["api"].items():
            assert old_fields(await console.items(path), items) == items
        for session in stored.shown["export"]["sessions"]:
            turns = await console.items(f"sessions/{session['id']}/turns")
            assert sorted(turn["reply"] for turn in turns) == sorted(
                turn["reply"] for turn in session["turns"]
            )
    for kind, records in stored.shown["export"].items():
        assert old_fields(list(getattr(export, kind)(stored.folder)), records) == records


@pytest.mark.parametrize("run", ["read_back", "sold", "unheard_receipt", "refunded", "held_refund"])
async def test_a_session_that_was_ended_in_the_middle_keeps_its_form(run, tmp_path, request):
    """That release ended a stale session by dating it, and left its dialogue as it was."""
    Stored("sqlite", run, tmp_path, request)
    with closing(sqlite3.connect(tmp_path / "robotd.sqlite3")) as database, database:
        ending = "UPDATE session SET ended_at = active_at WHERE ended_at IS NULL RETURNING dialog"
        ((dialog,),) = database.execute(ending).fetchall()
    task = json.loads(dialog)["task"] or json.loads(dialog)["finished"]
    async with console_on(tmp_path) as console:
        latest = (await console.items("sessions"))[0]
    assert (latest["intent"], latest["slots"]) == (task["intent"], task["slots"])


@pytest.mark.parametrize("ledger", ["sqlite", "postgres"])
async def test_what_was_stored_can_still_be_used(upgraded, ledger):
    async with upgraded(ledger, "history") as (console, stored):
        assert "blue drawer" in (await console.type("Where are my keys?"))["reply"]
        assert "五月三号" in (await console.type("我女儿的生日是什么时候？"))["reply"]
        assert "water the plants" in (await console.type("What reminders do I have?"))["reply"]
        assert await preferences.load() == {"volume": 1}
        me = await console.http.get("/api/me", headers=bearer("made-up-token"))
        assert me.json()["name"] == "Maria"
        pan = Calibration.load(stored.folder / "neck.toml").pan
        assert (pan.center, pan.min, pan.max, pan.inverted) == (2100, 1500, 2650, True)

        numbers = {order["name"]: order["id"] for order in stored.shown["api"]["orders"]}
        again = await console.type(refund_of(numbers["Ann Lee"]))
        assert "already been refunded" in again["reply"]
        refund = await console.type(f"我要退票，订单号是{numbers['张伟']}，我叫张伟", "确认")
        assert done(refund) == numbers["张伟"]


@pytest.mark.parametrize("ledger", ["sqlite", "postgres"])
async def test_a_stored_order_keeps_its_seat_and_is_found_changed_and_refunded(upgraded, ledger):
    async with upgraded(ledger, "history") as (console, stored):
        services = console.robot.tasks.services
        live = [order for order in stored.shown["api"]["orders"] if not order["repaid"]]
        order = next(each for each in live if each["name"] == "张伟")
        flight, form = order["flight"], {"order_id": order["id"], "name": "张伟"}
        (found,) = await services["find_booking"].offers(form)
        assert flight["number"] in word(found.answers["flight"], "zh")
        assert {seat.order_id for seat in await SeatRow.all()} == {each["id"] for each in live}

        # The timetable still has the flight, at the fare that was paid.
        trip = {name: flight[name] for name in ("origin", "destination")}
        quotes = await services["book_flight"].offers(trip | {"date": flight["departs"][:10]})
        sold = f"{flight['number']} {flight['departs']} {Decimal(flight['fare']['amount']):.2f}"
        assert sold in [quote.identity for quote in quotes]

        offer = (await services["change_flight"].offers(form | {"date": "2027-04-02"}))[0]
        changed = (await services["change_flight"].commit(offer, "change")).result
        assert changed["departs"].startswith("2027-04-02")
        paid = Decimal(flight["fare"]["amount"]) + Decimal(changed["difference"])
        (offer,) = await services["refund_ticket"].offers(form)
        refunded = (await services["refund_ticket"].commit(offer, "refund")).result
        assert Decimal(refunded["amount"]) == paid


def test_orders_are_exported_before_the_first_start(tmp_path, request):
    stored = Stored("sqlite", "history", tmp_path, request)
    shown, orders = stored.shown["export"]["orders"], list(export.orders(tmp_path))
    assert old_fields(orders, shown) == shown
    assert {(order["cabin"], order["return_flight"]) for order in orders} == {("economy", None)}


@pytest.mark.parametrize(
    ("run", "lines", "route"),
    [
        ("open_form", ["March 19", "Ann Lee", "yes"], ("BOS", "CHI")),
        ("parked_form", ["I don't want a refund", "March 19", "Ann Lee", "yes"], ("BOS", "CHI")),
        (
            "read_back",
            ["确认", "李娜", "确认"],
            ("BJS", "SHA"),
        ),  # The first yes may be a stranger's.
    ],
)
async def test_an_open_form_goes_on(upgraded, sent, run, lines, route):
    async with upgraded("sqlite", run) as (console, _):
        assert "李娜" not in str(await console.type(lines[0]))
        await console.type(*lines[1:-1])
        assert sent() == 0
        order_id = done(await console.type(lines[-1]))
        (order,) = (each for each in await console.items("orders") if each["id"] == order_id)
    flight = order["flight"]
    assert (flight["origin"], flight["destination"]) == route
    assert (flight["departs"][:10], order["name"]) == ("2027-03-19", lines[-2])


@pytest.mark.parametrize(
    ("run", "day", "reply"),
    [
        ("own_intent", "March 19", "The lounge in Denver is open on Friday, March 19."),
        ("own_intent_in_chinese", "3月19日", "北京的休息室3月19日星期五开放。"),
    ],
)
async def test_a_deployers_open_form_keeps_its_place(upgraded, tmp_path, run, day, reply):
    shutil.copytree(DATA / "skills", tmp_path / "skills")
    async with upgraded("sqlite", run) as (console, _):
        assert (await console.type(day))["reply"] == reply


async def test_a_call_for_a_person_stays_in_the_queue(upgraded):
    async with upgraded("sqlite", "waiting") as (console, _):
        turn = await console.type("Hello?")
        assert (turn["owner"], turn["handover_reasons"]) == ("waiting", ["requested"])
        assert turn["slots"] == {"origin": "BOS", "destination": "CHI", "date": "2027-03-12"}
        assert [each["ended_at"] is None for each in await console.items("handovers")] == [1, 0]


@pytest.mark.parametrize(
    ("ledger", "run", "hours"),
    [
        ("sqlite", "sold", 0),
        ("sqlite", "sold", 5),
        ("postgres", "sold", 0),
        ("sqlite", "sold_in_chinese", 0),
        ("sqlite", "reply_lost", 0),
        ("sqlite", "unheard_receipt", 0),
        ("sqlite", "unheard_receipt", 5),
    ],
)
async def test_a_sale_that_nobody_heard_of_is_reported_and_not_repeated(
    upgraded, sent, ledger, run, hours
):
    trip, warning = (CHINESE_TRIP, "已经有") if "chinese" in run else (TRIP, "second ticket")
    async with upgraded(ledger, run, hours) as (console, stored):
        assert await reported(console) == [("book_flight", "done", stored.order_id)]
        assert not await attempts.unsettled()
        assert stored.ledger_keys() == stored.attempt_ids()
        stray = await console.type("yes")
        assert not stray["tools"] and not re.search(f"Ann|李娜|{stored.order_id}", str(stray))
        again = await console.type("start over", trip)
        assert warning in again["reply"] and stored.order_id not in again["reply"]
        assert (sent(), len(await console.items("orders"))) == (0, 4)


@pytest.mark.parametrize("ledger", ["sqlite", "postgres"])
async def test_a_form_that_was_parked_behind_a_sale_in_doubt_goes_on(upgraded, sent, ledger):
    async with upgraded(ledger, "sold") as (console, stored):
        assert done(await console.type(stored.order_id, "Ann Lee", "yes")) == stored.order_id
        assert sent() == 1


@pytest.mark.parametrize("ledger", ["sqlite", "postgres"])
async def test_a_request_that_never_arrived_is_voided_and_can_be_made_anew(upgraded, sent, ledger):
    async with upgraded(ledger, "never_arrived") as (console, stored):
        assert await reported(console) == [("book_flight", "failed", None)]
        assert not await attempts.unsettled()
        assert stored.ledger_keys() == stored.attempt_ids()
        assert not (await console.type("yes"))["tools"] and sent() == 0
        assert "second" not in (await console.type(TRIP))["reply"]
        done(await console.type("yes"))
        assert (sent(), len(await console.items("orders"))) == (1, 4)


@pytest.mark.parametrize("ledger", ["sqlite", "postgres"])
async def test_a_refund_in_doubt_is_reported_and_not_repeated(upgraded, sent, ledger):
    async with upgraded(ledger, "refunded") as (console, stored):
        assert await reported(console) == [("refund_ticket", "done", stored.order_id)]
        assert not await attempts.unsettled()
        assert stored.ledger_keys() == stored.attempt_ids()
        again = await console.type("yes", refund_of(stored.order_id))
        assert "already been refunded" in again["reply"] and sent() == 0


async def test_a_refund_that_awaited_approval_needs_a_new_yes_and_then_approval(upgraded, sent):
    desk = {"refunds_need_operator": True}
    async with upgraded("sqlite", "held_refund", desk=desk) as (console, stored):
        turn = await console.type("yes")
        assert (turn["owner"], turn["handover_reasons"]) == ("waiting", ["approval"])
        turn = await console.type("start over", refund_of(stored.order_id), "yes")
        assert (turn["owner"], sent()) == ("waiting", 0)
        operator = await console.operator()
        await operator.claim()
        await operator.send("approve")
        await harness.until(lambda: any(turn["tools"] for turn in operator.events("turn")))
        assert (done(operator.events("turn")[-1]), sent()) == (stored.order_id, 1)


async def test_a_seat_that_duffel_held_is_found_by_its_old_trace(upgraded):
    async with upgraded("duffel", "sold") as (console, stored):
        _, order = stored.duffel.orders.values()
        assert await reported(console) == [("book_flight", "done", order["booking_reference"])]
        assert order["booking_reference"] in [each["id"] for each in await console.items("orders")]
        assert "second seat" in (await console.type(TRIP, *DETAILS.values()))["reply"]
    assert not stored.duffel.writes


async def test_a_request_that_may_yet_reach_duffel_blocks_the_trip_until_it_cannot(upgraded):
    async with upgraded("duffel", "never_arrived") as (console, stored):
        assert await reported(console) == [("book_flight", "unknown", None)]
        assert (await console.type(TRIP, *DETAILS.values()))["awaiting"] != "confirmation"
        console.robot.clock.advance(601)
        done(await console.type("start over", TRIP, *DETAILS.values(), "yes"))
    assert len(stored.duffel.writes) == 1

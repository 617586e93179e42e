"""SIGKILL at a seeded point of a booking, change, refund or stay, then the same request again."""

import json
import re
import signal
import subprocess
import sys
from collections import Counter
from collections.abc import Callable
from contextlib import contextmanager
from dataclasses import dataclass
from datetime import date, timedelta
from random import Random

import pytest

from dbs.files import reading
from tests.daemon import ROOT, environment
from tests.tasks.customer import COUPLES_RETURN, DUFFEL, TRIP, change_of, refund_of
from tests.tasks.hotel import install_hotel, stays

_RECEIPT = re.compile(r"(?:number is still|number is|That was order) ((?:\w ?){5,6})\.")


@contextmanager
def nursery(folder):
    command = [sys.executable, "-m", "tests.tasks.lives"]
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
    with subprocess.Popen(command, cwd=ROOT, env=environment(folder), **pipes) as process:

        def live(**life):
            print(json.dumps(life, default=str), file=process.stdin, flush=True)
            news = {"announced": set()}
            while "exit" not in news:
                news |= json.loads(process.stdout.readline())
                codes = _RECEIPT.findall(news.pop("said", ""))
                news["announced"] |= {code.replace(" ", "") for code in codes}
            assert news["exit"] == (-signal.SIGKILL if "kill_at" in life else 0)
            return news

        yield live


@dataclass
class Books:
    sections: dict  # The robot's settings.
    read: Callable  # Every order: its number, and which of `steps` was the last to be done to it.
    steps: tuple = (
        lambda _: TRIP,
        refund_of,
    )  # A purchase by its customer, the rest by its number.


def stay_of(customer):
    """No stay is refunded, so each customer needs one of their own."""
    day = date(2027, 4, 1) + timedelta(days=customer)
    return f"Book a hotel in Kyoto from March 19 to {day:%B} {day.day} for Ann Lee"


def whole_trips(sections, sql):
    """A family's return is booked, moved by a day and refunded. No seat may be astray."""

    def read():
        orders = sql("SELECT id, departs, return_departs, repaid IS NOT NULL FROM ticket_order")
        orders = [(number, out, back, repaid in (1, "t")) for number, out, back, repaid in orders]
        sold = [(number, leg) for number, *legs, repaid in orders if not repaid for leg in legs]
        assert sorted(sql("SELECT order_id, departs FROM seat")) == sorted(sold * 2)
        return [(number, ("03-20T" in out) + repaid) for number, out, _, repaid in orders]

    return Books(sections, read, (lambda _: COUPLES_RETURN, change_of, refund_of))


@pytest.fixture
def books(request, tmp_path):
    if request.param == "sqlite":

        def sql(query):
            with reading(tmp_path / "ledger.sqlite3") as database:
                return database.execute(query).fetchall()

        return whole_trips({}, sql)
    if request.param == "hotel":
        install_hotel(tmp_path)
        return Books({}, lambda: [(each, 0) for each in stays(tmp_path)], (stay_of,))
    server = request.getfixturevalue(request.param)
    if request.param == "duffel":
        server.rate_limit = 10_000
        orders = server.orders.values()
        return Books(
            DUFFEL, lambda: [(o["booking_reference"], bool(o["cancelled_at"])) for o in orders]
        )
    database = server.new_database()
    return whole_trips(
        {"ledger": {"url": server.url(database)}},
        lambda query: [tuple(row.split("|")) for row in server.sql(database, query)],
    )


@pytest.mark.parametrize(
    ("books", "kills"),
    [
        ("sqlite", 9),
        ("hotel", 6),
        *(
            pytest.param(kind, 200, marks=[pytest.mark.optin, pytest.mark.timeout(3600)])
            for kind in ("sqlite", "postgres", "duffel", "hotel")
        ),
    ],
    indirect=["books"],
)
def test_kills_lose_no_announced_order_and_double_none(books, kills, tmp_path):
    random, seen, settled = Random(9), Counter(), set()
    robot = {"folder": tmp_path, "sections": books.sections}
    with nursery(tmp_path) as live:
        booking = live(**robot, request=books.steps[0](0))
        (order_id,), spans = booking["announced"], [booking["callbacks"]]
        spans += [live(**robot, request=step(order_id))["callbacks"] for step in books.steps[1:]]
        for kill in range(kills):
            step = kill % len(books.steps)
            request = books.steps[step](order_id if step else kill + 1)
            if not step:
                settled = set(books.read())
            robot["later"] = robot.get("later", 0) + 1000  # A new customer.
            killed = live(**robot, request=request, kill_at=random.randrange(spans[step]))
            left = set(books.read()) - settled
            assert {(order_id, step) for order_id in killed["announced"]} <= left
            is_written = any(done == step for _, done in left)
            seen["announced" if killed["announced"] else "written" if is_written else "before"] += 1

            robot["later"] += random.choice([5, 300])  # The session is resumed, or has ended.
            again = live(**robot, request=request)
            orders, announced = books.read(), killed["announced"] | again["announced"]
            assert settled <= set(orders) and len(orders) == len(settled) + 1
            ((order_id, done),) = set(orders) - settled
            assert done == step
            assert announced <= {order_id}
            seen["number never told"] += not (announced or step)
    print(dict(seen))
    assert kills < 200 or all(seen[when] for when in ("before", "written", "announced"))

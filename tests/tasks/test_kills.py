"""SIGKILL at a seeded point of a booking, refund or stay, a restart, and the same request again."""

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

from dbs import export
from tests.daemon import ROOT, environment
from tests.tasks.customer import DUFFEL, TRIP, refund_of
from tests.tasks.hotel import install_hotel, stays

_RECEIPT = re.compile(r"(?:number is|That was order) ((?:\w ?){5,6})\.")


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
    read: Callable  # Every order: its number, and whether it is refunded.
    purchase: Callable = lambda customer: TRIP
    has_refunds: bool = True


def stay_of(customer):
    """No stay is refunded, so each customer needs one of their own."""
    day = date(2027, 4, 1) + timedelta(days=customer)
    return f"Book a hotel in Kyoto from March 19 to {day:%B} {day.day} for Ann Lee"


@pytest.fixture
def books(request, tmp_path):
    if request.param == "sqlite":
        return Books({}, lambda: [(o["id"], bool(o["repaid"])) for o in export.orders(tmp_path)])
    if request.param == "hotel":
        install_hotel(tmp_path)
        return Books({}, lambda: [(each, False) for each in stays(tmp_path)], stay_of, False)
    server = request.getfixturevalue(request.param)
    if request.param == "duffel":
        server.rate_limit = 10_000
        orders = server.orders.values()
        return Books(
            DUFFEL, lambda: [(o["booking_reference"], bool(o["cancelled_at"])) for o in orders]
        )
    database = server.new_database()
    query = "SELECT id, repaid IS NOT NULL FROM ticket_order"
    return Books(
        {"ledger": {"url": server.url(database)}},
        lambda: [(row[:6], row.endswith("t")) for row in server.sql(database, query)],
    )


@pytest.mark.parametrize(
    ("books", "kills"),
    [
        ("sqlite", 8),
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
        booking = live(**robot, request=books.purchase(0))
        (order_id,), spans = booking["announced"], [booking["callbacks"]]
        if books.has_refunds:
            spans.append(live(**robot, request=refund_of(order_id))["callbacks"])
        for kill in range(kills):
            is_refund = books.has_refunds and bool(kill % 2)
            request = refund_of(order_id) if is_refund else books.purchase(kill + 1)
            if not is_refund:
                settled = set(books.read())
            robot["later"] = robot.get("later", 0) + 1000  # A new customer.
            killed = live(**robot, request=request, kill_at=random.randrange(spans[is_refund]))
            left = set(books.read()) - settled
            assert {(order_id, is_refund) for order_id in killed["announced"]} <= left
            is_written = any(refunded == is_refund for _, refunded in left)
            seen["announced" if killed["announced"] else "written" if is_written else "before"] += 1

            robot["later"] += random.choice([5, 300])  # The session is resumed, or has ended.
            again = live(**robot, request=request)
            orders, announced = books.read(), killed["announced"] | again["announced"]
            assert settled <= set(orders) and len(orders) == len(settled) + 1
            ((order_id, refunded),) = set(orders) - settled
            assert refunded == is_refund
            assert announced <= {order_id}
            seen["number never told"] += not (announced or is_refund)
    print(dict(seen))
    assert kills < 200 or all(seen[when] for when in ("before", "written", "announced"))

"""SIGKILL at a seeded point of a booking or refund, a restart, and the same request again."""

import json
import re
import signal
import subprocess
import sys
from collections import Counter
from contextlib import contextmanager
from random import Random

import pytest

from dbs import export
from tests.daemon import ROOT, environment
from tests.tasks.customer import DUFFEL, TRIP, refund_of

_RECEIPT = re.compile(r"(?:order number is|That was order) ((?:\w ?){6})\.")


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


@pytest.fixture
def books(request):
    """A robot's settings, and a reader of every order: its number, and whether it is refunded."""
    if request.param == "sqlite":
        return {}, lambda folder: [(o["id"], bool(o["repaid"])) for o in export.orders(folder)]
    server = request.getfixturevalue(request.param)
    if request.param == "duffel":
        server.rate_limit = 10_000
        orders = server.orders.values()
        return DUFFEL, lambda _: [(o["booking_reference"], bool(o["cancelled_at"])) for o in orders]
    database = server.new_database()
    query = "SELECT id, repaid IS NOT NULL FROM ticket_order"
    return {"ledger": {"url": server.url(database)}}, lambda _: [
        (row[:6], row.endswith("t")) for row in server.sql(database, query)
    ]


@pytest.mark.parametrize(
    ("books", "kills"),
    [
        ("sqlite", 8),
        *(
            pytest.param(kind, 200, marks=[pytest.mark.optin, pytest.mark.timeout(3600)])
            for kind in ("sqlite", "postgres", "duffel")
        ),
    ],
    indirect=["books"],
)
def test_kills_lose_no_announced_order_and_double_none(books, kills, tmp_path):
    sections, read = books
    random, seen, settled = Random(9), Counter(), set()
    robot = {"folder": tmp_path, "sections": sections}
    with nursery(tmp_path) as live:
        booking = live(**robot, request=TRIP)
        refund = live(**robot, request=refund_of(*booking["announced"]))
        spans = booking["callbacks"], refund["callbacks"]
        request = TRIP
        for kill in range(kills):
            is_refund = bool(kill % 2)
            if not is_refund:
                settled = set(read(tmp_path))
            robot["later"] = robot.get("later", 0) + 1000  # A new customer.
            killed = live(**robot, request=request, kill_at=random.randrange(spans[is_refund]))
            left = set(read(tmp_path)) - settled
            assert {(order_id, is_refund) for order_id in killed["announced"]} <= left
            is_written = any(refunded == is_refund for _, refunded in left)
            seen["announced" if killed["announced"] else "written" if is_written else "before"] += 1

            robot["later"] += random.choice([5, 300])  # The session is resumed, or has ended.
            again = live(**robot, request=request)
            orders, announced = read(tmp_path), killed["announced"] | again["announced"]
            assert settled <= set(orders) and len(orders) == len(settled) + 1
            ((order_id, refunded),) = set(orders) - settled
            assert refunded == is_refund
            assert announced <= {order_id}
            seen["number never told"] += not (announced or is_refund)
            request = TRIP if is_refund else refund_of(order_id)
    print(dict(seen))
    assert kills < 200 or all(seen[when] for when in ("before", "written", "announced"))

"""SIGTERM at the worst moment."""

import signal
import sqlite3
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, suppress

import httpx
import psutil
import pytest
from websockets.sync.client import connect

from robot.sim.port import SimPort
from tests.daemon import daemon, robotd
from tests.harness import variables_for
from tests.robot.rig import X_NECK, Adapter
from tests.sounds import silence
from tests.voices import say

BOOKING = "Book a flight from Boston to Chicago on Friday for Anna Lee"
# The daemon, with an airline that takes the order and then never answers.
HANGING_AIRLINE = """
import asyncio, runpy
from agents.tasks.flights.demo_airline import DemoAirline

async def book(*arguments, book=DemoAirline.book):
    await book(*arguments)
    await asyncio.Event().wait()

DemoAirline.book = book
runpy.run_path("robotd.py", run_name="__main__")
"""


@pytest.fixture
def adapter(tmp_path):
    X_NECK.save(tmp_path / "neck.toml")
    adapter = Adapter(tmp_path / "ttyUSB0", SimPort.like(X_NECK))
    yield adapter
    adapter.unplug()


def rows(path, query):
    with closing(sqlite3.connect(path, timeout=30)) as database:
        return database.execute(query).fetchall()


def wait_until(condition):
    give_up_at = time.monotonic() + 60
    while not condition():
        assert time.monotonic() < give_up_at
        time.sleep(0.01)


def test_stopped_while_it_speaks_moves_and_books_it_parks_and_loses_no_order(
    tmp_path, cloud, model, adapter, monkeypatch
):
    monkeypatch.setattr("tests.daemon.COMMAND", [sys.executable, "-c", HANGING_AIRLINE])
    ledger, records = tmp_path / "ledger.sqlite3", tmp_path / "robotd.sqlite3"
    pan, tilt = adapter.wire.servos
    variables = variables_for(cloud, model) | {"ROBOTD_NECK__PORT": str(adapter.path)}
    with daemon(tmp_path, **variables) as robot, ThreadPoolExecutor() as typists:

        def tell(text):
            with suppress(httpx.TransportError):  # The last line's answer may never come.
                line = {"text": text}
                httpx.post(f"{robot.url}/api/turns", json=line, headers=robot.headers, timeout=60)

        tell(BOOKING)
        typists.submit(tell, "yes")
        wait_until(lambda: rows(ledger, "SELECT id FROM ticket_order"))
        with connect(robot.socket_url("/ws/audio"), additional_headers=robot.headers) as link:
            cloud.will_hear("Look to your left")
            link.send(say("Look to your left.") + silence(0.5))
            wait_until(lambda: pan.position > X_NECK.pan.center + 200)
            family = psutil.Process(robot.process.pid).children(recursive=True)
            robot.process.send_signal(signal.SIGTERM)
            assert robot.process.wait(20) == 0

    assert not any(child.is_running() for child in family)
    assert abs(pan.position - X_NECK.pan.center) < 40
    assert (pan.values["torque"], tilt.values["torque"]) == (0, 0)
    assert rows(records, "SELECT is_open FROM attempt") == [(1,)]

    monkeypatch.undo()
    assert robotd(tmp_path, "chat").returncode == 0
    assert rows(records, "SELECT order_id FROM attempt") == rows(
        ledger, "SELECT id FROM ticket_order"
    )

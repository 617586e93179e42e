"""Writes data/ by running the first release, commit 6f63132, and killing it at chosen points.

    mkdir old && git archive 6f63132 | tar -x -C old
    PYTHONPATH=old python tests/released/make.py

It imports that release's modules, not today's. For each ledger, `history` is a whole dump, and
every other dump holds the rows that one more run added to it. All names and tokens are made up.
"""

# ruff: noqa: I001  (modules that no longer exist would be sorted as third-party)

import asyncio
import json
import multiprocessing
import os
import shutil
import signal
import sqlite3
from contextlib import closing
from datetime import timedelta
from pathlib import Path
from tempfile import TemporaryDirectory
from unittest.mock import patch

import runtime.robot
from agents.tools.demo_airline import DemoAirline
from agents.tools.duffel.airline import DuffelAirline
from agents.understander import Understander
from conf.errors import PassingError
from conf.settings import Settings
from dbs import export, talk
from robot.calibration import Calibration
from tests import harness
from tests.agents.tools.customer import DETAILS, DUFFEL, TRIP, refund_of
from tests.console.rig import console_on
from tests.loopback.duffel import LoopbackDuffel
from tests.postgres import running_postgres

DATA = Path(__file__).parent / "data"
NECK = {
    "baudrate": 57600,
    "pan": {"id": 1, "center": 2100, "min": 1500, "max": 2650, "inverted": True},
    "tilt": {"id": 2, "center": 2000, "min": 1800, "max": 2400},
}
EXPORTS = ("sessions", "orders", "handovers", "memories", "reminders")
LISTS = ("sessions", "orders", "handovers", "memories", "audit")


async def book(console, *lines):
    (tool,) = (await console.type(*lines))["tools"]
    await console.http.post("/api/start-over")
    return tool["result"]["order_id"]


async def kill(console):
    await console.robot.journal.flushed()
    os.kill(os.getpid(), signal.SIGKILL)


def kill_in(console, owner, method, *, after=lambda *_: True):
    """Die when this method has run, or with `after=None` just before it does."""
    original = getattr(owner, method)

    async def fatal(*arguments):
        if after:
            result = await original(*arguments)
            if not after(*arguments):
                return result
        if owner is talk:  # The journal is the caller, and cannot wait for itself.
            os.kill(os.getpid(), signal.SIGKILL)
        return await kill(console)

    setattr(owner, method, fatal)


async def history(console):
    await book(console, "Book a flight from Denver to Seattle on March 22 for Bo Chen", "yes")
    await book(console, "给张伟订一张3月20日从北京到广州的机票", "确认")
    order_id = await book(console, TRIP.replace("19", "25"), "yes")
    await book(console, refund_of(order_id), "yes")
    await console.type("Remember that my keys are in the blue drawer", "记住我女儿的生日是五月三号")
    await console.type("Remind me on March 12 at 4 pm to water the plants", "Speak louder")
    await console.http.post("/api/start-over")
    await console.escalate()
    with patch("secrets.token_urlsafe", return_value="made-up-token"):
        operator = await console.operator("Maria")
    await operator.claim()
    await operator.send("say", text="I will see to it.")
    await operator.next("turn", operator="Maria")
    await operator.send("close")
    await operator.next("state", owner="agent")


async def duffel_history(console):
    form = ("Book a flight from Boston to Chicago on March 25 for Ann Lee", *DETAILS.values())
    await book(console, refund_of(await book(console, *form, "yes")), "yes")


async def open_form(console):
    await console.type("Book a flight from Boston to Chicago")


async def read_back(console):
    await console.type("给李娜订一张3月19日从北京到上海的机票")


async def parked_form(console):
    await console.type("Book a flight from Boston to Chicago", "I want to refund a ticket")


async def own_intent(console):
    await console.type("Is there a lounge in Denver?")


async def own_intent_in_chinese(console):
    await console.type("北京有休息室吗")


async def waiting(console):
    await console.escalate()


async def sold(console):
    kill_in(console, DemoAirline, "book")
    await console.type("I want to refund a ticket", TRIP, "yes")  # The refund's form is parked.


async def sold_in_chinese(console):
    kill_in(console, DemoAirline, "book")
    await console.type("给李娜订一张3月19日从北京到上海的机票", "确认")


async def never_arrived(console):
    kill_in(console, DemoAirline, "book", after=None)
    await console.type(TRIP, "yes")


async def reply_lost(console):
    """The look-up fails too, so the user is told that the result is unknown."""

    async def lose(*arguments, book=DemoAirline.book):
        await book(*arguments)
        raise PassingError("reset")

    DemoAirline.book = lose
    with patch.object(DemoAirline, "look_up", side_effect=PassingError("503")):
        await console.type(TRIP, "yes")
        await kill(console)


async def unheard_receipt(console):
    kill_in(console, talk, "save_session", after=lambda session: session.dialog["receipt"])
    await console.type(TRIP, "yes")
    await asyncio.Future()


async def refunded(console):
    kill_in(console, DemoAirline, "refund")
    await console.type(refund_of(await book(console, TRIP, "yes")), "yes")


async def held_refund(console):
    await console.type(refund_of(await book(console, TRIP, "yes")), "yes")


async def duffel_sold(console):
    kill_in(console, DuffelAirline, "book")
    await console.type(TRIP, *DETAILS.values(), "yes")


async def duffel_never_arrived(console):
    client = console.robot.parts["airline"]._client
    await console.type(TRIP, *DETAILS.values())
    kill_in(console, client, "post", after=None)
    await console.type("yes")


RUNS = {
    "sqlite": [
        history, open_form, read_back, parked_form, own_intent, waiting, sold, sold_in_chinese,
        never_arrived, reply_lost, unheard_receipt, refunded, held_refund, own_intent_in_chinese,
    ],
    "postgres": [history, sold, never_arrived, refunded],
    "duffel": [duffel_history, duffel_sold, duffel_never_arrived],
}  # fmt: skip


def name_of(run):
    return run.__name__.removeprefix("duffel_")


async def live(run, folder, sections, target):
    is_history = name_of(run) == "history"
    harness.NOW -= timedelta(hours=1) if is_history else timedelta(seconds=20)
    if run in (own_intent, own_intent_in_chinese):
        shutil.copytree(DATA / "skills", folder / "skills")
        runtime.robot.Understander = Understander
    desk = {"refunds_need_operator": run is held_refund}
    async with console_on(folder, desk=desk, **sections) as console:
        await run(console)
        if not is_history:
            await kill(console)
        api = {path: await console.items(path) for path in LISTS}
    exported = {kind: list(getattr(export, kind)(folder)) for kind in EXPORTS}
    write_json(target / "shown.json", {"api": api, "export": exported})


def write_json(path, value):
    path.write_text(f"{json.dumps(value, ensure_ascii=False, separators=(',', ':'))}\n")


def statements(folder, postgres, database):
    """Each database's SQL, by its name."""
    dumps = {}
    for path in sorted(folder.glob("*.sqlite3")):
        with closing(sqlite3.connect(path)) as connection:
            skipped = ("BEGIN", "COMMIT", "sqlite_sequence")  # Inserting advances the sequences.
            dumps[path.name] = [
                each for each in connection.iterdump() if not any(s in each[:30] for s in skipped)
            ]
    if database:
        dump = postgres._run("pg_dump", "--inserts", "-Ox", postgres.url(database))
        skipped = ("--", "\\", "SET ")  # They differ from one version of PostgreSQL to the next.
        dumps["postgres"] = [x for x in dump.splitlines() if x and not x.startswith(skipped)]
    return dumps


def make(ledger, root, postgres, duffel):
    (target := DATA / ledger).mkdir(exist_ok=True)
    first, first_database, before = None, None, {}
    for run in RUNS[ledger]:
        folder, database = root / ledger / name_of(run), None
        shutil.copytree(first, folder) if first else folder.mkdir(parents=True)
        sections = DUFFEL if ledger == "duffel" else {}
        if ledger == "postgres":
            template = f"TEMPLATE {first_database}" if first else ""
            postgres.sql("postgres", f"CREATE DATABASE {(database := name_of(run))} {template}")
            sections = {"ledger": {"url": postgres.url(database)}}
        orders = dict(duffel.orders)

        child = multiprocessing.get_context("fork").Process(
            target=lambda *life: asyncio.run(live(*life)), args=(run, folder, sections, target)
        )
        child.start()
        child.join()
        assert child.exitcode == (-signal.SIGKILL if first else 0), run

        dumps, lines = statements(folder, postgres, database), []
        for name, dump in dumps.items():
            assert set(before.get(name, ())) <= set(dump), "A run may only add rows."
            if added := [each for each in dump if each not in before.get(name, ())]:
                lines += [f"-- database: {name}", *added]
        (target / f"{name_of(run)}.sql").write_text("\n".join([*lines, ""]))
        if ledger == "duffel":
            write_json(target / f"{name_of(run)}.json", duffel.orders)
        if first:
            duffel.orders = orders
        else:
            first, first_database, before = folder, database, dumps
    shutil.copy(first / "databases.txt", DATA)


def main():
    Calibration(**NECK).save(DATA / "neck.toml")
    with TemporaryDirectory() as root, running_postgres() as postgres, LoopbackDuffel() as duffel:
        understander = Understander(Settings(data_dir=root))  # Loaded once, for every child.
        runtime.robot.Understander = lambda *_: understander
        os.environ.update(duffel.variables)
        for ledger in RUNS:
            make(ledger, Path(root), postgres, duffel)


if __name__ == "__main__":
    main()

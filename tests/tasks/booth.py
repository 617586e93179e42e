"""The policy, the desk and the ledger together, behind an airline that fails on demand."""

import asyncio
from functools import wraps
from pathlib import Path
from tempfile import TemporaryDirectory

from agents.tasks.executor import TaskExecutor
from agents.tasks.service import NotSentError
from agents.tasks.flights.demo_airline import DemoAirline
from agents.wording import word
from common.errors import PassingError
from common.retry import Retry
from dbs.database import open_database
from dialog_state.types.events import Restarted
from dialog_state.types.plan import AirlineCall
from dialog_state.types.say import Say
from dialog_state.types.state import Dialog
from dialog_state.types.understanding import Act
from tests.dialog_state.talk import NOW, TRIP, Talk, said


def with_database(test):
    """A fixture cannot do this: the database belongs to the task that opened it."""

    @wraps(test)
    async def run(**fixtures):
        with TemporaryDirectory() as folder:
            async with open_database(Path(folder)):
                await test(**fixtures)

    return run


class FlakyAirline(DemoAirline):
    def __init__(self, **options):
        super().__init__(lambda: self.now, **options)
        self.now = NOW
        self.faults = []  # One for each coming write: "unsent", "lost_request" or "lost_reply".
        self.is_down = False  # For reads.
        self.reads = 0
        self.sent = []  # Attempt ids.
        self.committed = asyncio.Event()
        self.may_reply = asyncio.Event()
        self.may_reply.set()

    async def search(self, *arguments):
        return await self._read(super().search, *arguments)

    async def look_up(self, *arguments):
        return await self._read(super().look_up, *arguments)

    async def book(self, *arguments):
        return await self._write(super().book, *arguments)

    async def refund(self, *arguments):
        return await self._write(super().refund, *arguments)

    async def _read(self, request, *arguments):
        self.reads += 1
        if self.is_down:
            raise PassingError("503")
        return await request(*arguments)

    async def _write(self, request, attempt_id, *arguments):
        fault = self.faults.pop(0) if self.faults else None
        if fault == "unsent":
            raise NotSentError("no route")
        self.sent.append(attempt_id)
        if fault == "lost_request":
            raise PassingError("reset")
        order = await request(attempt_id, *arguments)
        self.committed.set()
        await self.may_reply.wait()
        if fault == "lost_reply":
            raise PassingError("reset")
        return order


class Booth(Talk):
    def __init__(self, **limits):
        super().__init__(**limits)
        self.airline = FlakyAirline()
        self.session = "first"
        self.desk = TaskExecutor(self.airline, Retry(first_wait=0))

    async def run(self, event):
        """Run an event's plans to their end, and return what was said."""
        self.send(event)
        plan, words = self.plan, []
        self.hear()
        for step in plan:
            if isinstance(step, Say):
                words.append(word(step, "en"))
            elif isinstance(step, AirlineCall):
                words.append(await self.run(await self.desk.perform(step, self.session)))
        return " ".join(words)

    async def tell(self, *moves, **values):
        return await self.run(said(*moves, **values))

    async def book(self):
        await self.tell("book_flight", **TRIP)
        await self.tell(Act.CONFIRM)
        return self.dialog.endings[-1].order_id

    def restart(self):
        self.desk = TaskExecutor(self.airline, Retry(first_wait=0))
        self.send(Restarted())

    def next_person(self):
        self.dialog, self.session = Dialog(), f"{self.session}+"

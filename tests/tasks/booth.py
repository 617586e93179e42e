"""The policy, the executor and real services together, over a network that fails on demand."""

import asyncio
from functools import wraps
from pathlib import Path
from tempfile import TemporaryDirectory

from agents.tasks.executor import TaskExecutor
from agents.tasks.flights.backends import Flights
from agents.tasks.flights.demo_airline import DemoAirline
from agents.tasks.service import NotSentError
from agents.wording import word
from common.errors import TransientError
from common.retry import Retry
from conf.desk import DeskSettings
from dbs.database import open_database
from dialog_state.policy.policy import Policy
from dialog_state.types.events import Restarted
from dialog_state.types.plan import ServiceCall
from dialog_state.types.say import Say
from dialog_state.types.state import Dialog
from dialog_state.types.understanding import Act
from tests.dialog_state.talk import INTENTS, NOW, NUMBERS, TRIP, Talk, said

_MIGRATED = {}


async def _migrated_files():
    """Made once, since migrating takes longer than most tests."""
    if not _MIGRATED:
        with TemporaryDirectory() as folder:
            async with open_database(Path(folder)):
                pass
            _MIGRATED.update({path.name: path.read_bytes() for path in Path(folder).iterdir()})
    return _MIGRATED


def with_database(test):
    """A fixture cannot do this: the database belongs to the task that opened it."""

    @wraps(test)
    async def run(**fixtures):
        with TemporaryDirectory() as folder:
            for name, contents in (await _migrated_files()).items():
                Path(folder, name).write_bytes(contents)
            async with open_database(Path(folder)):
                await test(**fixtures)

    return run


class Network:
    def __init__(self):
        self.faults = []  # One for each coming commit: "unsent", "lost_request" or "lost_reply".
        self.is_down = False  # For reads.
        self.reads = 0
        self.sent = []  # The keys of commits.
        self.committed = asyncio.Event()
        self.may_reply = asyncio.Event()
        self.may_reply.set()

    async def read(self, request, *arguments):
        self.reads += 1
        if self.is_down:
            raise TransientError("503")
        return await request(*arguments)

    async def write(self, request, offer, key):
        fault = self.faults.pop(0) if self.faults else None
        if fault == "unsent":
            raise NotSentError("no route")
        self.sent.append(key)
        if fault == "lost_request":
            raise TransientError("reset")
        answer = await request(offer, key)
        self.committed.set()
        await self.may_reply.wait()
        if fault == "lost_reply":
            raise TransientError("reset")
        return answer


class Remote:
    """A service at the other end of a `Network`."""

    def __init__(self, service, network):
        self._service, self._network = service, network

    def __getattr__(self, name):
        return getattr(self._service, name)

    async def offers(self, slots):
        return await self._network.read(self._service.offers, slots)

    async def status(self, key):
        return await self._network.read(self._service.status, key)

    async def commit(self, offer, key):
        return await self._network.write(self._service.commit, offer, key)


class Booth(Talk):
    """It sells flights, and runs the tasks of `library`."""

    def __init__(self, library=None, **limits):
        super().__init__(**limits)
        self.network, self.session, self.limits = Network(), "first", DeskSettings(**limits)
        flights = Flights(DemoAirline(lambda: NOW), Retry(), self.limits)
        self.intents = flights.adapted(library.intents if library else INTENTS)
        services = {**flights.services, **(library.services if library else {})}
        self.services = {name: Remote(each, self.network) for name, each in services.items()}
        self.executor = self._new_executor()
        self.policy = Policy(self.intents, self.limits, NUMBERS, self.executor.validate)

    def _new_executor(self):
        return TaskExecutor(self.intents, self.services, Retry(first_wait=0), self.limits)

    async def perform(self, call):
        return await self.executor.perform(call, self.session)

    async def run(self, event):
        """Run an event's plans to their end, and return what was said."""
        self.send(event)
        plan, words = self.plan, []
        self.hear()
        for step in plan:
            if isinstance(step, Say):
                words.append(word(step, "en"))
            elif isinstance(step, ServiceCall):
                words.append(await self.run(await self.perform(step)))
        return " ".join(words)

    async def tell(self, *moves, **values):
        return await self.run(said(*moves, **values))

    async def book(self):
        await self.tell("book_flight", **TRIP)
        await self.tell(Act.CONFIRM)
        return self.dialog.endings[-1].order_id

    def restart(self):
        self.executor = self._new_executor()
        self.send(Restarted())

    def next_person(self):
        self.dialog, self.session = Dialog(), f"{self.session}+"

"""This robot's membership of a fleet, which may be a fleet of one. It only reads the session."""

import asyncio
import logging
import re
import secrets
import socket
import time
from collections.abc import Callable
from contextlib import suppress
from datetime import datetime
from functools import partial
from typing import TYPE_CHECKING

from common.errors import ServiceError
from common.event_bus import EventBus
from common.health import Health
from conf.settings import Settings
from dbs import operators
from dbs.database import STORAGE_ERRORS
from dialog_state.types.state import Owner
from runtime.fleet.board import Board, BoardEntry, QueuePlace
from runtime.fleet.key import FleetKey, secret_of
from runtime.fleet.notice import EVERYONE, LONGEST_WAIT, MOST_BADGES, Notice, decode
from runtime.fleet.visits import Visit, Visits
from runtime.jobs.supervisor import Supervisor
from runtime.parts import Parts
from runtime.session.tracker import ConversationTracker

if TYPE_CHECKING:
    from runtime.fleet.broker import MqttMessage
    from runtime.fleet.presence import PresencePublisher

# If every robot followed every other, the broker's work would grow as the square of the fleet.
# So in a large one a robot follows them all only while a console shows its queue.
SMALL_FLEET = 50
FOLLOW_ALL_FOR = 60.0  # Seconds.
_REVIEW_EVERY = 1.0  # Seconds. Health, and logins that another process revokes, publish no event.
log = logging.getLogger(__name__)


class Fleet:
    def __init__(
        self,
        settings: Settings,
        tracker: ConversationTracker,
        parts: Parts,
        jobs: Supervisor,
        bus: EventBus,
        clock: Callable[[], datetime],
    ) -> None:
        self.changes = EventBus()  # Says that `queue` has something new.
        self.visits: Visits | None = None  # Only with a broker and a secret.
        self._settings, self._tracker, self._parts = settings, tracker, parts
        self._jobs, self._bus, self._clock = jobs, bus, clock
        self._name = settings.fleet.name or _machine_name()
        self._run = secrets.token_hex(6)
        self._board, self._began = Board(), time.monotonic()
        self._key: FleetKey | None = None
        self._address: str | None = None
        self._badges: tuple[str, ...] = ()
        self._outage: str | None = None
        self._presence: PresencePublisher | None = None
        self._follows_all_until = 0.0

    @property
    def is_live(self) -> bool | None:
        """Whether every robot's notice is up to date. None with no broker."""
        return self._presence.heard == EVERYONE if self._presence else None

    async def join(self, address: str, owner_token: str) -> None:
        """Join the broker in the settings, if there is one. It waits for no network."""
        settings, self._owner_digest = self._settings, operators.digest(owner_token)
        if settings.fleet.broker is None:
            return
        from runtime.fleet.broker import Broker
        from runtime.fleet.presence import PresencePublisher

        self._broker = await asyncio.to_thread(Broker, settings.fleet)
        if secret := secret_of(settings):
            self._key = await asyncio.to_thread(FleetKey, secret)
            self.visits = Visits(self._key, self._board, self.notice, self.follow_all)
        self._address = settings.fleet.address or _reachable(address)
        self._presence = PresencePublisher(self._broker, self._key, self)
        self._parts["fleet"] = self
        self._jobs.run("fleet link", self._presence.run)
        self._jobs.run("fleet watch", partial(self._watch, self._presence))

    def health(self) -> Health:
        fault = self._outage
        if any(entry.notice.online for entry in self._board.named(self._name)):
            fault = f"Another robot is called {self._name}. Give each its own fleet.name."
        logins = "" if self._key else ", logins not shared (no fleet.secret)"
        return Health(f"{self._name} on {self._broker}{logins}", fault)

    async def follow_all(self) -> None:
        """Subscribe to every robot, so that `queue` is complete, for `FOLLOW_ALL_FOR`."""
        self._follows_all_until = time.monotonic() + FOLLOW_ALL_FOR
        if self._presence:
            await self._presence.catch_up()

    def interests(self) -> frozenset[str]:
        if len(self._board) < SMALL_FLEET or time.monotonic() < self._follows_all_until:
            return EVERYONE
        return frozenset({self._name, *(self.visits.homes if self.visits else ())})

    def queue(self) -> list[QueuePlace]:
        return self._board.queue(self.notice(), time.monotonic())

    def notice(self) -> Notice:
        dialog, waited = self._tracker.conversation.dialog, None
        if dialog.owner is Owner.WAITING and dialog.waiting_since:
            seconds = (self._clock() - dialog.waiting_since).total_seconds()
            waited = round(min(max(seconds, 0), LONGEST_WAIT), 3)  # The clock may have been set.
        return Notice(
            name=self._name,
            run=self._run,
            owner=dialog.owner,
            reasons=tuple(dialog.handover_reasons),
            emergency=dialog.emergency,
            waited=waited,
            faults=tuple(name for name, part in self._parts.items() if part.health().fault),
            address=self._address,
            uptime=round(time.monotonic() - self._began, 3),
            badges=self._badges,
        )

    async def ticket_url(self, name: str, operator: str, cookie: str) -> str | None:
        """A URL that logs this browser in at that robot. None unless its address is proven."""
        await self.follow_all()
        robots = self._board.signed_notices(name)
        if not self.visits or name == self._name or len(robots) != 1 or not robots[0].address:
            return None
        if (visit := self.visits.of(cookie)) is None:
            digest = operators.digest(cookie)
            if (seconds_left := (await self._read_logins(self.visits)).get(digest)) is None:
                return None
            ends_at = time.monotonic() + seconds_left
            visit = Visit(operator, self._name, self.visits.badge(digest), ends_at)
            if self._presence:
                self._presence.refresh()  # The badge of a new login must get there first.
        return f"{robots[0].address}/#ticket={self.visits.ticket(visit, robots[0])}"

    def receive(self, message: "MqttMessage") -> None:
        now, is_changed = time.monotonic(), False
        if not message.payload:
            is_changed = self._board.remove(message.topic)
        elif (read := decode(message.topic, message.payload, self._key)) is not None:
            notice, is_signed = read
            entry = BoardEntry(notice, is_signed, now - message.age)
            is_changed = self._board.update(entry, now)
            if self._presence and notice.name == self._name and not entry.as_of(now).notice.online:
                self._presence.clear(notice.topic)  # An earlier run of this robot.
        if is_changed:
            self.changes.publish("fleet")

    def note_link(self, outage: ServiceError | None) -> None:
        fault = str(outage) if outage else None
        if fault != self._outage:
            log.log(logging.ERROR if fault else logging.INFO, "%s", fault or "The broker is back.")
        self._outage = fault
        if self._presence and not self.is_live:
            self._board.mark_offline(all_but=self._presence.heard)
        self.changes.publish("fleet")

    async def _watch(self, presence: "PresencePublisher") -> None:
        shown, review_at = self.notice(), 0.0
        with self._bus.watch() as bus_events:
            while True:
                if time.monotonic() >= review_at:
                    await self._review()
                    review_at = time.monotonic() + _REVIEW_EVERY
                if not shown.is_equivalent(notice := self.notice()):
                    shown = notice
                    presence.refresh()
                    self.changes.publish("fleet")
                if presence.heard and presence.heard != self.interests():
                    presence.refresh()
                with suppress(TimeoutError):
                    async with asyncio.timeout(review_at - time.monotonic()):
                        while (await bus_events.get())["type"] != "state":
                            pass

    async def _review(self) -> None:
        if self._board.expire(time.monotonic()):
            self.changes.publish("fleet")
        if self.visits:
            with suppress(*STORAGE_ERRORS):  # The session writer reports them.
                await self._read_logins(self.visits)
            self.visits.review()

    async def _read_logins(self, visits: Visits) -> dict[str, float]:
        logins = await operators.live_logins(self._owner_digest, MOST_BADGES)
        self._badges = tuple(map(visits.badge, logins))
        return logins


def _machine_name() -> str:
    return "-".join(re.findall(r"\w+", socket.gethostname()))[:64] or "robot"


def _reachable(address: str) -> str:
    """Replace a wildcard address, which no browser can open, with the machine's name."""
    return re.sub(r"//(0\.0\.0\.0|\[::\]):", f"//{socket.gethostname()}:", address)

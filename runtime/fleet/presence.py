"""Keeps a robot's notice on the broker, and reconnects whenever the connection is lost."""

import asyncio
from contextlib import suppress
from typing import Protocol

from common.errors import ServiceError
from common.retry import Backoff
from runtime.fleet.broker import NO_ECHO, TIMEOUT, UNREACHABLE, Broker, MqttConnection, MqttMessage
from runtime.fleet.key import FleetKey
from runtime.fleet.notice import REPEAT_EVERY, STALE_AFTER, Notice

_CATCH_UP = 2.0  # Seconds.


class Member(Protocol):
    def notice(self) -> Notice: ...

    def interests(self) -> frozenset[str]:
        """The names of the robots to hear, its own among them."""

    def receive(self, message: MqttMessage) -> None:
        """Take what another robot has published."""

    def note_link(self, outage: ServiceError | None) -> None:
        """Told whenever `PresencePublisher.heard` changes, and of each failure to connect."""


class PresencePublisher:
    def __init__(self, broker: Broker, key: FleetKey | None, member: Member) -> None:
        self.heard: frozenset[str] = frozenset()  # The robots whose notices are up to date.
        self._awaited = b"", self.heard  # A notice, and what is heard once it has come back.
        self._caught_up = asyncio.Event()
        self._broker, self._key, self._member = broker, key, member
        offline = member.notice().offline()
        self._will = MqttMessage(offline.topic, offline.encode(key))
        self._is_due = asyncio.Event()
        self._to_clear: set[str] = set()

    def refresh(self) -> None:
        self._is_due.set()

    async def catch_up(self) -> None:
        """Wait a little for the member's new interests to be heard, unless the link is down."""
        if self.heard and self.heard != self._member.interests():
            self._caught_up.clear()
            self.refresh()
            with suppress(TimeoutError):
                async with asyncio.timeout(_CATCH_UP):
                    await self._caught_up.wait()

    def clear(self, topic: str) -> None:
        self._to_clear.add(topic)
        self.refresh()

    async def run(self) -> None:
        backoff = Backoff(2.0, 2.0, jitter=0.75)  # So that a fleet does not reconnect all at once.
        while not _is_cancelled():
            try:
                async with self._broker.connect(self._will) as link:
                    await self._publish(link)
            except ServiceError as outage:
                self.heard, self._awaited = frozenset(), (b"", frozenset())
                self._member.note_link(outage)
                await asyncio.sleep(backoff.next_delay())

    async def _publish(self, link: MqttConnection) -> None:
        listening = asyncio.create_task(self._listen(link))
        listening.add_done_callback(lambda _: self.refresh())
        try:
            while not (listening.done() or _is_cancelled()):
                self._is_due.clear()
                await link.follow(names := self._member.interests())
                self._awaited = (notice := self._member.notice().encode(self._key)), names
                await link.retain(self._will.topic, notice)
                while self._to_clear:
                    await link.retain(self._to_clear.pop(), b"")
                with suppress(TimeoutError):
                    async with asyncio.timeout(REPEAT_EVERY):
                        await self._is_due.wait()
        finally:
            if not listening.cancel():
                listening.result()
            await link.retain(self._will.topic, self._will.payload)  # A clean exit sends no will.

    async def _listen(self, link: MqttConnection) -> None:
        """The echo of this robot's notice follows all that was retained, and proves the link."""
        try:
            async with asyncio.timeout(TIMEOUT) as echo:
                async for message in link.messages():
                    notice, names = self._awaited
                    if message.topic != self._will.topic:
                        self._member.receive(message)
                    elif message.payload == notice:
                        echo.reschedule(asyncio.get_running_loop().time() + STALE_AFTER)
                        self._note_heard(names)
        except TimeoutError:
            raise ServiceError(UNREACHABLE if self.heard else NO_ECHO) from None

    def _note_heard(self, names: frozenset[str]) -> None:
        if names != self.heard:
            self.heard = names
            self._member.note_link(None)
        if names == self._member.interests():
            self._caught_up.set()


def _is_cancelled() -> bool:
    """The client uses `wait_for`, which in Python 3.11 can swallow a cancellation."""
    task = asyncio.current_task()
    return task is not None and task.cancelling() > 0

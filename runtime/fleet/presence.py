"""Keeps a robot's notice on the broker, and comes back whenever the link is lost."""

import asyncio
import random
from contextlib import suppress
from typing import Protocol

from common.errors import ServiceError
from runtime.fleet.broker import NO_ECHO, PATIENCE, UNREACHABLE, Broker, MqttConnection, MqttMessage
from runtime.fleet.key import Key
from runtime.fleet.notice import BELIEVED_FOR, REPEAT_EVERY, Notice

_CATCH_UP = 2.0  # Seconds.
_RETRY_WAIT = (0.5, 2.0)  # Seconds, at random, so that a fleet does not come back all at once.


class Member(Protocol):
    def notice(self) -> Notice: ...

    def interests(self) -> frozenset[str]:
        """The names of the robots to hear, its own among them."""

    def hear(self, message: MqttMessage) -> None:
        """Takes what others have published."""

    def note_link(self, outage: ServiceError | None) -> None:
        """Told whenever `PresencePublisher.heard` changes, and of each failure to connect."""


class PresencePublisher:
    def __init__(self, broker: Broker, key: Key | None, member: Member) -> None:
        self.heard: frozenset[str] = frozenset()  # The robots of which the picture is whole.
        self._awaited = b"", self.heard  # A notice, and what is heard once it has come back.
        self._caught_up = asyncio.Event()
        self._broker, self._key, self._member = broker, key, member
        farewell = member.notice().offline()
        self._will = MqttMessage(farewell.topic, farewell.encode(key))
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
        while not _is_cancelled():
            try:
                async with self._broker.connect(self._will) as link:
                    await self._attend(link)
            except ServiceError as outage:
                self.heard, self._awaited = frozenset(), (b"", frozenset())
                self._member.note_link(outage)
                await asyncio.sleep(random.uniform(*_RETRY_WAIT))

    async def _attend(self, link: MqttConnection) -> None:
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
            await link.retain(self._will.topic, self._will.payload)  # Hanging up voids the will.

    async def _listen(self, link: MqttConnection) -> None:
        """The echo of this robot's notice follows all that was retained, and proves the link."""
        try:
            async with asyncio.timeout(PATIENCE) as echo:
                async for message in link.messages():
                    notice, names = self._awaited
                    if message.topic != self._will.topic:
                        self._member.hear(message)
                    elif message.payload == notice:
                        echo.reschedule(asyncio.get_running_loop().time() + BELIEVED_FOR)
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

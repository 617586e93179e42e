"""Keeps reminders' due times right when the time of day is set."""

import logging
from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from datetime import datetime, timedelta

from common.language import Lang
from dbs import reminders
from dbs.database import STORAGE_ERRORS
from dbs.reminders import Reminder

_DRIFT = timedelta(seconds=1)  # Between the two clocks. More means that the time of day was set.
log = logging.getLogger(__name__)


class Schedule:
    """The pending reminders. A span runs on the monotonic clock; its stored time follows it."""

    def __init__(self, clock: Callable[[], datetime], monotonic: Callable[[], float]) -> None:
        self._clock, self._monotonic = clock, monotonic
        self._span_ends: dict[int, float] = {}  # By id, on the monotonic clock.
        self._delivered: set[int] = set()  # Heard, but still on a disk that cannot be written.

    async def add(
        self, text: str, lang: Lang, due_at: datetime, seconds: int | None, *, is_span: bool
    ) -> Reminder:
        return self._rescheduled(await reminders.add(text, lang, due_at, seconds, is_span=is_span))

    async def pending(self) -> list[Reminder]:
        """The soonest first."""
        stored = await reminders.pending()
        pending = [self._rescheduled(each) for each in stored if each.id not in self._delivered]
        with suppress(*STORAGE_ERRORS):  # The next call tries again.
            for moved in set(pending).difference(stored):
                await reminders.move(moved.id, moved.due_at)
            if still_stored := self._delivered.intersection(each.id for each in stored):
                await self.remove(*still_stored)
        return sorted(pending, key=lambda reminder: reminder.due_at)

    async def remove(self, *ids: int) -> None:
        await reminders.remove(*ids)
        self._delivered.difference_update(ids)
        for each in ids:
            self._span_ends.pop(each, None)

    async def mark_delivered(self, reminder_id: int) -> None:
        """Remove a reminder that was heard. It does not ring again, even if the removal fails."""
        self._delivered.add(reminder_id)
        try:
            await self.remove(reminder_id)
        except STORAGE_ERRORS as error:
            log.error("Cannot remove a reminder that has rung: %s. Check the disk.", error)

    def _rescheduled(self, reminder: Reminder) -> Reminder:
        if not (reminder.is_span or reminder.seconds):  # Timers are older than `is_span`.
            return reminder
        now, elapsed = self._clock(), self._monotonic()
        left = (reminder.due_at - now).total_seconds()
        end = self._span_ends.setdefault(reminder.id, elapsed + left)
        due_at = now + timedelta(seconds=end - elapsed)
        has_moved = abs(due_at - reminder.due_at) > _DRIFT
        return replace(reminder, due_at=due_at) if has_moved else reminder

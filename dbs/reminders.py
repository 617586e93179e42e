"""Reminders and timers that have not rung yet."""

from dataclasses import dataclass
from datetime import UTC, datetime

from common.language import Lang
from orms.companion.models import ReminderRow


@dataclass(frozen=True)
class Reminder:
    id: int
    text: str  # Empty for a timer or an alarm.
    lang: Lang
    due_at: datetime
    seconds: int | None  # The length of a timer.
    is_span: bool = False  # Set for a length of time, and not for a time of day.


async def add(
    text: str, lang: Lang, due_at: datetime, seconds: int | None = None, *, is_span: bool = False
) -> Reminder:
    row = await ReminderRow.create(
        text=text, lang=lang, due_at=due_at, seconds=seconds, is_span=is_span
    )
    return Reminder(row.id, text, lang, due_at, seconds, is_span)


async def pending() -> list[Reminder]:
    """The soonest first."""
    return [Reminder(**row) for row in await ReminderRow.all().order_by("due_at", "id").values()]


async def move(reminder_id: int, due_at: datetime) -> None:
    # SQLite compares times as text, and tortoise puts them in UTC only when it creates a row.
    await ReminderRow.filter(id=reminder_id).update(due_at=due_at.astimezone(UTC))


async def remove(*ids: int) -> None:
    await ReminderRow.filter(id__in=ids).delete()

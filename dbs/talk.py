"""Storing conversations."""

from dataclasses import dataclass
from datetime import UTC, datetime
from typing import Any

from orms.talk.models import HandoverRow, SessionRow, TurnRow

_RECENT_TURNS = 100  # More than can be stored while one reply sounds.


@dataclass(frozen=True)
class StoredSession:
    id: str
    started_at: datetime
    active_at: datetime
    ended_at: datetime | None
    lang: str
    dialog: dict[str, Any]


async def save_session(session: StoredSession) -> None:
    values = {name: _stored(value) for name, value in vars(session).items() if name != "id"}
    if not await SessionRow.filter(id=session.id).update(**values):
        await SessionRow.create(id=session.id, **values)


async def open_sessions() -> list[StoredSession]:
    """The sessions that have not ended, latest first."""
    rows = SessionRow.filter(ended_at=None).order_by("-active_at")
    return [StoredSession(**row) for row in await rows.values()]


async def add_turn(session_id: str, at: datetime, record: dict[str, Any]) -> None:
    await TurnRow.create(session_id=session_id, at=at, record=record)


async def mark_interrupted(session_id: str, reply: str) -> None:
    """Mark the latest turn that has this reply, if there is one."""
    for row in await TurnRow.filter(session_id=session_id).order_by("-id").limit(_RECENT_TURNS):
        if row.record["reply"] == reply:
            row.record["interrupted"] = True
            await row.save(update_fields=["record"])
            return


async def open_handover(session_id: str, at: datetime, reasons: list[str]) -> None:
    await HandoverRow.create(session_id=session_id, started_at=at, reasons=reasons)


async def add_handover_reasons(session_id: str, reasons: list[str]) -> None:
    for row in await HandoverRow.filter(session_id=session_id, ended_at=None):
        row.reasons = list(dict.fromkeys([*row.reasons, *reasons]))
        await row.save(update_fields=["reasons"])


async def claim_handover(session_id: str, at: datetime, operator: str | None) -> None:
    handover = HandoverRow.filter(session_id=session_id, ended_at=None)
    await handover.update(claimed_at=_stored(at), operator=operator)


async def close_handover(session_id: str, at: datetime, outcome: str) -> None:
    handover = HandoverRow.filter(session_id=session_id, ended_at=None)
    await handover.update(ended_at=_stored(at), outcome=outcome)


def _stored(value: object) -> Any:
    """SQLite compares times as text, and tortoise puts them in UTC only when it creates a row."""
    return value.astimezone(UTC) if isinstance(value, datetime) else value

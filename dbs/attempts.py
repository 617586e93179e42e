"""The commits that this robot has sent, and what became of them."""

from dataclasses import dataclass
from datetime import datetime

from tortoise.exceptions import IntegrityError
from tortoise.expressions import F, Q

from orms.attempts.models import AttemptRow


@dataclass(frozen=True)
class Attempt:
    id: str
    session_id: str
    service: str
    reference: str | None  # Set if it went through, if only to "".
    untold: bool  # It is settled, and the user is not known to have heard its receipt.
    in_doubt: bool  # It is open, or was closed as unknown.


@dataclass(frozen=True)
class Trace:
    """How to find a write at an airline that cannot void one which is still on its way."""

    reference: str  # The airline's id for what it was asked to act on.
    doubt_until: datetime  # Before this, finding nothing proves nothing.


async def begin(attempt_id: str, session_id: str, service: str, subject: str) -> bool:
    """Record a commit that is about to be sent. False if it was begun before."""
    try:
        await AttemptRow.create(
            id=attempt_id, session_id=session_id, service=service, subject=subject
        )
    except IntegrityError:
        return False
    return True


async def leave_trace(attempt_id: str, trace: Trace | None) -> bool:
    """False if the attempt has been settled meanwhile, and so must not be sent."""
    values = vars(trace) if trace else {"reference": None, "doubt_until": None}
    return bool(await AttemptRow.filter(id=attempt_id, is_open=True).update(**values))


async def trace_of(attempt_id: str) -> Trace | None:
    row = await AttemptRow.get_or_none(id=attempt_id)
    if row and row.reference and row.doubt_until:
        return Trace(row.reference, row.doubt_until)
    return None


async def settle(attempt_id: str, order_id: str | None, *, is_unknown: bool = False) -> None:
    await AttemptRow.filter(id=attempt_id, is_open=True).update(
        is_open=False, is_unknown=is_unknown, order_id=order_id, recovered=True
    )


async def note_told(service: str, order_id: str) -> None:
    await AttemptRow.filter(service=service, order_id=order_id).update(recovered=False)


async def find(attempt_id: str) -> Attempt | None:
    row = await AttemptRow.get_or_none(id=attempt_id)
    return _attempt(row) if row else None


async def unsettled(subject: str | None = None) -> list[Attempt]:
    rows = AttemptRow.filter(is_open=True)
    return [_attempt(row) for row in await (rows.filter(subject=subject) if subject else rows)]


async def maybe_done(service: str, subject: str) -> list[Attempt]:
    """Those that went through or were closed as unknown, newest first."""
    not_failed = Q(order_id__isnull=False) | Q(is_unknown=True)
    rows = AttemptRow.filter(not_failed, service=service, subject=subject)
    return [_attempt(row) for row in await rows.order_by("-created_at")]


async def bookings(limit: int, before: str | None = None) -> list[str]:
    """The ids of traced attempts that made an order, newest first, from after order `before`."""
    rows = AttemptRow.filter(order_id__isnull=False, reference__isnull=False)
    rows = rows.exclude(subject=F("order_id"))  # Those are refunds.
    if before is not None:
        if (last := await rows.filter(order_id=before).first()) is None:
            return []
        rows = rows.filter(created_at__lt=last.created_at)
    return [row.id for row in await rows.order_by("-created_at").limit(limit)]


def _attempt(row: AttemptRow) -> Attempt:
    in_doubt = row.is_open or row.is_unknown
    return Attempt(row.id, row.session_id, row.service, row.order_id, row.recovered, in_doubt)

"""Things to find in a database."""

import subprocess
from datetime import UTC, date, datetime, timedelta
from decimal import Decimal
from uuid import uuid4

from agents.tasks.flights import ledger
from agents.tasks.flights.timetable import scheduled_leg, with_terms
from agents.tasks.flights.types import Cabin, Party, Traveller
from dbs import talk
from dialog_state.types.say import Money


async def converse(*said, at=None, days_ago=0):
    at = (at or datetime.now(UTC)) - timedelta(days=days_ago)
    session = talk.StoredSession(uuid4().hex, at, at, at, "en", {"name": said[0]})
    await talk.save_session(session)
    for words in said:
        await talk.add_turn(session.id, at, {"heard": words, "reply": "I see.", "slots": {}})
    return session.id


async def book(name="Ada Lovelace", attempt_id=None):
    departs = datetime(2030, 3, 12, 9, tzinfo=UTC)
    legs = [scheduled_leg("RD1", "BOS", "CHI", departs)]
    itinerary = with_terms(legs, Party(), Cabin.ECONOMY, Money(Decimal(1200), "USD"))
    attempt_id = attempt_id or uuid4().hex
    return await ledger.book(attempt_id, itinerary, [Traveller(name)], date(2030, 3, 1), 999)


def on_disk(folder):
    """Every byte, read by another process: closing a file here would drop SQLite's locks."""
    return subprocess.check_output(["cat", *folder.glob("*.sqlite3*")])

import json
import sqlite3
from contextlib import closing

from agents.tasks.service import Receipt, Rejected, Service


class LostBaggage(Service):
    def __init__(self, folder):
        self.path = folder / "reports.sqlite3"

    async def commit(self, offer, key):
        return self.record(key, json.dumps(dict(offer.slots))) or Rejected("not_done")

    async def status(self, key):
        return self.record(key, None)  # An empty row takes the key, so no late commit can.

    def record(self, key, report):
        with closing(sqlite3.connect(self.path)) as db, db:
            db.execute("CREATE TABLE IF NOT EXISTS reports (key UNIQUE, report)")
            db.execute("INSERT OR IGNORE INTO reports VALUES (?, ?)", (key, report))
            found = db.execute("SELECT rowid, report FROM reports WHERE key = ?", [key])
            row, kept = found.fetchone()
        return Receipt(f"B{1000 + row}") if kept else None

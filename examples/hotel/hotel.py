import json
import sqlite3
from contextlib import closing
from datetime import date
from decimal import Decimal

from agents.tasks.service import Money, Offer, Receipt, Rejected, Service, SlotError

RATES = {"Park Inn": 120, "Grand Hotel": 180, "Station Lodge": 75}  # Dollars a night.


class Hotel(Service):
    def __init__(self, folder):
        self.path = folder / "stays.sqlite3"

    def validate(self, slots):
        if slots["check_out"] <= slots["check_in"]:
            yield SlotError("check_out", "no_nights", conflicts_with="check_in")

    async def offers(self, slots):
        stay = date.fromisoformat(slots["check_out"]) - date.fromisoformat(slots["check_in"])
        return [self.offer(hotel, rate, stay.days) for hotel, rate in RATES.items()]

    def offer(self, hotel, rate, nights):
        facts = {"hotel": hotel, "price": Money(Decimal(rate * nights), "USD")}
        return Offer({"hotel": hotel, "price": rate * nights}, facts, sort_keys={"price": rate})

    async def commit(self, offer, key):
        return self.record(key, json.dumps(offer.slots | offer.payload)) or Rejected("not_done")

    async def status(self, key):
        return self.record(key, None)  # An empty row takes the key, so no late commit can.

    def record(self, key, stay):
        with closing(sqlite3.connect(self.path)) as db, db:
            db.execute("CREATE TABLE IF NOT EXISTS stays (key UNIQUE, stay)")
            db.execute("INSERT OR IGNORE INTO stays VALUES (?, ?)", (key, stay))
            row, kept = db.execute("SELECT rowid, stay FROM stays WHERE key = ?", [key]).fetchone()
        return Receipt(f"H{1000 + row}") if kept else None

"""Chooses the airline. A robot imports only the one that it sells."""

from collections.abc import Callable
from datetime import datetime

from agents.tasks.flights.airline import Airline
from agents.tasks.flights.demo_airline import DemoAirline
from common.errors import UsageError
from conf.keys import Keys
from conf.settings import Settings
from dbs.watch import DatabaseWatch


async def make_airline(
    settings: Settings, keys: Keys, clock: Callable[[], datetime], databases: DatabaseWatch
) -> Airline:
    """Call it inside `open_database`, before any query is under way. It waits for no network."""
    if settings.airline.carrier == "duffel":
        if settings.ledger.url:
            raise UsageError("Duffel keeps its own orders, and shares them too. Unset ledger.url.")
        from agents.tasks.flights.duffel.airline import DuffelAirline

        return DuffelAirline(settings.airline, keys, clock)
    if settings.ledger.url:
        from agents.tasks.flights.shared_airline import SharedAirline
        from dbs.shared_ledger import SharedLedger

        shared = SharedLedger(settings.ledger.url, settings.ledger.timeout)
        await shared.open(settings.data_dir)
        return SharedAirline(DemoAirline(clock), shared)
    return DemoAirline(clock, databases=databases)

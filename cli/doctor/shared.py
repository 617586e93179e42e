"""Read-only checks of what robots share: the broker, the ledger and the airline."""

import asyncio
from collections.abc import Iterator
from contextlib import aclosing

from cli.doctor.findings import Finding, ok, skipped, warning
from conf.keys import Keys
from conf.settings import Settings
from runtime.fleet.key import secret_of


def check_broker(settings: Settings) -> Iterator[Finding]:
    if settings.fleet.broker is None:
        yield skipped("No broker is set, so the robot is in no fleet.")
        return
    from runtime.fleet.broker import Broker

    broker = Broker(settings.fleet)
    asyncio.run(broker.probe())
    if secret_of(settings):
        yield ok(f"{broker}, passes on notices.")
    else:
        yield warning("The queue works, but leads to no other robot. Give all one fleet.secret.")


def check_ledger(settings: Settings) -> Iterator[Finding]:
    if settings.ledger.url is None:
        yield skipped("The orders are not in PostgreSQL.")
        return
    from dbs.shared_ledger import probe

    asyncio.run(probe(settings.ledger.url, settings.ledger.timeout))
    yield ok("PostgreSQL accepts the login, and lets it create tables.")


def check_airline_key(settings: Settings, keys: Keys) -> Iterator[Finding]:
    if settings.airline.carrier != "duffel":
        yield skipped("The robot sells the demonstration carrier.")
    else:
        yield asyncio.run(_list_an_order(keys))


async def _list_an_order(keys: Keys) -> Finding:
    from agents.tasks.flights.duffel.client import Client

    async with aclosing(Client(keys)) as duffel:
        await anext(duffel.each("/air/orders"), None)
    mode = "test mode" if duffel.is_test_mode else "real flights"
    return ok(f"Duffel accepts the key, for {mode}. Only a booking shows whether it may write.")

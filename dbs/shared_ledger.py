"""The ledger in PostgreSQL: reaching it, migrating it, and noticing when it is down."""

import asyncio
import logging
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from weakref import WeakSet

import asyncpg
from pydantic import SecretStr
from tortoise import Tortoise
from tortoise.connection import get_connection
from tortoise.exceptions import BaseORMException, DBConnectionError
from tortoise.migrations.executor import MigrationExecutor
from tortoise.migrations.schema_editor import AsyncpgSchemaEditor
from tortoise.transactions import in_transaction

from common.errors import ServiceError, TransientError
from conf.airline import postgres_address
from dbs import ledger_move
from orms.config import SCHEMA, SHARED, shared_orm_config

_MIGRATION_LOCK = int.from_bytes(b"robotd")
_PROBE_EVERY = 10.0
_FAULTS = (
    OSError,
    BaseORMException,
    asyncpg.PostgresError,
    asyncpg.InterfaceError,
    asyncpg.InternalClientError,
)
log = logging.getLogger(__name__)


class SharedLedger:
    def __init__(self, url: SecretStr, timeout: float) -> None:
        self._url, self._timeout = url, timeout
        self._links: WeakSet[asyncpg.Connection] = WeakSet()
        self._reaching = asyncio.Lock()
        self._is_migrated = False
        self._to_move: list[ledger_move.LocalOrder] = []
        self._outage: str | None = None
        self._left_behind: str | None = None

    @property
    def fault(self) -> str | None:
        return self._outage or self._left_behind

    async def open(self, data_dir: Path) -> None:
        """From here on, the ledger's queries go to PostgreSQL. Nothing waits for it to answer."""
        self._to_move = await ledger_move.local_orders()
        address = postgres_address(self._url)

        async def remember(link: asyncpg.Connection) -> None:
            self._links.add(link)

        credentials = {
            **address,
            "password": lambda: address["password"],  # Of a string, tortoise logs the first third.
            "timeout": self._timeout,
            "init": remember,
            # A robot switched off at the wall must not keep its locks.
            "server_settings": {"idle_in_transaction_session_timeout": "10s"},
        }
        await Tortoise.close_connections()
        await Tortoise.init(config=shared_orm_config(data_dir, credentials))
        self._probing = asyncio.create_task(self._keep_probing())

    async def aclose(self) -> None:
        self._probing.cancel()
        self._hang_up()
        await asyncio.wait([self._probing])

    async def reach(self) -> None:
        """Return once the ledger answers, with its tables and this robot's old orders in it."""
        with self.watching():
            await get_connection(SHARED).execute_query("SELECT 1")
        async with self._reaching:
            if not self._is_migrated:
                with self.watching():
                    await self._migrate()
                self._is_migrated = True
            await self._move_orders()
        self._outage = None

    @contextmanager
    def watching(self) -> Iterator[None]:
        """Make any fault of the database a `TransientError`, silence included."""
        # A cancelled query waits for the server to agree, so only hanging up ends a silence.
        alarm = asyncio.get_running_loop().call_later(self._timeout, self._hang_up)
        try:
            yield
        except _FAULTS as error:
            self._outage = _explained(error)
            raise TransientError(self._outage) from None
        finally:
            alarm.cancel()

    async def _migrate(self) -> None:
        """In one transaction, under a lock: robots that start together take turns."""
        async with in_transaction(SHARED) as link:
            await link.execute_query("SELECT pg_advisory_xact_lock($1)", [_MIGRATION_LOCK])
            executor = MigrationExecutor(link, {"ledger": SCHEMA["apps"]["ledger"]})
            # Else tortoise reads this table before making it, which spoils the transaction.
            await executor.recorder.ensure_schema(AsyncpgSchemaEditor(link, atomic=False))
            await executor.migrate()
            applied = await executor.recorder.applied_migrations()
            if any(step not in executor.loader.graph.nodes for step in applied):
                self._outage = "The shared ledger was written by a newer robotd. Upgrade this one."
                raise TransientError(self._outage)

    async def _move_orders(self) -> None:
        while self._to_move:
            order = self._to_move[-1]
            with self.watching():
                is_moved = await ledger_move.move(order)
            self._to_move.pop()
            if is_moved:
                log.info("Moved order %s to the shared ledger.", order.row.id)
            else:
                self._left_behind = (
                    f"Order {order.row.id} stays in ledger.sqlite3: the shared ledger has another "
                    "of that number. To refund it, run once without ledger.url."
                )
                log.error("%s", self._left_behind)

    async def _keep_probing(self) -> None:
        """So that health is true while nobody books."""
        while True:
            before = self._outage
            with suppress(ServiceError):
                await self.reach()
            if self._outage and self._outage != before:
                log.error("%s", self._outage)
            await asyncio.sleep(_PROBE_EVERY)

    def _hang_up(self) -> None:
        for link in list(self._links):
            link.terminate()


async def probe(url: SecretStr, patience: float) -> None:
    """Raise unless a robot could keep its ledger there. It changes nothing."""
    may_create = "SELECT has_schema_privilege(current_schema(), 'CREATE')"
    try:
        link = await asyncpg.connect(**postgres_address(url), timeout=patience)
        try:
            if not await link.fetchval(may_create, timeout=patience):
                raise asyncpg.InsufficientPrivilegeError("may not make tables")
        finally:
            link.terminate()
    except _FAULTS as error:
        raise ServiceError(_explained(error)) from None


def _explained(error: Exception) -> str:
    """In our own words, since the library's name the host and the user."""
    cause = error.__cause__ or error
    if isinstance(cause, asyncpg.InvalidAuthorizationSpecificationError):
        return "PostgreSQL refuses the login. Check the user and password in ledger.url."
    if isinstance(error, DBConnectionError | asyncpg.InvalidCatalogNameError):
        return "PostgreSQL has no such database. Create the one that ledger.url names."
    if isinstance(cause, asyncpg.InsufficientPrivilegeError):
        return "PostgreSQL denies access. Make the user in ledger.url the database's owner."
    return (
        f"The shared ledger is down ({type(cause).__name__}). "
        "Check PostgreSQL, the network and ledger.url."
    )

"""Integrity checks of the database files, read-only connections, and SQLite's error messages.

SQLite takes a missing or empty file for a new database, so these checks come before it is opened.
While SQLite has them open, closing any other handle would drop this process's locks on them.
"""

import os
import pkgutil
import shutil
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from importlib import import_module
from pathlib import Path

from common.errors import RobotdError
from orms.config import DATABASE_FILES, SCHEMA

MARKER_FILE = "databases.txt"  # Written once every database has been created.
_MARKER_TEXT = "While this file is here, robotd makes no new database in place of a lost one.\n"
_RESTORE = "Restore a backup, or move the folder aside to start over: see docs/data.md."
_CANNOT_WRITE = ("SQLITE_CANTOPEN", "SQLITE_READONLY", "SQLITE_FULL", "SQLITE_IOERR_SHM")
_QUICK_CHECK_LIMIT = 16_000_000  # Bytes.
_FULL = 1_000_000  # With fewer bytes free than this, the disk is to blame for a failed write.


def database_paths(data_dir: Path) -> list[Path]:
    return [data_dir / name for name in DATABASE_FILES.values()]


def wal_of(database: Path) -> Path:
    return Path(f"{database}-wal")


def check_files(data_dir: Path, *, thorough: bool = False) -> list[Path]:
    """Return the databases that exist, or raise at the first that is damaged or lost."""
    return [path for path in database_paths(data_dir) if check_file(path, thorough=thorough)]


def check_file(path: Path, *, thorough: bool = False) -> bool:
    """Return whether the database has been made, or raise. `thorough` reads a large one through."""
    with explained(path):
        was_created = path.with_name(MARKER_FILE).exists()
        if _size(path):
            _check_contents(path, was_created, thorough or _size(path) <= _QUICK_CHECK_LIMIT)
            return True
        if was_created or _size(wal_of(path)):
            raise RobotdError(
                f"The database {path} is {'empty' if path.exists() else 'gone'}. {_RESTORE}"
            )
    return False


def check_writable(data_dir: Path) -> None:
    """SQLite would open a read-only file without a word, and fail at the first booking."""
    with explained(data_dir):
        for path in (data_dir, *data_dir.glob("*.sqlite3*")):
            if not os.access(path, os.R_OK | os.W_OK) and path.exists():
                raise _read_only(path)


def write_marker(data_dir: Path) -> None:
    if not (marker := data_dir / MARKER_FILE).exists():
        marker.write_text(_MARKER_TEXT)


@contextmanager
def reading(path: Path) -> Iterator[sqlite3.Connection]:
    """A connection of its own, beside the daemon's, which can neither make nor change the file."""
    address = f"{path.absolute().as_uri()}?mode=ro"
    with closing(sqlite3.connect(address, uri=True)) as connection:
        if _can_share(connection):
            yield connection
            return
    # The disk is read-only or full, and no daemon has the database open, or its index would be
    # there. So take no locks, and index any write-ahead log in memory: `immutable` would skip it.
    unshared = "vfs=unix-none" if _size(wal_of(path)) else "immutable=1"
    with closing(sqlite3.connect(f"{address}&{unshared}", uri=True)) as connection:
        connection.execute("PRAGMA locking_mode = EXCLUSIVE")
        yield connection


@contextmanager
def explained(path: Path) -> Iterator[None]:
    try:
        yield
    except (sqlite3.Error, OSError) as error:
        raise explain(error, path) from error


def explain(error: Exception, path: Path) -> RobotdError:
    """Give the cause and the fix of a failure to use `path`, a database or their folder."""
    original = error.args[0] if error.args and isinstance(error.args[0], sqlite3.Error) else error
    code = getattr(original, "sqlite_errorname", "")
    folder = path.parent if path.suffix == ".sqlite3" else path
    if code.startswith(("SQLITE_CORRUPT", "SQLITE_NOTADB")):
        return _damaged(path, str(error))
    if code.startswith("SQLITE_BUSY"):
        return RobotdError(f"Another program has locked {path}. Close it, and try again.")
    if os.path.isdir(folder):  # noqa: PTH112  (`Path.is_dir` raises where it may not look)
        if code == "SQLITE_FULL" or shutil.disk_usage(folder).free < _FULL:
            return RobotdError(f"The disk that holds {folder} is full. Free some space.")
        if not os.access(folder, os.W_OK):
            return _read_only(folder)
    return RobotdError(f"Cannot use {path}: {error}. Check the disk, and who owns the folder.")


def _can_share(connection: sqlite3.Connection) -> bool:
    """Whether SQLite can open or make the write-ahead log and its index, beside the database."""
    try:
        connection.execute("PRAGMA user_version")
    except sqlite3.OperationalError as error:
        if error.sqlite_errorname.startswith(_CANNOT_WRITE):
            return False
        raise
    return True


def _check_contents(path: Path, was_created: bool, read_through: bool) -> None:
    with reading(path) as database:
        tables = database.execute("SELECT name FROM sqlite_master WHERE type = 'table'").fetchall()
        # SQLite notices a missing page, but reads the missing end of one as zeros.
        if _size(path) % database.execute("PRAGMA page_size").fetchone()[0]:
            raise _damaged(path, "it is cut short")
        if ("tortoise_migrations",) in tables:
            applied = set(database.execute("SELECT app, name FROM tortoise_migrations"))
            if not applied <= _known_migrations():
                raise RobotdError(
                    f"The database {path} was written by a newer robotd. Upgrade robotd, or "
                    "restore a backup made with this version."
                )
        elif was_created or tables:
            raise _damaged(path, "robotd's tables are not in it")
        if read_through and database.execute("PRAGMA quick_check(1)").fetchone() != ("ok",):
            raise _damaged(path, "it fails SQLite's check")


def _known_migrations() -> set[tuple[str, str]]:
    return {
        (app, module.name)
        for app, config in SCHEMA["apps"].items()
        for module in pkgutil.iter_modules(import_module(config["migrations"]).__path__)
    }


def _size(path: Path) -> int:
    try:
        return path.stat().st_size
    except FileNotFoundError:
        return 0


def _damaged(path: Path, how: str) -> RobotdError:
    return RobotdError(f"The database at {path} is damaged ({how}). {_RESTORE}")


def _read_only(path: Path) -> RobotdError:
    return RobotdError(
        f"{path} is read-only. Give it to robotd's user with chown, or mount its disk for writing."
    )

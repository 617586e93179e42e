"""Detects that an open database file has been deleted or replaced.

SQLite goes on committing to an unlinked file, and those commits are gone at the next start.
"""

import logging
import os
import sqlite3
from collections.abc import Iterable, Iterator
from contextlib import ExitStack, closing, contextmanager
from pathlib import Path

from dbs.files import wal_of

_FORMAT_BYTES = 20  # The start of SQLite's header, which is constant while a database is open.
log = logging.getLogger(__name__)


class _OpenDatabase:
    def __init__(self, path: Path, descriptor: int) -> None:
        self.path = path
        self._descriptor = descriptor
        self._stats = {file: file.stat() for file in (path, wal_of(path))}
        self._format = os.pread(descriptor, _FORMAT_BYTES, 0)
        self._size = self._stats[path].st_size

    def is_intact(self) -> bool:
        try:
            same = all(os.path.samestat(file.stat(), was) for file, was in self._stats.items())
            # A copy made over the file keeps its inode. robotd itself never shrinks a database.
            before, self._size = self._size, os.fstat(self._descriptor).st_size
            header = os.pread(self._descriptor, _FORMAT_BYTES, 0)
        except OSError:
            return False
        return same and self._size >= before and header == self._format


class DatabaseWatch:
    """Watches nothing until `watching`. Close it only after every SQLite connection has closed."""

    def __init__(self) -> None:
        self._databases: list[_OpenDatabase] = []
        self._descriptors = ExitStack()
        self._loss: str | None = None

    @contextmanager
    def watching(self, paths: Iterable[Path]) -> Iterator[None]:
        with ExitStack() as connections:
            for path in paths:
                # SQLite deletes the write-ahead log with the last connection, so keep one open.
                connection = connections.enter_context(closing(sqlite3.connect(path)))
                connection.execute("PRAGMA user_version").fetchall()
                descriptor = os.open(path, os.O_RDONLY)
                self._descriptors.callback(os.close, descriptor)
                self._databases.append(_OpenDatabase(path, descriptor))
            yield

    def loss(self) -> str | None:
        """The error message, from when a file is first found lost. It takes microseconds."""
        for database in self._databases:
            if self._loss is None and not database.is_intact():
                self._loss = (
                    f"The database {database.path} was deleted or replaced while robotd ran, so "
                    "nothing more is stored, sold or refunded. Restore a backup and restart: see "
                    "docs/data.md."
                )
                log.error("%s", self._loss)
        return self._loss

    def close(self) -> None:
        """Closing a file drops all of this process's locks on it, SQLite's too."""
        self._databases.clear()
        self._descriptors.close()

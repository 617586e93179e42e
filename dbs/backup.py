"""Backs up everything that cannot be regenerated, as one archive laid out like a data folder."""

import os
import shutil
import sqlite3
import tarfile
from collections.abc import Mapping
from contextlib import closing
from dataclasses import dataclass
from pathlib import Path
from tempfile import TemporaryDirectory

from common.errors import RobotdError, UsageError
from dbs.files import MARKER_FILE, check_file, database_paths, reading
from orms.config import DATABASE_FILES

_SQLITE = b"SQLite format 3\0"  # How every database file begins.


@dataclass(frozen=True)
class Backup:
    saved: list[str]  # Names in the archive.
    left_out: dict[str, str]  # Why, by name.


def back_up(data_dir: Path, others: Mapping[str, Path], target: Path) -> Backup:
    """Archive the intact databases, and those of `others` that exist and can be read."""
    if os.path.lexists(target):
        raise UsageError(f"{target} already exists. Choose another name, or delete it first.")
    databases, left_out = _intact_databases(data_dir)
    if not (databases or left_out):
        raise UsageError(f"There is no database in {data_dir}. Check data_dir.")
    # Without the marker, a restored robot recreates the missing database. Never the ledger.
    if not left_out or DATABASE_FILES["ledger"] in left_out:
        others = {MARKER_FILE: data_dir / MARKER_FILE, **others}
    try:
        # Beside the target, since /tmp may be memory. Only its owner can enter it.
        with TemporaryDirectory(dir=target.parent, prefix=".robotd-") as folder:
            # The ledger comes last, so that it holds every order which a conversation mentions.
            members = {path.name: _snapshot(path, Path(folder)) for path in databases}
            for name, path in others.items():
                try:
                    if path.exists():
                        members[name] = _copy(path, Path(folder) / name)
                except OSError as error:
                    left_out[name] = f"Cannot copy {path}: {error.strerror or error}."
            if not members.keys() - {MARKER_FILE}:
                raise RobotdError(f"Nothing can be saved. {' '.join(left_out.values())}")
            _write(staging := Path(folder) / "draft", members)
            target.touch(0o600, exist_ok=False)  # Another backup may have taken the name by now.
            staging.replace(target)
    except (OSError, sqlite3.Error) as error:
        cause = getattr(error, "strerror", None) or error
        raise RobotdError(
            f"Cannot back up to {target}: {cause}. Choose a folder with room that you may write to."
        ) from error
    return Backup(list(members), left_out)


def _intact_databases(data_dir: Path) -> tuple[list[Path], dict[str, str]]:
    """Return the intact databases, and the error of each other one by its name."""
    intact, faults = [], {}
    for path in database_paths(data_dir):
        try:
            if check_file(path, thorough=True):
                intact.append(path)
        except RobotdError as error:
            faults[path.name] = str(error)
    return intact, faults


def _copy(source: Path, copy: Path) -> Path:
    """A file that fails to read half-way through would spoil the archive, so it is read first."""
    if source.is_dir():
        journals = shutil.ignore_patterns("*-wal", "*-shm", "*-journal")  # Snapshots hold them.
        return shutil.copytree(source, copy, ignore=journals, copy_function=_copy_file)
    return Path(shutil.copy2(source, copy))


def _copy_file(source: str, copy: str) -> None:
    """A task may be writing to its own SQLite database, so that gets a snapshot."""
    with Path(source).open("rb") as file:
        is_database = file.read(len(_SQLITE)) == _SQLITE
    if not is_database:
        shutil.copy2(source, copy)
        return
    try:  # Not `VACUUM INTO`, which may renumber the rows that a task gave out as references.
        with reading(Path(source)) as database, closing(sqlite3.connect(copy)) as snapshot:
            database.backup(snapshot)
    except sqlite3.Error as error:
        raise OSError(str(error)) from error


def _snapshot(path: Path, folder: Path) -> Path:
    """Copy a consistent state of a database, write-ahead log included, while it is in use."""
    with reading(path) as database:
        database.execute("VACUUM INTO ?", [str((folder / path.name).absolute())])
    return folder / path.name


def _write(path: Path, members: Mapping[str, Path]) -> None:
    path.touch(0o600)
    with path.open("wb") as file:
        with tarfile.open("", "w:gz", file, compresslevel=6, dereference=True) as archive:
            for name, source in members.items():
                archive.add(source, name, filter=_private)
        file.flush()
        os.fsync(file.fileno())


def _private(member: tarfile.TarInfo) -> tarfile.TarInfo:
    member.mode = 0o700 if member.isdir() else 0o600
    return member

import os
import shutil
import sqlite3
import subprocess
from contextlib import closing

import pytest

from agents.tasks.flights import ledger
from common.errors import RobotdError
from dbs import files
from dbs.database import open_database
from tests.daemon import COMMAND, environment
from tests.dbs.stock import book, converse


@pytest.fixture
async def folder(tmp_path):
    folder = tmp_path / "my data? 100%"
    folder.mkdir()
    async with open_database(folder):
        await book()
        await converse("hello " * 3000)
    return folder


async def refusal(folder):
    with pytest.raises(RobotdError) as raised:
        async with open_database(folder):
            pass
    assert "\n" not in str(raised.value)
    return str(raised.value)


def overwrite(path, at, data):
    with path.open("r+b") as file:
        file.seek(at)
        file.write(data)


def execute(path, sql):
    with closing(sqlite3.connect(path)) as database, database:
        database.execute(sql)


def swap_for_blank(path):
    path.unlink()
    execute(path, "VACUUM")


HARM = {
    "deleted": (lambda path: path.unlink(), "gone"),
    "emptied": (lambda path: os.truncate(path, 0), "empty"),
    "one byte left": (lambda path: os.truncate(path, 1), "damaged"),
    "a page short": (lambda path: os.truncate(path, path.stat().st_size - 4096), "damaged"),
    "a byte short": (lambda path: os.truncate(path, path.stat().st_size - 1), "damaged"),
    "bad header": (lambda path: overwrite(path, 0, b"\xff" * 100), "damaged"),
    "bad page": (lambda path: overwrite(path, 4096 * 5, bytes(4096)), "damaged"),
    "blank": (swap_for_blank, "damaged"),
}


@pytest.mark.parametrize("name", ["robotd.sqlite3", "ledger.sqlite3"])
@pytest.mark.parametrize("harm", HARM)
async def test_a_harmed_database_is_named_and_left_as_it_is(folder, name, harm):
    path, (do, word) = folder / name, HARM[harm]
    do(path)
    before = path.exists() and path.read_bytes()
    message = await refusal(folder)
    assert str(path) in message and word in message and "backup" in message
    assert (path.exists() and path.read_bytes()) == before


async def test_losing_both_databases_is_noticed(folder):
    for path in folder.glob("*.sqlite3*"):
        path.unlink()
    assert "gone" in await refusal(folder)


async def test_a_first_start_that_was_cut_off_is_finished(tmp_path):
    (tmp_path / "robotd.sqlite3").touch()
    execute(tmp_path / "ledger.sqlite3", "PRAGMA journal_mode=WAL")
    async with open_database(tmp_path):
        assert await book()


async def test_what_a_crash_left_in_the_log_is_no_damage(tmp_path):
    (live := tmp_path / "live").mkdir()
    async with open_database(live):
        order = await book()
        subprocess.run(["cp", "-r", live, tmp_path / "crashed"], check=True)
    async with open_database(tmp_path / "crashed"):
        assert await ledger.find(order.id)


async def test_a_database_from_a_newer_robotd_is_refused(folder):
    step = "(app, name, applied_at) VALUES ('ledger', '9999_future', '2040-01-01')"
    execute(folder / "ledger.sqlite3", f"INSERT INTO tortoise_migrations {step}")
    assert "newer robotd" in await refusal(folder)


async def test_a_large_database_is_read_through_only_on_request(folder, monkeypatch):
    monkeypatch.setattr(files, "_QUICK_CHECK_LIMIT", 1000)
    HARM["bad page"][0](folder / "ledger.sqlite3")
    assert len(files.check_files(folder)) == 2
    with pytest.raises(RobotdError, match="damaged"):
        files.check_files(folder, thorough=True)


@pytest.mark.parametrize("used", [False, True])
@pytest.mark.parametrize(
    ("mishap", "word"),
    [('cat /dev/zero >"$D/filler" 2>&-', "full"), ('mount -o remount,ro "$D"', "read-only")],
)
async def test_a_bad_disk_gets_one_line(folder, tmp_path, used, mishap, word):
    private = ["unshare", "--map-root-user", "--mount"]
    (disk := tmp_path / "disk").mkdir()
    mount = f'D="{disk}"; mount -t tmpfs -o size=2m tmpfs "$D"'
    if not shutil.which("unshare") or subprocess.run([*private, "sh", "-c", mount]).returncode:
        pytest.skip("This machine does not let a test mount a disk of its own.")
    stock = f'cp "{folder}"/* "$D"' if used else ":"
    script = f'{mount}; {stock}; {mishap}; exec "$@"'
    finished = subprocess.run(
        [*private, "sh", "-c", script, "sh", *COMMAND, "operator", "list"],
        env=environment(disk),
        capture_output=True,
        text=True,
        timeout=60,
    )
    [line] = finished.stderr.splitlines()
    assert finished.returncode and word in line.lower()

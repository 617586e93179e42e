"""Backup and export from a folder that is damaged, or on a disk that cannot be written to."""

import json
import shutil
import subprocess
import tarfile

import pytest

from agents.tasks.flights import ledger
from common.errors import RobotdError
from dbs import export
from dbs.backup import back_up
from dbs.database import open_database
from tests.daemon import COMMAND, environment, robotd, turns_of
from tests.dbs.stock import book, converse
from tests.dbs.test_backup_and_export import restore
from tests.dbs.test_damage import HARM


@pytest.fixture
async def folders(tmp_path):
    """One order and one session: after a clean exit, and as a power cut would leave them."""
    (clean := tmp_path / "clean").mkdir()
    async with open_database(clean):
        pass
    async with open_database(clean):
        await book("Ann Lee")
        await converse("hello " * 3000)
        for name in ("crashed", "crashed, with no index"):
            subprocess.run(["cp", "-r", clean, tmp_path / name], check=True)
    for index in (tmp_path / "crashed, with no index").glob("*-shm"):
        index.unlink()
    assert (tmp_path / "crashed/ledger.sqlite3-wal").stat().st_size
    return tmp_path


def names(folder):
    return [order["name"] for order in export.orders(folder)]


@pytest.mark.parametrize("harm", HARM)
async def test_a_whole_ledger_is_saved_from_beside_damaged_conversations(folders, harm):
    HARM[harm][0](folders / "clean/robotd.sqlite3")
    assert names(folders / "clean") == ["Ann Lee"]
    backup = back_up(folders / "clean", {}, archive := folders / "robot.tar.gz")
    assert HARM[harm][1] in backup.left_out["robotd.sqlite3"]
    async with open_database(restore(archive, folders / "restored")):
        assert [order.names for order in await ledger.orders(9)] == [("Ann Lee",)]


@pytest.mark.parametrize("harm", HARM)
async def test_conversations_are_saved_from_beside_a_damaged_ledger(folders, harm):
    HARM[harm][0](folders / "clean/ledger.sqlite3")
    assert len(list(export.sessions(folders / "clean"))) == 1
    back_up(folders / "clean", {}, archive := folders / "robot.tar.gz")
    restored = restore(archive, folders / "restored")
    assert len(list(export.sessions(restored))) == 1
    with pytest.raises(RobotdError, match=r"ledger\.sqlite3 is gone"):
        async with open_database(restored):
            pass


def test_the_commands_say_what_they_left_out(folders):
    data = folders / "crashed"
    (data / "robotd.sqlite3-wal").unlink()
    HARM["bad header"][0](data / "robotd.sqlite3")
    finished = robotd(data, "backup", archive := folders / "robot.tar.gz")
    assert (finished.returncode, finished.stdout) == (1, f"Saved {archive}: ledger.sqlite3.\n")
    assert "leaves out robotd.sqlite3, with the conversations" in finished.stderr
    assert names(restore(archive, folders / "restored")) == ["Ann Lee"]
    assert [order["name"] for order in turns_of(robotd(data, "export", "orders"))] == ["Ann Lee"]
    refused = robotd(data, "export", "sessions")
    assert (refused.returncode, refused.stdout) == (1, "") and "damaged" in refused.stderr


def test_an_unreadable_folder_of_answers_does_not_cost_the_databases(folders):
    (answers := folders / "answers").mkdir()
    (answers / "bags.md").symlink_to(folders / "nowhere")
    backup = back_up(folders / "clean", {"answers": answers}, archive := folders / "robot.tar.gz")
    assert list(backup.left_out) == ["answers"]
    with tarfile.open(archive) as saved:
        assert saved.getnames() == ["robotd.sqlite3", "ledger.sqlite3", "databases.txt"]


@pytest.mark.parametrize("state", ["clean", "crashed", "crashed, with no index"])
@pytest.mark.parametrize("mishap", ['cat /dev/zero >"$D/filler" 2>&-', 'mount -o remount,ro "$D"'])
def test_everything_is_saved_from_a_read_only_or_full_disk(folders, state, mishap):
    private = ["unshare", "--map-root-user", "--mount"]
    (disk := folders / "disk").mkdir()
    mount = f'D="{disk}"; mount -t tmpfs -o size=4m tmpfs "$D"'
    if not shutil.which("unshare") or subprocess.run([*private, "sh", "-c", mount]).returncode:
        pytest.skip("This machine does not let a test mount a disk of its own.")
    archive = folders / "robot.tar.gz"
    commands = f'"$@" backup "{archive}" >&2 && "$@" export orders'
    script = f'{mount}; cp "{folders / state}"/* "$D"; {mishap}; {commands}'
    finished = subprocess.run(
        [*private, "sh", "-c", script, "sh", *COMMAND],
        env=environment(disk),
        capture_output=True,
        text=True,
    )
    assert finished.returncode == 0, finished.stderr
    assert json.loads(finished.stdout)["name"] == "Ann Lee"
    restored = restore(archive, folders / "restored")
    assert (names(restored), len(list(export.sessions(restored)))) == (["Ann Lee"], 1)

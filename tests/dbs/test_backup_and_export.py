import asyncio
import csv
import io
import json
import subprocess
from datetime import datetime

import pytest
from hypothesis import given
from hypothesis import strategies as st

from agents.tasks.flights import ledger
from cli.export import write_csv
from common.errors import RobotdError
from dbs import export, memories, reminders, talk
from dbs.backup import back_up
from dbs.database import open_database
from tests.daemon import robotd, turns_of
from tests.dbs.stock import book, converse
from tests.harness import NOW
from tests.robot.rig import X_NECK


@pytest.fixture
def folder(tmp_path):
    (tmp_path / "data").mkdir()
    return tmp_path / "data"


def restore(archive, folder):
    """As docs/data.md has it."""
    folder.mkdir(0o700)
    subprocess.run(["tar", "-xzf", archive, "-C", folder], check=True)
    return folder


async def test_a_backup_taken_during_bookings_restores_the_robot(folder, tmp_path):
    X_NECK.save(folder / "neck.toml")
    (folder / "robotd.toml").write_text('language = "zh"')
    (folder / "token").write_text("secret")
    (skills := tmp_path / "mine").mkdir()
    (skills / "tea.yaml").write_text("chat: []")
    (folder / "answers").mkdir()
    (folder / "answers/bags.md").write_text("## Bags?\nOne.")
    archive = tmp_path / "robot.tar.gz"
    async with open_database(folder):
        await converse((await book()).id)
        variables = {"ROBOTD_UNDERSTANDING__SKILLS": str(skills)}
        backup = asyncio.create_task(
            asyncio.to_thread(robotd, folder, "backup", archive, **variables)
        )
        while not backup.done():
            await converse((await book()).id)
            await asyncio.sleep(0.05)
    assert backup.result().returncode == 0, backup.result().stderr
    assert archive.stat().st_mode & 0o777 == 0o600

    restored = restore(archive, tmp_path / "restored")
    for name in ("neck.toml", "robotd.toml", "answers/bags.md"):
        assert (restored / name).read_text() == (folder / name).read_text()
    assert (restored / "skills/tea.yaml").exists() and not (restored / "token").exists()
    announced = [
        session["turns"][0]["heard"] for session in export.sessions(restored) if session["turns"]
    ]
    async with open_database(restored):
        assert announced and all([await ledger.find(order_id) for order_id in announced])
        assert await book()


async def test_a_backup_never_overwrites_and_leaves_nothing_when_it_fails(folder, tmp_path):
    with pytest.raises(RobotdError, match="no database"):
        back_up(folder, {}, tmp_path / "new")
    async with open_database(folder):
        await book()
    (taken := tmp_path / "taken").write_text("mine")
    with pytest.raises(RobotdError, match="already exists"):
        back_up(folder, {}, taken)
    with pytest.raises(RobotdError, match="No such file"):
        back_up(folder, {}, tmp_path / "nowhere" / "new")
    for database in folder.glob("*.sqlite3"):
        database.write_bytes(b"rubbish" * 999)
    with pytest.raises(RobotdError, match="damaged"):
        back_up(folder, {}, tmp_path / "new")
    assert taken.read_text() == "mine" and set(tmp_path.iterdir()) == {folder, taken}


async def test_sessions_orders_and_handovers_are_exported_beside_the_daemon(folder):
    async with open_database(folder):
        session_id = await converse("你好", '=HYPERLINK("x")')
        order = await book("@Ada")
        await talk.open_handover(session_id, order.itinerary.legs[0].departs, ["requested"])
        [session] = turns_of(robotd(folder, "export", "sessions"))
        table = robotd(folder, "export", "sessions", "--csv").stdout
        [sold], [handover] = export.orders(folder), export.handovers(folder)
    assert [turn["heard"] for turn in session["turns"]] == ["你好", '=HYPERLINK("x")']
    rows = list(csv.DictReader(io.StringIO(table.removeprefix("\ufeff"))))
    assert [row["heard"] for row in rows] == ["你好", '\'=HYPERLINK("x")']
    assert {row["session_id"] for row in rows} == {session_id}
    assert (sold["id"], sold["name"], sold["fare"]) == (order.id, "@Ada", "1200.00")
    assert handover["reasons"] == ["requested"]
    assert handover["started_at"] == "2030-03-12T09:00:00+00:00"
    assert json.dumps([sold, handover])


async def test_memories_and_reminders_are_exported(folder):
    async with open_database(folder):
        await memories.add("我的车在三楼", NOW, b"vector")
        await reminders.add("call Mia", "en", NOW)
    [memory] = turns_of(robotd(folder, "export", "memories"))
    assert (memory["text"], datetime.fromisoformat(memory["at"])) == ("我的车在三楼", NOW)
    assert '"call Mia"' in robotd(folder, "export", "reminders", "--csv").stdout


async def test_an_export_crosses_pages_in_order(folder, monkeypatch):
    monkeypatch.setattr(export, "_PAGE", 2)
    async with open_database(folder):
        made = [await converse("hello") for _ in range(5)]
    assert [session["id"] for session in export.sessions(folder)] == made


def test_exporting_from_the_wrong_folder_makes_nothing(folder):
    finished = robotd(folder, "export", "orders", "--csv")
    assert (finished.returncode, finished.stdout, list(folder.iterdir())) == (2, "", [])


@given(st.text(st.sampled_from("=+-@＝＋ \t\r\n\",;a1好'")))
def test_any_words_stay_one_cell_of_text(words):
    write_csv(out := io.StringIO(newline=""), ["heard"], [{"heard": words}])
    _, [cell] = csv.reader(io.StringIO(out.getvalue(), newline=""))
    assert cell in (words, f"'{words}")
    assert not cell.lstrip().startswith(tuple("=+-@＝＋"))


async def test_orders_in_a_shared_ledger_are_not_passed_over_in_silence(folder, tmp_path):
    async with open_database(folder):
        await book()
    shared = {"ROBOTD_LEDGER__URL": "postgresql://robot:secret@127.0.0.1/orders"}
    finished = robotd(folder, "export", "orders", **shared)
    assert (finished.returncode, finished.stdout) == (2, "") and "PostgreSQL" in finished.stderr
    assert "pg_dump" in robotd(folder, "backup", tmp_path / "robot.tar.gz", **shared).stdout

"""The worked examples and a deployer's tools, on a whole robot with no language model."""

import asyncio
import json
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest
import pytest_asyncio

from tests.conversations.script import Visit, scripts
from tests.extending import desk_tools
from tests.harness import robot_on

pytestmark = pytest.mark.asyncio(loop_scope="module")


@pytest_asyncio.fixture(scope="module", loop_scope="module")
async def robot(data_dir):
    """In a task of its own, as the database must be closed by the task that opened it."""

    async def run():
        async with robot_on(data_dir, tools={"timeout": 2}) as robot:
            ready.set_result(robot)
            await done.wait()

    ready, done = asyncio.Future(), asyncio.Event()
    running = asyncio.create_task(run())
    await asyncio.wait([ready, running], return_when=asyncio.FIRST_COMPLETED)
    yield ready.result() if ready.done() else running.result()
    done.set()
    await running


@pytest.mark.parametrize("script", list(scripts(Path(__file__).parent)), ids=lambda s: s.title)
async def test_conversation(robot, script):
    await Visit(robot, None).play(script)


async def test_the_hotel_records_what_was_read_back(robot, data_dir):
    await Visit(robot, None).new_visitor()
    await robot.session.type("book a hotel in Boston from April 2 to April 3 for Ada Lovelace")
    [run] = (await robot.session.type("yes")).tools
    with closing(sqlite3.connect(data_dir / "tasks" / "book_hotel" / "stays.sqlite3")) as db:
        [(row, stay)] = db.execute("SELECT rowid, stay FROM stays WHERE stay LIKE '%Lovelace%'")
    assert run.result["order_id"] == f"H{1000 + row}"
    assert json.loads(stay) == {**run.arguments, "hotel": "Park Inn", "price": 120}


async def test_a_confirmed_tool_reports_typed_arguments_and_its_text(robot):
    await Visit(robot, None).new_visitor()
    for text in ("order flowers", "Bo Chen", "Boston", "3"):
        await robot.session.type(text)
    [run] = (await robot.session.type("yes")).tools
    assert (run.name, run.arguments) == ("flowers", {"to": "Bo Chen", "city": "Boston", "count": 3})
    assert run.result == {"text": "6 halves for Bo Chen in Boston."}


async def test_a_confirmed_tool_that_times_out_is_unknown_and_runs_once(robot):
    await Visit(robot, None).new_visitor()
    desk_tools.calls.clear()
    desk_tools.may_finish.clear()
    await robot.session.type("water the garden")
    turn = await robot.session.type("yes")
    desk_tools.may_finish.set()
    assert [run.status for run in turn.tools] == ["unknown"]
    assert "don't know whether that worked" in turn.reply
    assert not (await robot.session.type("yes")).tools
    assert desk_tools.calls == ["water_garden"]

    for is_warned in (True, False):  # It has no arguments, so every request for it is the same.
        await Visit(robot, None).new_visitor()
        turn = await robot.session.type("water the garden")
        assert ("may already have been" in turn.reply) == is_warned
        assert [run.status for run in (await robot.session.type("yes")).tools] == ["done"]

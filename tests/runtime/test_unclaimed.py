"""The result of a write reaches the customer or the operators, however its session ends."""

import asyncio

import pytest

from agents.tasks.flights.demo_airline import DemoAirline
from dbs import audit, export
from dbs.database import open_database
from runtime.session.events import Interrupt, StartOver, TimerFired
from tests.harness import Caller, robot_on, until
from tests.tasks.customer import TRIP, order_in, say


@pytest.fixture
def airline(monkeypatch):
    """It has sold the seat once `sold` is set, and says so once `may_answer` is."""

    class Slow:
        sold, may_answer = asyncio.Event(), asyncio.Event()

    async def book(*arguments, book=DemoAirline.book):
        order = await book(*arguments)
        Slow.sold.set()
        await Slow.may_answer.wait()
        return order

    monkeypatch.setattr(DemoAirline, "book", book)
    return Slow


async def unclaimed(robot=None):
    if robot:
        await robot.session.rested()
        await robot.writer.flushed()
    entries = reversed(await audit.entries(10, None, "unclaimed"))
    return [(each.detail["status"], each.detail["result"].get("order_id")) for each in entries]


def the_order(folder):
    (order,) = export.orders(folder)
    return order["id"]


async def receipt_begins(robot, caller):
    await say(robot, TRIP)
    robot.session.reply.stop()
    await caller.say("Yes, please.")
    await until(lambda: robot.session.conversation.dialog.receipt)


async def test_a_result_that_was_heard_is_not_reported(tmp_path):
    async with robot_on(tmp_path) as robot:
        order_in(await say(robot, TRIP, "yes"))
        await say(robot, "goodbye")
        assert await unclaimed(robot) == []


async def test_switching_off_as_the_receipt_begins(tmp_path, cloud):
    async with robot_on(tmp_path, cloud=cloud) as robot, Caller(robot, cloud) as caller:
        await receipt_begins(robot, caller)
    async with robot_on(tmp_path) as robot:
        assert await unclaimed(robot) == [("done", the_order(tmp_path))]
        assert the_order(tmp_path) not in (await say(robot, "Sorry, what?")).reply
        assert "second ticket" in (await say(robot, TRIP)).reply


@pytest.mark.parametrize("ending", ["silence", "sleep", "start over"])
async def test_a_receipt_that_was_cut_off_and_never_heard(tmp_path, cloud, ending):
    async with robot_on(tmp_path, cloud=cloud) as robot, Caller(robot, cloud) as caller:
        await receipt_begins(robot, caller)
        await robot.session.post(Interrupt()).wait()
        if ending == "silence":
            robot.clock.advance(35)
            robot.session.post(TimerFired())
        else:
            await (robot.attention.go_to_sleep() if ending == "sleep" else say(robot, ending))
        assert await unclaimed(robot) == [("done", the_order(tmp_path))]


async def test_an_answer_that_arrives_during_the_farewell(tmp_path, cloud, airline):
    async with robot_on(tmp_path, cloud=cloud) as robot, Caller(robot, cloud) as caller:
        await say(robot, TRIP)
        yes = asyncio.create_task(say(robot, "yes"))
        await airline.sold.wait()
        conversation = robot.session.conversation
        await caller.say("Goodbye.")
        await until(lambda: conversation.dialog.task is None)
        airline.may_answer.set()
        await until(lambda: not conversation.pending_commits)
        assert robot.session.conversation is conversation
        await yes
        assert await unclaimed(robot) == [("done", the_order(tmp_path))]


async def test_an_answer_that_arrives_after_an_unanswered_call(tmp_path, airline):
    async with robot_on(tmp_path, profile="desk") as robot:
        await say(robot, TRIP)
        yes = asyncio.create_task(say(robot, "yes"))
        await airline.sold.wait()
        await robot.session.post(Interrupt()).wait()
        await yes
        await say(robot, "I want to talk to a person")
        robot.clock.advance(121)
        await robot.session.post(TimerFired()).wait()
        with robot.bus.watch() as news:
            airline.may_answer.set()
            assert await unclaimed(robot) == [("done", the_order(tmp_path))]
            events = [news.get_nowait() for _ in range(news.qsize())]
        assert [e["type"] for e in events if the_order(tmp_path) in str(e)] == ["unclaimed"]


@pytest.mark.parametrize("in_time", [True, False])
async def test_switching_off_while_the_airline_is_slow(tmp_path, airline, in_time):
    async with robot_on(tmp_path) as robot:
        await say(robot, TRIP)
        yes = asyncio.create_task(say(robot, "yes"))
        await airline.sold.wait()
        if in_time:
            yes.add_done_callback(lambda _: airline.may_answer.set())
    async with open_database(tmp_path):
        assert await unclaimed() == [
            ("done", the_order(tmp_path)) if in_time else ("unknown", None)
        ]


async def test_a_receipt_that_plays_with_no_loudspeaker_connected(tmp_path, cloud, airline):
    async with robot_on(tmp_path, cloud=cloud) as robot:
        async with Caller(robot, cloud) as caller:
            await say(robot, TRIP)
            robot.session.reply.stop()
            await caller.say("Yes, please.")
            await airline.sold.wait()
            robot.player.loudspeakers.clear()
        airline.may_answer.set()
        await robot.session.rested()
        robot.session.post(StartOver())
        assert await unclaimed(robot) == [("done", the_order(tmp_path))]

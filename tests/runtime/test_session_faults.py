"""An exception in the session, a clock that is set, and a restart in the middle of a form."""

import asyncio

import pytest

from runtime.session import events
from tests.harness import Caller, robot_on
from tests.tasks.customer import TRIP, order_in, say

SORRY = "Sorry, something went wrong on my side."
PARTS = {
    "record": lambda robot: (robot.session.tracker, "record"),
    "journal": lambda robot: (robot.writer, "add_turn"),
    "policy": lambda robot: (robot.policy, "decide"),
    "understanding": lambda robot: (robot.nlu, "understand"),
    "end of turn": lambda robot: (robot.parts["dialogue"], "_end_turn"),
}


def broken(*_, **__):
    raise RuntimeError("a bug")


def faults(robot):
    return [name for name, part in robot.parts.items() if part.health().fault]


@pytest.mark.parametrize("part", PARTS)
async def test_a_typed_turn_gets_one_apology_and_health_shows_the_fault(
    tmp_path, monkeypatch, part
):
    async with robot_on(tmp_path) as robot, asyncio.timeout(60):
        with monkeypatch.context() as patch:
            patch.setattr(*PARTS[part](robot), broken)
            for line in ("What time is it?", "I need a flight"):
                turn = await say(robot, line)
                await robot.session.rested()
                assert (turn.heard, turn.reply.count(SORRY)) == (line, 1)
                assert "dialogue" in faults(robot)
        assert order_in(await say(robot, TRIP, "yes"))
        assert "dialogue" not in faults(robot)


async def test_a_booking_is_still_told_and_an_okay_to_an_apology_books_nothing(
    tmp_path, monkeypatch
):
    async with robot_on(tmp_path) as robot:
        with monkeypatch.context() as patch:
            patch.setattr(robot.session.tracker, "record", broken)
            await say(robot, TRIP)
        assert (await say(robot, "okay")).tools == []
        monkeypatch.setattr(robot.session.tracker, "record", broken)
        turn = await say(robot, "yes")
        assert order_in(turn) in turn.reply


@pytest.mark.parametrize("part", ["record", "policy"])
async def test_a_spoken_turn_gets_one_apology(tmp_path, cloud, monkeypatch, part):
    async with (
        robot_on(tmp_path, cloud=cloud, paced=False) as robot,
        Caller(robot, cloud) as caller,
    ):
        monkeypatch.setattr(*PARTS[part](robot), broken)
        with robot.bus.watch(backlog=0) as news:
            await caller.say("What time is it?")
            async with asyncio.timeout(60):
                while (await news.get()).get("text") != SORRY:
                    pass
                await robot.session.rested()
            later = [news.get_nowait() for _ in range(news.qsize())]
        assert not [event for event in later if event["type"] == "saying"]
        assert not robot.player.paused


async def test_an_operators_words_do_not_hang(tmp_path, monkeypatch):
    async with robot_on(tmp_path) as robot, asyncio.timeout(60):
        with monkeypatch.context() as patch:
            patch.setattr(robot.writer, "save", broken)
            assert await (await robot.session.interject("Hello", "en")) is False


@pytest.mark.parametrize(("step", "seconds", "books"), [(-3600, 31, False), (3600, 0, True)])
async def test_a_yes_lapses_by_the_time_that_has_passed(tmp_path, step, seconds, books):
    async with robot_on(tmp_path) as robot:
        await say(robot, TRIP)
        robot.clock.step(step)
        robot.clock.advance(seconds)
        assert bool((await say(robot, "yes")).tools) == books


@pytest.mark.parametrize("step", [-3600, 3600])
async def test_a_call_for_a_person_lasts_two_minutes_whatever_the_clock_says(tmp_path, step):
    async with robot_on(tmp_path, profile="desk") as robot:
        await say(robot, "I want to talk to a person")
        robot.clock.step(step)
        for owner in ("waiting", "agent"):
            robot.clock.advance(61)
            await robot.session.post(events.TimerFired()).wait()
            assert robot.session.conversation.dialog.owner == owner


@pytest.mark.parametrize("line", ["I need a flight from Seattle to Miami on Friday", "Friday"])
async def test_after_a_restart_the_name_is_asked_for_again(tmp_path, line):
    async with robot_on(tmp_path) as robot:
        await say(robot, "Book a flight from Boston to Denver for Ann Lee")
    async with robot_on(tmp_path) as robot:
        turn = await say(robot, line)
        assert (turn.awaiting, turn.slots["date"]) == ("name", "2027-03-12")
        assert "Ann" not in repr(turn)

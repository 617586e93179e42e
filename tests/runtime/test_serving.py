"""Bookings, sight and waiting, through the whole robot."""

import asyncio

import cv2
import pytest

from agents.tasks.flights import ledger
from agents.tasks.flights.demo_airline import DemoAirline
from runtime.audio.replay import replay
from tests.harness import Caller, robot_on, until
from tests.perception.fakes import picture, save_colour_detector
from tests.voices import say

BOOKING = "Book a flight from Boston to Chicago on Friday for Anna Lee"
COMFORT = "Sorry to keep you waiting."
QUICK_COMFORT = {"comfort_after": 1, "comfort_every": 2}


@pytest.fixture
def slow_airline(monkeypatch):
    """Every booking commits at once, and its answer waits until this event is set."""
    answer, book = asyncio.Event(), DemoAirline.book

    async def book_slowly(*arguments):
        order = await book(*arguments)
        await answer.wait()
        return order

    monkeypatch.setattr(DemoAirline, "book", book_slowly)
    return answer


def spoken(robot):
    """Collect each clause that is sent to the loudspeaker."""
    clauses, clip = [], robot.voice.clip
    robot.voice.clip = lambda clause, lang: clauses.append(clause) or clip(clause, lang)
    return clauses


async def test_a_yes_over_the_read_back_books_nothing(tmp_path, cloud, model):
    async with (
        robot_on(tmp_path, cloud=cloud, model=model) as robot,
        Caller(robot, cloud) as caller,
    ):
        await caller.say(BOOKING)
        await caller.hears(1)
        turn = await caller.ask("Yes please go ahead and book it")
        await caller.hears(0.5)
        assert turn["interrupted"] and not await ledger.orders(10)


async def test_an_interruption_neither_cancels_nor_repeats_a_booking(
    tmp_path, cloud, model, slow_airline
):
    async with (
        robot_on(tmp_path, cloud=cloud, model=model) as robot,
        Caller(robot, cloud) as caller,
    ):
        await robot.session.type(BOOKING)
        await robot.session.reply.finished()
        await caller.say("Yes")
        await until(lambda: robot.session.conversation.commits)
        await caller.say("Please book my flight")
        await caller.turn(3)
        slow_airline.set()
        told = await caller.turn(4)
        [order] = await ledger.orders(10)
    assert order.id in told["reply"] and told["tools"][0]["status"] == "done"


async def test_a_quick_tool_gets_no_comfort_line(tmp_path, cloud, model):
    async with robot_on(tmp_path, cloud=cloud, model=model, paced=False) as robot:
        clauses = spoken(robot)
        await robot.session.type(BOOKING)
        await robot.session.type("yes")
        await robot.session.reply.finished()
    assert "Your flight is booked." in clauses and COMFORT not in clauses


async def test_comfort_lines_repeat_until_the_answer_and_the_session_outlasts_the_wait(
    tmp_path, cloud, model, slow_airline
):
    timing = QUICK_COMFORT | {"session_idle": 2.5}
    async with robot_on(tmp_path, cloud=cloud, model=model, paced=False, turn=timing) as robot:
        clauses, conversation = spoken(robot), robot.session.conversation
        await robot.session.type(BOOKING)
        booking = asyncio.create_task(robot.session.type("yes"))
        await until(lambda: clauses.count(COMFORT) == 2)
        slow_airline.set()
        turn = await booking
        assert robot.session.conversation is conversation and turn.timings["first_words"] >= 3000
        await until(lambda: robot.session.conversation is not conversation)
    assert COMFORT not in clauses[clauses.index("Your flight is booked.") :]


async def test_a_long_story_is_neither_comforted_nor_cut_short(tmp_path, cloud, model):
    model.reply = "Once there was a robot who lived by the sea. It counted the waves all day long."
    timing = {"comfort_after": 2, "session_idle": 1}
    async with (
        robot_on(tmp_path, cloud=cloud, model=model, turn=timing) as robot,
        Caller(robot, cloud) as caller,
    ):
        assert (await caller.ask("Tell me a story"))["reply"] == model.reply


async def test_the_next_person_gets_nothing_of_one_who_walked_off(tmp_path, model):
    async with robot_on(tmp_path, model=model, turn={"session_idle": 1}) as robot:
        first = robot.session.conversation
        await robot.session.type(BOOKING)
        await until(lambda: robot.session.conversation is not first)
        model.requests.clear()
        turns = [await robot.session.type(text) for text in ["yes", "Who was here before me?"]]
        assert not await ledger.orders(10)
    everything = repr(turns) + "".join(request.text for request in model.requests)
    assert model.requests and "Anna" not in everything and "Chicago" not in everything


async def test_it_names_what_is_in_each_direction_by_voice(tmp_path):
    (views := tmp_path / "views").mkdir()
    for name, thing in [("front", "person"), ("left", "cup"), ("up", "tomato")]:
        cv2.imwrite(str(views / f"{name}.jpg"), picture(**{thing: (1, 1)}))
    save_colour_detector(weights := tmp_path / "colours.onnx")
    camera = {"source": str(views), "weights": str(weights)}
    lines = ["What can you see?", "Look to your left.", "What can you see now?"]
    lines += ["Look up and tell me what you see.", "Where is my cup?"]
    async with robot_on(tmp_path, speech=True, paced=False, camera=camera) as robot:
        microphone, replies = robot.microphone(), []
        for line in lines:
            await replay(robot, microphone, say(line))
            replies.append(robot.session.reply.spoken_text)
    named = [
        [thing for thing in ("person", "cup", "tomato") if thing in reply] for reply in replies
    ]
    assert named == [["person"], [], ["cup"], ["tomato"], ["cup"]] and "left" in replies[-1]

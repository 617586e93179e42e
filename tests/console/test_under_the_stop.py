"""What the robot may not do while the emergency stop holds, and just after it."""

import asyncio
import json
import subprocess

import httpx
import pytest
from playwright.async_api import expect
from websockets.sync.client import connect

from tests.companion.test_tools import add_tools  # noqa: F401
from tests.console.browser import log_in, page_of
from tests.console.rig import TRIP, console_on
from tests.daemon import COMMAND, daemon, environment
from tests.harness import Caller, robot_on, variables_for

BOOKING = "Book a flight from Boston to Chicago on Friday for Ada Lovelace"
FEEDER = """
from pathlib import Path
from agents.tools.owner import tool
@tool(examples="feed the {{pet}}")
def feed(pet: str): Path({log!r}).write_text(pet)
"""


async def stop(console):
    (await console.http.post("/api/stop")).raise_for_status()


async def resume(console):
    await (operator := await console.operator()).send("resume")
    await operator.next("state", stopped=False)


def is_unanswered(turn):
    return (turn["reply"], turn["tools"], turn["stopped"]) == ("", [], True)


@pytest.mark.parametrize(
    ("booking", "yes"), [(BOOKING, "yes"), ("帮张伟订一张周五从北京到上海的机票", "好的")]
)
async def test_a_yes_buys_nothing_under_it_nor_after_it(tmp_path, booking, yes):
    async with console_on(tmp_path) as console:
        assert (await console.type(booking))["awaiting"] == "confirmation"
        await stop(console)
        assert is_unanswered(await console.type(yes))
        await resume(console)
        again = await console.type(yes)
        assert again["reply"] and (again["awaiting"], again["tools"]) == ("confirmation", [])
        assert not await console.items("orders")
        assert (await console.type(yes))["tools"][0]["status"] == "done"


async def test_a_read_back_is_void_even_if_nothing_was_said_under_it(tmp_path):
    async with console_on(tmp_path) as console:
        order = (await console.type(BOOKING, "yes"))["tools"][0]["result"]["order_id"]
        turn = await console.type(f"Refund order {order} for Ada Lovelace")
        assert turn["awaiting"] == "confirmation"
        await stop(console)
        await resume(console)
        assert not (await console.type("yes"))["tools"]
        assert not (await console.items("orders"))[0]["repaid"]


async def test_no_request_is_carried_out_or_shown_as_spoken(tmp_path, model):
    lines = ["Look left", "Remember that I like tea", "Set a timer for ten minutes", "Go to sleep",
             "Tell me a story", "左を向いて", BOOKING, "yes"]  # fmt: skip
    async with console_on(tmp_path, model=model) as console:
        watcher = await console.operator()
        await stop(console)
        for line in lines:
            assert is_unanswered(await console.type(line))
        await resume(console)
        await console.robot.session.rested()
        turns = await console.items(f"sessions/{console.robot.session.conversation.id}/turns")
        assert [turn["heard"] for turn in reversed(turns)] == lines
        assert all(map(is_unanswered, turns)) and not watcher.events("saying")
        assert not await console.items("memories") and not await console.items("orders")
        assert not console.robot.attention.sleep.asleep


async def test_a_spoken_yes_buys_nothing(tmp_path, cloud):
    async with console_on(tmp_path, cloud=cloud) as console, Caller(console.robot, cloud) as caller:
        await console.type(BOOKING)
        await stop(console)
        sounded = len(caller.sounded)
        assert is_unanswered(await caller.ask("Yes, please"))
        await resume(console)
        await console.robot.session.rested()
        assert not await console.items("orders") and len(caller.sounded) == sounded


async def interrupted_turns(console):
    turns = await console.items(f"sessions/{console.robot.session.conversation.id}/turns")
    return [turn["interrupted"] for turn in reversed(turns)]


async def test_a_typed_reply_that_it_silences_is_marked_but_not_a_finished_one(tmp_path, cloud):
    async with console_on(tmp_path, cloud=cloud) as console:
        watcher = await console.operator()
        await console.type("What time is it?")
        await console.robot.session.reply.finished()
        await stop(console)
        await resume(console)
        turn = await console.type("Please call an ambulance")
        await stop(console)
        await watcher.next("cut_off", reply=turn["reply"])
        assert await interrupted_turns(console) == [False, True]


async def test_an_operators_words_that_it_silences_are_shown_as_cut_off(tmp_path, cloud):
    long = "Please wait here, and I will come down to the desk. " * 8
    async with console_on(tmp_path, cloud=cloud) as console, page_of(console) as page:
        await log_in(page)
        ana = await console.operator("Ana")
        await ana.claim()
        for text in ("Hello.", long):
            await ana.send("say", text=text)
        said = page.locator("#conversation .bubble.operator")
        await expect(said).to_have_count(2)
        await stop(console)
        await expect(said.last).to_contain_text("cut off")
        await expect(said.first).not_to_contain_text("cut off")
        assert await interrupted_turns(console) == [False, True]


async def test_an_owners_tool_does_not_run(tmp_path, add_tools):  # noqa: F811
    add_tools("bowl", FEEDER.format(log=str(fed := tmp_path / "fed")), {"feed": "bowl:feed"})
    async with console_on(tmp_path) as console:
        await stop(console)
        assert is_unanswered(await console.type("Feed the cat"))
        await resume(console)
        assert not fed.exists()
        await console.type("Feed the cat")
        assert fed.read_text() == "cat"


async def test_a_timer_waits_until_it_is_lifted(tmp_path):
    async with console_on(tmp_path) as console:
        watcher = await console.operator()
        await console.type("Set a timer for ten minutes")
        await stop(console)
        console.robot.clock.advance(601)
        console.robot.reminders.changed()
        await asyncio.sleep(1)
        assert len(watcher.events("turn")) == 1
        await resume(console)
        assert (await watcher.next("turn", heard=""))["tools"][0]["name"] == "reminder"


async def test_an_operator_can_neither_book_nor_confirm_an_earlier_offer(tmp_path):
    async with console_on(tmp_path) as console:
        ana = await console.operator("Ana")
        await ana.claim()
        offer = (await ana.offers())["items"][0]["offer"]
        await stop(console)
        for command, fields in [
            ("confirm", {"offer": offer}),
            ("search", TRIP),
            ("quote", {"order_id": "123456", "name": "Ada Lovelace"}),
            ("look_up", {"task": "book_flight", "slots": TRIP}),
            ("approve", {}),
            ("look", {"direction": "left"}),
        ]:
            await ana.send(command, **fields)
            assert (await ana.next("error"))["code"] == "stopped"
        await resume(console)
        await ana.send("confirm", offer=offer)
        assert (await ana.next("error"))["code"] == "no_offer"
        assert not await console.items("orders") and not ana.events("turn")


@pytest.mark.parametrize("command", ["release", "close"])
async def test_an_operator_can_still_let_go_and_nothing_is_said(tmp_path, command):
    async with console_on(tmp_path) as console:
        ana = await console.operator("Ana")
        session = (await ana.claim())["session"]
        await stop(console)
        await ana.send(command)
        await ana.next("state", owner="agent")
        await console.robot.session.rested()
        assert (console.robot.session.conversation.id == session) == (command == "release")
        assert not ana.events("saying") and not ana.events("turn")


async def test_a_booking_that_was_already_sent_ends_and_is_told_afterwards(tmp_path, monkeypatch):
    async with console_on(tmp_path) as console:
        watcher, airline = await console.operator(), console.robot.parts["airline"]
        book, sent, answer = airline.book, asyncio.Event(), asyncio.Event()

        async def slow_book(*given, **named):
            sent.set()
            await answer.wait()
            return await book(*given, **named)

        monkeypatch.setattr(airline, "book", slow_book)
        await console.type(BOOKING)
        typing = asyncio.create_task(console.type("yes"))
        await asyncio.wait_for(sent.wait(), 60)
        await stop(console)
        await typing
        answer.set()
        result = await watcher.next("turn", heard="")
        assert (result["reply"], result["tools"][0]["status"]) == ("", "done")
        await resume(console)
        [order] = await console.items("orders")
        assert order["id"] in (await console.type("Did that work?"))["reply"]


async def test_an_emergency_still_calls_a_person_and_its_advice_follows_the_stop(tmp_path):
    brief = {"turn": {"session_idle": 0.2}, "desk": {"operator_wait": 0.2}}
    async with console_on(tmp_path, **brief) as console:
        watcher = await console.operator()
        await stop(console)
        turn = await console.type("Please call an ambulance")
        assert is_unanswered(turn) and turn["handover_reasons"] == ["emergency"]
        await asyncio.sleep(1)
        assert watcher.events("state")[-1]["emergency"] == "medical"
        assert not watcher.events("saying")
    async with console_on(tmp_path) as console:
        watcher = await console.operator()
        await resume(console)
        assert "emergency" in (await watcher.next("turn", heard=""))["reply"]


async def test_after_a_restart_a_yes_still_buys_nothing(tmp_path):
    async with console_on(tmp_path) as console:
        await console.type(BOOKING)
        await stop(console)
    async with robot_on(tmp_path) as robot:  # With no console, as in `robotd chat`.
        for line in ("yes", BOOKING, "yes"):
            assert is_unanswered(vars(await robot.session.type(line)))
    async with console_on(tmp_path) as console:
        await resume(console)
        assert not (await console.type("yes"))["tools"] and not await console.items("orders")


def test_robotd_chat_beside_the_daemon_obeys_its_stop(tmp_path, cloud):
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
    with (
        daemon(tmp_path, **variables_for(cloud)) as robot,
        httpx.Client(base_url=robot.url, headers=robot.headers, timeout=60) as http,
        subprocess.Popen(
            [*COMMAND, "chat", "--json"], env=environment(tmp_path), text=True, **pipes
        ) as chat,
    ):

        def type_line(line):
            print(line, file=chat.stdin, flush=True)
            return json.loads(chat.stdout.readline())

        assert type_line(BOOKING)["awaiting"] == "confirmation"
        http.post("/api/stop").raise_for_status()
        assert is_unanswered(type_line("yes"))
        with connect(robot.socket_url("/ws/operator"), additional_headers=robot.headers) as socket:
            socket.send('{"type": "resume"}')
            next(frame for frame in socket if json.loads(frame).get("stopped") is False)
        again = type_line("yes")
        assert again["reply"] and not again["tools"]
        assert "The emergency stop holds" in chat.communicate()[1]
        assert not http.get("/api/orders").json()["items"]

"""Operators on `/ws/operator`, with the customer on `/ws/audio`."""

import asyncio
import json
import socket

import pytest

from agents.tasks.flights.demo_airline import DemoAirline
from console.operator_socket import COMMANDS_A_SECOND
from speech.audio.pcm import byte_count, seconds
from tests.console.rig import TRIP, console_on
from tests.harness import robot_on, until
from tests.loopback.duffel import LoopbackDuffel
from tests.sounds import silence
from tests.voices import say

STORY = "Once upon a time there was a robot who would not stop talking. " * 8


@pytest.fixture
def slow_airline(monkeypatch):
    """Each booking is noted in the list, and then waits for the event."""
    sent, may_answer, book = [], asyncio.Event(), DemoAirline.book

    async def held_up(self, *arguments):
        sent.append(arguments)
        await may_answer.wait()
        return await book(self, *arguments)

    monkeypatch.setattr(DemoAirline, "book", held_up)
    return sent, may_answer


async def test_a_hand_over_stops_the_agent_and_comes_back(tmp_path, cloud, model):
    async with console_on(tmp_path, cloud=cloud, model=model) as console:
        room, player = await console.client("/ws/audio"), console.robot.player
        rivals = {name: await console.operator(name) for name in ("Ana", "Bo")}
        await console.escalate()
        await until(lambda: console.robot.session.reply.is_speaking and player.quiet_for < 0)

        await asyncio.gather(*(rival.send("claim") for rival in rivals.values()))
        states = [await rival.next("state", owner="operator") for rival in rivals.values()]
        assert sorted(state["holding"] for state in states) == [False, True]
        winner = rivals.pop(name := states[0]["operator"])
        [(other, loser)] = rivals.items()
        assert (await until(lambda: loser.events("error")))[0]["code"] == "taken"

        await room.next("state", owner="operator")
        sounded, asked = len(room.audio), len(model.requests)
        turn = await console.type("Look left", "Tell me a story")
        await loser.send("say", text="Hello")
        await loser.next("error", code="not_holder")
        assert (turn["reply"], len(room.audio), len(model.requests)) == ("", sounded, asked)
        assert not any(turn["tools"] for turn in winner.events("turn"))

        await winner.send("confirm", offer=(await winner.offers())["items"][0]["offer"])
        await winner.socket.close()
        await loser.next("state", owner="waiting")
        [order] = await console.items("orders")

        await loser.claim()
        await loser.send("release")
        await loser.next("state", owner="agent")
        back = await loser.next("turn", operator=None)
        assert order["id"] in back["reply"] and back["intent"] is None
        turn = await console.type("I want to talk to a human", "Tell me a story")
        assert turn["owner"] == "agent"
        assert "operator did book_flight: done" in repr(model.requests[-1])

        [handover] = await console.items("handovers")
        assert (handover["reasons"], handover["outcome"]) == (["requested"], "released")
        trail = [(e["operator"], e["action"]) for e in reversed(await console.items("audit"))]
        actions = ["claim", "search", "confirm", "book_flight", "dropped"]
        assert trail == [
            *((name, action) for action in actions),
            (other, "claim"),
            (other, "release"),
        ]


async def test_what_an_operator_says_is_spoken_recorded_and_known(tmp_path, cloud, model):
    async with console_on(tmp_path, cloud=cloud, model=model) as console:
        room, ana = await console.client("/ws/audio"), await console.operator("Ana")
        await ana.claim()
        cloud.will_hear("Your gate is nine")
        voice = say("Your gate is nine") + silence(0.3)
        for start in range(0, len(voice), step := byte_count(0.02)):
            await ana.socket.send(voice[start : start + step])
        assert (await ana.next("turn", operator="Ana"))["reply"].startswith("Your gate is nine")
        await until(lambda: voice in room.audio)

        lines = ["Use {code} or {0.__class__} at 100%.", "Goodbye now."]
        for text in lines:
            await ana.send("say", text=text)
        await ana.send("release")  # It must not overtake the words.
        await ana.next("turn", operator=None, reply="This is the robot again.")
        assert "Goodbye now" in " ".join(cloud.spoken)
        assert not ana.events("error") and not ana.events("notice")

        await console.type("Tell me a story")
        assert all(line in repr(model.requests[-1]) for line in [*lines, "gate is nine"])
        said = [entry["detail"]["text"] for entry in await console.items("audit", action="say")]
        assert said[:2] == lines[::-1]


async def test_sight_and_sound_go_only_to_one_who_was_announced(tmp_path, cloud):
    async with console_on(tmp_path, cloud=cloud) as console:
        room = await console.client("/ws/audio")
        ana, bo = await console.operator("Ana"), await console.operator("Bo")

        async def customer_speaks():
            await until(lambda: console.robot.player.quiet_for > 1)
            cloud.will_hear("Look down")
            await room.socket.send(say("Look down") + silence(0.5))
            await bo.next("turn")

        await ana.send("watch")
        await ana.next("state", watching=True)
        assert "can now hear and see you" in console.robot.session.reply.spoken_text and room.audio
        await ana.next("frame", jpeg=None)
        await customer_speaks()
        assert seconds(len(ana.audio)) > 0.3
        assert not bo.audio and not bo.events("frame")

        await console.http.post("/api/start-over")  # The next person has been told nothing.
        await ana.next("state", watching=False)
        overheard = len(ana.audio)
        await customer_speaks()
        assert len(ana.audio) == overheard


async def test_leave_to_watch_an_empty_room_runs_out(tmp_path):
    async with console_on(tmp_path, turn={"session_idle": 1}) as console:
        ana = await console.operator()
        await ana.send("watch")
        await ana.next("state", watching=True)
        assert not (await ana.next("state"))["watching"]


async def test_an_operator_writes_once_and_only_what_was_offered(tmp_path, slow_airline):
    sent, may_answer = slow_airline
    async with console_on(tmp_path) as console:
        ana = await console.operator("Ana")
        await ana.send("search", **TRIP)
        await ana.next("error", code="not_holder")
        await ana.claim()
        for field, text in {"origin": "Zzyzzq", "date": "2020-01-01", "name": "<b>"}.items():
            await ana.send("search", **TRIP | {field: text})
            await ana.next("error", code=f"bad_{field}")

        stale = (await ana.offers())["items"][0]
        first, second, *_ = (await ana.offers())["items"]
        for offer in (stale, second, second, first):
            await ana.send("confirm", offer=offer["offer"])
        await until(lambda: len(ana.events("error")) == 7 and sent)
        may_answer.set()
        [booking] = (await ana.next("turn", operator="Ana"))["tools"]
        [order] = await console.items("orders")
        assert (len(sent), order["flight"]["number"]) == (1, second["flight"])
        assert (await ana.offers())["order_id"] == booking["result"]["order_id"] == order["id"]

        await ana.send("quote", order_id=order["id"], name="Someone Else")
        await ana.next("error", code="no_such_order")
        [offer] = (await ana.offers("quote", order_id=order["id"], name=TRIP["name"]))["items"]
        await ana.send("confirm", offer=offer["offer"])
        await ana.send("close")
        assert offer["amount"].split(".")[0] in (await ana.next("turn", operator=None))["reply"]
        [order], [handover] = await console.items("orders"), await console.items("handovers")
        assert order["repaid"] and (handover["operator"], handover["outcome"]) == (
            "Ana",
            "resolved",
        )
        assert (await console.items("sessions"))[0]["ended_at"]


async def test_an_airline_that_wants_details_gets_them_from_the_operator(tmp_path, monkeypatch):
    details = {
        "title": "Ms", "gender": "female", "born_on": "1980-07-24", "email": "ada@example.com",
        "phone": "617 253 1212",
    }  # fmt: skip
    with LoopbackDuffel() as duffel:
        for name, value in duffel.variables.items():
            monkeypatch.setenv(name, value)
        async with console_on(tmp_path, airline={"carrier": "duffel", "country": "US"}) as console:
            status, ana = await console.http.get("/api/status"), await console.operator("Ana")
            assert status.json()["passenger_details"] == list(details)
            await ana.claim()
            await ana.send("search", **TRIP)
            await ana.next("error", code="bad_title")
            offers = await ana.offers(**TRIP | {"date": "March 19"}, details=details)
            assert offers["passenger"]["phone"] == "+16172531212" and offers["items"][0]["pay_by"]
            await ana.send("confirm", offer=offers["items"][0]["offer"])
            await ana.next("turn", operator="Ana")
            [sold], [listed] = duffel.orders.values(), await console.items("orders")
            assert sold["passengers"][0]["email"] == details["email"]
            assert listed["id"] == sold["booking_reference"]


async def test_a_refund_that_needs_approval_waits_for_it(tmp_path):
    async with console_on(tmp_path, desk={"refunds_need_operator": True}) as console:
        await console.type("Book a flight from Boston to Chicago on Friday", "Ada Lovelace", "yes")
        [order] = await console.items("orders")
        await console.type(f"Refund order {order['id']}", "Ada Lovelace", "yes")
        ana = await console.operator("Ana")
        held = (await ana.claim())["held"]
        assert (held["order_id"], held["name"]) == (order["id"], "Ada Lovelace")
        assert held["repayment"]["money"] == order["flight"]["fare"]
        assert not (await console.items("orders"))[0]["repaid"]
        await ana.send("approve")
        await ana.next("turn", operator="Ana")
        assert ana.events("state")[-1]["held"] is None
        assert (await console.items("orders"))[0]["repaid"]
        await ana.send("approve")
        await ana.next("error", code="no_offer")


async def test_the_result_for_one_who_left_is_kept_for_the_operator(tmp_path, slow_airline):
    sent, may_answer = slow_airline
    async with console_on(tmp_path) as console:
        ana = await console.operator()
        await console.type("Book a flight from Boston to Chicago on Friday", "Ada Lovelace")
        yes = asyncio.create_task(console.type("yes"))
        await until(lambda: sent)
        await console.http.post("/api/start-over")
        may_answer.set()
        order_id = (await ana.next("unclaimed"))["result"]["order_id"]
        [entry] = await console.items("audit", action="unclaimed")
        assert entry["detail"]["result"]["order_id"] == order_id
        assert order_id not in json.dumps([await yes, await console.type("Say that again")])


async def test_the_emergency_stop_holds_until_it_is_lifted(tmp_path, cloud, model):
    model.reply = STORY
    async with console_on(tmp_path, cloud=cloud, model=model) as console:
        room, ana = await console.client("/ws/audio"), await console.operator("Ana")
        await console.type("Tell me a story")
        await until(lambda: room.audio)
        await ana.send("stop")
        await ana.socket.close()

        bo = await console.operator("Bo")
        await until(lambda: bo.events("state")[-1]["stopped"])
        tools = (await console.type("Look left"))["tools"]
        await room.next("turn", heard="Look left")
        sounded = len(room.audio)
        await bo.claim()
        for command in ({"kind": "say", "text": "Hello"}, {"kind": "look", "direction": "up"}):
            await bo.send(**command)
            await bo.next("error")
        assert not tools and abs(console.robot.neck.head().pose.pan) < 10

        await bo.send("resume")
        await bo.send("look", direction="left")
        await until(lambda: console.robot.neck.head().pose.pan > 20)
        assert len(room.audio) == sounded
        await bo.send("say", text="Hello")
        await until(lambda: len(room.audio) > sounded)


async def test_the_emergency_stop_outlasts_a_restart(tmp_path):
    async with console_on(tmp_path) as console:
        await (owner := await console.operator()).send("stop")
        await owner.next("state", stopped=True)
    async with robot_on(tmp_path) as robot:  # From the start, with no console yet.
        assert not (await robot.session.type("Look left")).tools
    async with console_on(tmp_path) as console:
        assert not (await console.type("Look left"))["tools"]
        await (owner := await console.operator()).send("resume")
        await owner.next("state", stopped=False)
    async with console_on(tmp_path) as console:
        assert (await console.type("Look left"))["tools"][0]["status"] == "done"


async def test_under_the_emergency_stop_a_form_does_not_wait_for_the_next_person(tmp_path):
    async with console_on(tmp_path, turn={"session_idle": 1}) as console:
        first = console.robot.session.conversation
        assert (await console.type("Book a flight from Boston to Chicago"))["slots"]
        await console.http.post("/api/stop")
        await until(lambda: console.robot.session.conversation is not first)
        assert not (await console.type("Hello"))["slots"]


async def test_bad_messages_get_an_error_and_harm_nothing(tmp_path):
    bad = [
        "", "{", "[]", "null", "[" * 50_000, '{"type": "fly"}', '{"type": ["claim"]}', b"odd",
        '{"type": "say"}', '{"type": "say", "text": " "}', '{"type": "say", "text": "\\ud800"}',
        '{"type": "look", "direction": "back"}', bytes(100_000),
        '{"type": "look", "direction": "up", "degrees": NaN}',
        json.dumps({"type": "say", "text": "a" * 4001}),
        json.dumps({"type": "say", "text": "a" * 2_000_000}),
    ]  # fmt: skip
    async with console_on(tmp_path) as console:
        ana = await console.operator()
        await ana.claim()
        for message in bad:
            await ana.socket.send(message)
            assert len((await ana.next("error"))["message"]) <= 300
        for _ in range(20 * COMMANDS_A_SECOND):
            await ana.send("claim")
        await ana.send("stop")  # No flood holds it back.
        await ana.next("error", code="too_fast")
        assert (await ana.next("state", stopped=True))["holding"]
        assert not ana.events("turn")


async def test_pings_keep_a_claim_and_one_who_stops_reading_loses_it(tmp_path):
    async with console_on(tmp_path, server={"heartbeat": 2}) as console:
        watcher = await console.operator()
        async with console.dial("/ws/operator", ping_interval=None, close_timeout=0) as stuck:
            await stuck.send('{"type": "claim"}')
            await watcher.next("state", owner="operator")
            await asyncio.sleep(3.5)
            assert watcher.events("state")[-1]["owner"] == "operator"

            stuck.transport.get_extra_info("socket").setsockopt(
                socket.SOL_SOCKET, socket.SO_RCVBUF, 4096
            )
            stuck.transport.pause_reading()
            for _ in range(2000):  # Far more than the kernel will hold for it.
                console.robot.bus.publish("heard", text="word " * 800, final=False)
                await asyncio.sleep(0)
            assert (await console.type("Hello"))["heard"] == "Hello"
            await watcher.next("state", owner="waiting")
            stuck.transport.abort()

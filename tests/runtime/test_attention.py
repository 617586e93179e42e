"""Attention and sleep, on audio: the real ear and spotter, and the loopback clouds."""

import asyncio
from contextlib import asynccontextmanager

import cv2
import pytest

from runtime.app import start_daemon
from runtime.audio.replay import replay
from speech.audio.pcm import seconds
from tests.harness import Caller, robot_on, until
from tests.perception.fakes import picture, save_colour_detector
from tests.sounds import silence
from tests.voices import ENGLISH_VOICES, say

GOSSIP = "The neighbours have bought another car, and it is even bigger."


@pytest.fixture
def call(tmp_path, cloud, model):
    @asynccontextmanager
    async def call(camera=None, **attention):
        sections = {"attention": attention, "camera": camera or {}}
        async with (
            robot_on(tmp_path, cloud=cloud, model=model, **sections) as robot,
            Caller(robot, cloud) as caller,
        ):
            yield caller

    return call


class Camera(dict):
    """Its settings, and a way to change what it shows."""

    def show(self, **things):
        cv2.imwrite(self["source"], picture(**things))


@pytest.fixture
def camera(tmp_path):
    weights = save_colour_detector(tmp_path / "colours.onnx")
    camera = Camera(source=str(tmp_path / "view.png"), weights=weights)
    camera.show()
    return camera


async def sees(robot, camera, person):
    camera.show(**({"person": (1, 1)} if person else {}))
    eyes = robot.vision
    await until(lambda: (scene := eyes.latest()) and bool(scene.nearest_person()) == person)
    await asyncio.sleep(0.7)


async def aside(caller, words=GOSSIP):
    """Say something that the cloud is not to hear, and let the gate make up its mind."""
    await caller.make(say(words, voice=ENGLISH_VOICES[1]) + silence(0.8))
    await until(lambda: not caller.microphone.gate.holding)


def traffic(cloud, model):
    return cloud.handshakes, len(cloud.tasks), len(model.requests), len(model.probes)


async def test_only_what_is_said_to_it_leaves_the_device(call, cloud, model):
    overheard = []
    async with call(mode="name", follow_up=0.1) as caller:
        caller.robot.speech_taps.add(overheard.append)
        before = traffic(cloud, model)[1:]
        await aside(caller)
        await aside(caller, "We asked Galileo about it yesterday.")
        assert traffic(cloud, model)[1:] == before and not (caller.sounded or overheard)

        turn = await caller.ask("Galileo, look left.")
        assert (turn["heard"], turn["reply"]) == ("look left.", "Looking left.")
        assert seconds(sum(map(len, cloud.heard))) < seconds(len(say("Galileo, look left."))) + 1

        await until(lambda: not caller.robot.attention.following)
        sent = len(cloud.heard)
        await aside(caller)
        assert len(cloud.heard) == sent and len(caller.turns) == 1


async def test_the_name_alone_is_acknowledged_and_opens_a_window_until_goodbye(call, cloud):
    async with call(mode="name", follow_up=60) as caller:
        await aside(caller, "Galileo.")
        assert (await caller.turn(1))["reply"] == "Yes?" and not cloud.heard
        assert (await caller.ask("Look up"))["reply"] == "Looking up."
        await caller.ask("Goodbye")
        assert not caller.robot.attention.following


async def test_the_name_may_come_last(call):
    async with call(mode="name") as caller:
        turn = await caller.ask("Look to your right, Galileo.")
    assert (turn["heard"], turn["reply"]) == ("Look to your right.", "Looking right.")


async def test_talk_that_never_names_it_again_runs_out(call):
    async with call(mode="name", follow_up=600, follow_up_turns=1) as caller:
        await caller.robot.attention.summon()
        await caller.make(silence(0.3))  # So that the name is a turn of its own.
        await caller.ask("Look up")
        await until(lambda: not caller.robot.attention.following)


async def test_a_replay_waits_for_the_gate(tmp_path, cloud):
    async with robot_on(tmp_path, cloud=cloud, paced=False, attention={"mode": "name"}) as robot:
        assert not await replay(robot, robot.microphone(), say(GOSSIP))
        cloud.will_hear("Galileo, look left.")
        assert await replay(robot, robot.microphone(), say("Galileo, look left."))


async def test_a_name_that_is_asked_about_stays_in_the_question(call):
    async with call() as caller:
        assert (await caller.ask("Tell me about Galileo."))["heard"] == "Tell me about Galileo."


async def test_push_to_talk_hears_only_while_the_button_is_down(call, cloud):
    async with call(mode="button") as caller:
        await aside(caller, "Galileo, look up.")
        assert not cloud.heard
        assert (await caller.robot.session.type("Galileo, look up")).reply == "Looking up."
        await caller.robot.session.reply.finished()
        await caller.robot.attention.press()
        await caller.say("Look to your left")
        caller.robot.attention.release()
        assert (await caller.turn(2))["reply"] == "Looking left."


async def test_it_listens_only_while_someone_is_in_view(call, cloud, camera):
    async with call(camera, mode="sight") as caller:
        await sees(caller.robot, camera, person=False)
        await aside(caller, "Look to your left")
        assert not cloud.heard
        await sees(caller.robot, camera, person=True)
        assert (await caller.ask("Look up"))["reply"] == "Looking up."


async def test_with_no_camera_it_says_so_once_and_answers_to_its_name(call, cloud):
    async with call(mode="sight") as caller:
        assert "cannot see" in caller.robot.attention.health().fault
        await aside(caller, "Is anybody there?")
        assert "can't see" in (await caller.turn(1))["reply"]
        await aside(caller, "Is anybody there?")
        assert len(caller.turns) == 1 and not cloud.heard
        assert (await caller.ask("Galileo, look left."))["reply"] == "Looking left."


async def test_it_greets_once_and_that_is_no_leave_to_listen(call, cloud, camera):
    async with call(camera, mode="name") as caller:
        caller.robot.attention.stay_on()
        for person in (False, True, False, True):
            await sees(caller.robot, camera, person)
        await caller.robot.session.rested()
        await aside(caller, "Is anybody there?")
        assert [turn["reply"] for turn in caller.turns] == ["Hello there!"] and not cloud.heard


async def test_it_does_not_greet_in_the_middle_of_a_booking(call, camera):
    async with call(camera) as caller:
        caller.robot.attention.stay_on()
        await caller.robot.session.type("Book a flight to Boston")
        await caller.robot.session.reply.finished()
        for person in (False, True):
            await sees(caller.robot, camera, person)
        assert len(caller.turns) == 1


async def test_sleep_closes_everything_outlasts_a_restart_and_ends_at_the_name(
    call, cloud, model, camera
):
    async with call(camera) as caller:
        robot = caller.robot
        await start_daemon(robot)
        await caller.ask("Look to your left")
        session = robot.session.conversation
        assert "Good night" in (await caller.ask("Go to sleep"))["reply"]
        await until(lambda: robot.attention.sleep.asleep)
        await robot.attention.go_to_sleep()  # Waits for the one under way.
        await until(lambda: not cloud.open_sockets)
        assert robot.session.conversation is not session
        assert abs(robot.neck.head().pose.pan) < 3 and robot.neck.fault()
        assert await robot.vision.snapshot() is None
        before = traffic(cloud, model)
        await aside(caller)

    async with call(camera) as caller:
        await start_daemon(caller.robot)
        await aside(caller)
        assert traffic(cloud, model) == before and not caller.sounded
        assert await caller.robot.vision.snapshot() is None

        assert (await caller.ask("Galileo, look left."))["reply"] == "Looking left."
        assert caller.robot.neck.head().pose.pan > 20
        assert await caller.robot.vision.scene()

    async with call() as caller:
        assert not caller.robot.attention.sleep.asleep


async def test_sleep_stops_the_probes_of_a_cloud_that_is_down(tmp_path, cloud, model):
    impatient = {"recheck": 0.05}
    async with robot_on(tmp_path, cloud=cloud, model=model, cloud_speech=impatient) as robot:
        cloud.fail("refuse")
        before = cloud.handshakes
        await until(lambda: cloud.handshakes > before + 3)
        await robot.attention.go_to_sleep()
        await asyncio.sleep(0.3)
        before = cloud.handshakes
        await asyncio.sleep(0.5)
        assert cloud.handshakes == before
        await robot.attention.wake()
        assert not robot.attention.sleep.asleep


async def test_a_typed_turn_wakes_it(tmp_path):
    async with robot_on(tmp_path) as robot:
        await robot.attention.go_to_sleep()
        assert (await robot.session.type("look left")).tools[0].status == "done"
        assert not robot.attention.sleep.asleep

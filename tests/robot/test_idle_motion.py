"""Life, and what overrides it, with the arbiter and the driver on a virtual clock."""

import math

import pytest

from common.pose import Direction, Pose
from robot.dynamixel.driver import TICK
from robot.faults import FaultKind, NeckFault
from robot.motion import idle
from robot.motion.arbiter import MotionArbiter
from tests.robot.rig import Bench


class Robot(Bench):
    def __init__(self, **settings):
        super().__init__(**settings)
        self.engage()
        self.arbiter = MotionArbiter(self.settings)
        self.arbiter.connected(self.driver.pose, self.driver.reachable, self.now)
        self.live(0.1)

    def live(self, seconds, each_tick=lambda: None):
        """Return the poses that the head went through."""
        poses = []
        for _ in range(round(seconds / TICK)):
            each_tick()
            aim = self.arbiter.target(self.now)
            resting = self.step(aim)
            self.arbiter.report(aim, self.driver.pose, resting, self.now)
            self.pan.update()
            self.tilt.update()
            poses.append(Pose(*((s.position - 2048) * 360 / 4096 for s in (self.pan, self.tilt))))
        return poses

    def talk_with_someone_at(self, pan):
        head = self.arbiter.head.pose
        self.arbiter.idle.attend(head, pan - head.pan, -head.tilt, self.now)
        self.arbiter.idle.speech_level(abs(math.sin(9 * self.now)), self.now)
        self.arbiter.idle.nod(self.now)


def test_it_turns_toward_the_person_slowly_and_the_eyes_see_no_turn():
    robot = Robot()
    before = robot.arbiter.head
    poses = robot.live(4, lambda: robot.talk_with_someone_at(-80))
    assert poses[-1].pan == pytest.approx(-idle.FOLLOW_PAN, abs=idle.SWAY + 0.5)
    assert abs(poses[25].pan - poses[0].pan) <= idle.IDLE_SPEED * 25 * TICK
    head = robot.arbiter.head
    assert (head.facing, head.settled_at) == (Direction.FRONT, before.settled_at)


def test_sway_dies_away_by_itself():
    robot = Robot()
    swaying = robot.live(2, lambda: robot.arbiter.idle.speech_level(1.0, robot.now))
    assert 0.5 < max(abs(pose.pan) for pose in swaying) <= idle.SWAY + 0.1
    assert set(robot.live(2)[-25:]) == {Pose()}


def test_a_nod_dips_and_comes_back():
    robot = Robot()
    robot.arbiter.idle.nod(robot.now)
    tilts = [pose.tilt for pose in robot.live(1.5)]
    assert (min(tilts), tilts[-1]) == (pytest.approx(-idle.NOD, abs=0.5), 0)


def test_alone_it_glances_about_seldom():
    motion = Robot().arbiter.idle
    poses = {motion.pose(second) for second in range(600)}
    assert 10 < len(poses) < 45
    assert max(abs(pose.pan) for pose in poses) <= idle.GLANCE


@pytest.mark.parametrize("nonsense", [math.nan, math.inf, -math.inf])
def test_nonsense_from_the_senses_does_no_harm(nonsense):
    robot = Robot()
    robot.arbiter.idle.attend(Pose(), nonsense, 5, robot.now)
    robot.arbiter.idle.speech_level(nonsense, robot.now)
    assert robot.live(1.5)[-1] == Pose()


def test_a_commanded_look_overrides_life_for_a_while():
    robot = Robot(hold=5)
    robot.arbiter.point(robot.arbiter.pose_for(Direction.LEFT))
    robot.live(1)
    assert set(robot.live(4, lambda: robot.talk_with_someone_at(-15))) == {Pose(pan=45)}
    looked = robot.arbiter.head
    robot.live(3)
    assert (looked.facing, robot.arbiter.head.facing) == (Direction.LEFT, Direction.FRONT)
    assert robot.arbiter.head.settled_at > looked.settled_at


def test_with_life_off_a_look_is_held_for_good():
    robot = Robot(hold=1, life=False)
    robot.arbiter.point(Pose(pan=45))
    assert robot.live(4, lambda: robot.talk_with_someone_at(-15))[-1] == Pose(pan=45)


@pytest.mark.parametrize("kind", [FaultKind.BLOCKED, FaultKind.OVERLOAD])
def test_after_meeting_resistance_it_moves_only_when_asked(kind):
    robot = Robot(hold=0.1)
    robot.arbiter.failed(NeckFault(kind, "pan"), robot.now)
    robot.arbiter.connected(robot.driver.pose, robot.driver.reachable, robot.now)
    assert set(robot.live(1, lambda: robot.talk_with_someone_at(15))) == {Pose()}
    robot.arbiter.point(Pose())
    assert robot.live(2, lambda: robot.talk_with_someone_at(15))[-1].pan > 10


def test_an_emergency_stop_freezes_a_turn_and_life():
    robot = Robot()
    arrival = robot.arbiter.point(Pose(pan=50))
    caught_at = robot.live(0.3)[-1]
    robot.arbiter.halt()
    poses = robot.live(1, lambda: robot.talk_with_someone_at(-15))
    assert len(set(poses[2:])) == 1
    assert poses[-1].pan == pytest.approx(caught_at.pan, abs=3)
    assert arrival.exception().kind is FaultKind.HALTED
    assert robot.arbiter.head.settled_at is not None
    assert robot.arbiter.sleep() is None

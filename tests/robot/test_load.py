"""A head with weight, on servos that have no I gain."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from common.pose import Pose
from robot.dynamixel.driver import Driver, MotionTarget
from robot.dynamixel.servo import ENTRY_SPEED
from robot.faults import FaultKind, NeckFault
from tests.robot.rig import AX_NECK, SEAM_NECK, X_NECK, Bench, record_writes

both_families = pytest.mark.parametrize("neck", [X_NECK, AX_NECK], ids=["X", "AX"])


def loaded(neck, load, **settings):
    bench = Bench(neck, **settings)
    bench.tilt.load = load
    return bench


def ticks(neck, degrees):
    return neck.tilt.center + round(degrees / neck.family.tick)


def goals(writes):
    return [value for name, value in writes if name == "goal"]


@both_families
@pytest.mark.parametrize("load", [4, 9, -6])
def test_a_loaded_head_arrives_and_stays(neck, load):
    bench = loaded(neck, load).engage()
    for tilt in (20, -20, 0):
        assert bench.go(Pose(tilt=tilt)).tilt == pytest.approx(tilt, abs=0.5)
    assert bench.run(MotionTarget(Pose(), 20), seconds=12) == []
    assert bench.tilt_angle() == pytest.approx(0, abs=0.5)


@both_families
@pytest.mark.parametrize("load", [4, 15])
def test_a_loaded_head_that_only_holds_keeps_its_goal(neck, load):
    bench = loaded(neck, load).engage()
    writes = record_writes(bench.tilt)
    assert bench.run(None, seconds=12) == []
    assert (writes, bench.tilt_angle()) == ([], pytest.approx(-load))


@both_families
def test_stopping_again_and_again_does_not_lower_the_head(neck):
    bench = loaded(neck, 4).engage()
    bench.go(Pose(tilt=10))
    for _ in range(10):
        bench.run(MotionTarget(Pose(pan=40, tilt=10), 20), seconds=0.1)
        bench.run(None, seconds=0.5)
    assert bench.tilt_angle() == pytest.approx(10, abs=0.5)


@both_families
def test_a_stop_in_mid_turn_holds_a_loaded_head_there(neck):
    bench = loaded(neck, 4).engage()
    bench.go(Pose(tilt=-20))
    bench.run(MotionTarget(Pose(tilt=20), 40), seconds=0.5)
    stopped_at = bench.tilt_angle()
    assert bench.run(None, seconds=12) == []
    assert -10 < bench.tilt_angle() == pytest.approx(stopped_at, abs=1)


@both_families
def test_reconnecting_does_not_lower_the_head(neck):
    bench = loaded(neck, 4).engage()
    bench.go(Pose(tilt=10))
    for _ in range(5):
        bench.now += 3  # Long enough for the watchdog.
        bench.driver = Driver(bench.bus, neck, bench.settings)
        bench.engage().run(None, seconds=0.5)
    assert bench.tilt_angle() == pytest.approx(10, abs=0.5)


@both_families
def test_a_loaded_head_gets_as_near_to_its_limits_as_goals_in_range_allow(neck):
    bench = loaded(neck, 4).engage()
    tilt = bench.driver.servos[1]
    assert bench.go(Pose(tilt=90)).tilt == pytest.approx(tilt.high - 4, abs=0.5)
    assert bench.go(Pose(tilt=-90)).tilt == pytest.approx(tilt.low, abs=0.5)


@both_families
def test_a_head_too_heavy_to_arrive_fails_and_sinks_no_further(neck):
    bench = loaded(neck, 14).engage()
    for _ in range(5):
        assert bench.run(MotionTarget(Pose(), 120), seconds=3) == [FaultKind.BLOCKED]
    assert bench.tilt_angle() == pytest.approx(-14, abs=0.5)


@both_families
@pytest.mark.parametrize("load", [0, 4])
@pytest.mark.parametrize(("target", "obstacle"), [(20, 2), (20, 15), (90, 23), (-20, -15)])
def test_a_real_block_is_noticed_and_relieved(neck, load, target, obstacle):
    bench = loaded(neck, load).engage()
    bench.go(Pose(tilt=-1))
    bench.tilt.stops = (0, ticks(neck, obstacle)) if target > 0 else (ticks(neck, obstacle), 4095)
    assert bench.run(MotionTarget(Pose(tilt=target), 120), seconds=12) == [FaultKind.BLOCKED]
    assert bench.tilt.values["goal"] == pytest.approx(ticks(neck, obstacle + load), abs=1)
    assert not bench.tilt.alarms


@both_families
def test_a_head_forced_aside_gives_way(neck):
    bench = Bench(neck).engage()
    bench.tilt.stops = (ticks(neck, 25), 4095)
    assert bench.run(None, seconds=6) == [FaultKind.BLOCKED]
    assert bench.tilt.values["goal"] == ticks(neck, 25)


@both_families
def test_a_head_that_fell_past_its_limit_is_eased_back(neck):
    bench = loaded(neck, 4)
    bench.tilt.position = ticks(neck, -60)
    writes = record_writes(bench.tilt)
    bench.engage().run(MotionTarget(Pose(), 120), seconds=0.5)
    assert -60 < bench.tilt_angle() <= -60 + ENTRY_SPEED * 0.5
    assert bench.go(Pose()).tilt == pytest.approx(0, abs=0.5)
    assert goals(writes)[0] == min(goals(writes)) == neck.tilt.min
    assert bench.tilt.values["speed"] == bench.pan.values["speed"]


@both_families
def test_a_head_jammed_outside_its_range_is_let_go(neck):
    bench = Bench(neck)
    bench.tilt.position = ticks(neck, -60)
    bench.tilt.stops = (0, ticks(neck, -55))
    assert bench.engage().run(MotionTarget(Pose(), 120), seconds=2)[0] is FaultKind.OVERLOAD
    assert (bench.tilt.values["torque"], bench.tilt.alarms) == (0, 0)


@both_families
def test_a_fallen_head_is_not_lifted_under_the_emergency_stop(neck):
    bench = Bench(neck)
    bench.tilt.position = ticks(neck, -60)
    with pytest.raises(NeckFault, match="until the emergency stop is lifted"):
        bench.driver.engage(bench.now, may_move=False)
    assert not bench.tilt.values["torque"]


@both_families
def test_the_emergency_stop_gives_a_head_at_its_limit_no_goal_outside_the_range(neck):
    bench = loaded(neck, 4)
    bench.tilt.position = neck.tilt.min - 1 / neck.family.tick
    writes = record_writes(bench.tilt)
    bench.driver.engage(bench.now, may_move=False)
    bench.driver.stop_entry()
    assert bench.run(None, seconds=3) == [] and goals(writes) == [neck.tilt.min]


angles = st.floats(-90, 90)
events = st.one_of(
    st.builds(MotionTarget, st.builds(Pose, angles, angles), st.just(120)),
    st.sampled_from([None, "restart", "brown-out", "overheat"]),
    st.tuples(angles, angles).map(sorted),
)


@settings(max_examples=40, derandomize=True)
@given(
    neck=st.sampled_from([X_NECK, AX_NECK, SEAM_NECK]),
    load=st.floats(-25, 25),
    start=angles,
    events=st.lists(st.tuples(events, st.floats(0.05, 1.5)), max_size=6),
)
def test_no_goal_outside_the_range_is_ever_written(neck, load, start, events):
    bench = loaded(neck, load)
    bench.tilt.position = ticks(neck, start)
    bench.tilt.stops = ticks(neck, -90), ticks(neck, 90)
    writes = record_writes(bench.tilt)
    bench.engage()
    for event, seconds in events:
        if isinstance(event, list):
            bench.tilt.stops = [ticks(neck, degrees) for degrees in event]
        elif event == "brown-out":
            bench.tilt.power_on()
        bench.tilt.temperature = 80 if event == "overheat" else 30
        faults = bench.run(event if isinstance(event, MotionTarget) else None, seconds)
        if event == "restart" or set(faults) - {FaultKind.BLOCKED}:
            bench.tilt.temperature = 30
            for servo in bench.driver.servos:
                servo.clear_shutdown()
            bench.engage()
    assert neck.tilt.min <= min(goals(writes)) <= max(goals(writes)) <= neck.tilt.max

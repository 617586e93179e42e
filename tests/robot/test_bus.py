import pytest
from hypothesis import given
from hypothesis import strategies as st

from robot.faults import FaultKind, NeckFault
from robot.sim.packets import FRAMINGS, PING, InstructionPacket
from tests.robot.rig import Bench

# The worked examples of the ROBOTIS e-Manual.
PINGS = {2: bytes.fromhex("fffffd0001030001194e"), 1: bytes.fromhex("ffff010201fb")}


def test_the_simulator_answers_as_the_manual_shows():
    answer = FRAMINGS[2].status(1, 0, bytes.fromhex("060426"))
    assert answer == bytes.fromhex("fffffd000107005500060426655d")
    assert FRAMINGS[1].status(1, 0, b"") == bytes.fromhex("ffff010200fc")


@given(protocol=st.sampled_from([1, 2]), noise=st.binary(), cut=st.integers(0, 4))
def test_the_simulator_finds_a_packet_after_noise_and_half_a_packet(protocol, noise, cut):
    heard = bytearray(noise + PINGS[protocol][:cut] + PINGS[protocol])
    requests = list(iter(lambda: FRAMINGS[protocol].take(heard), None))
    assert requests[-1] == InstructionPacket(1, PING, b"")


@given(st.integers(-(2**20), 2**20) | st.just(0xFDFFFF))
def test_any_position_is_read_with_its_sign(position):
    bench = Bench()
    bench.pan.position = position
    assert bench.bus.read(1, "position", "pan") == (position, 0)


def test_a_refused_write_is_not_taken_for_done():
    with pytest.raises(NeckFault) as caught:
        Bench().bus.write(1, "goal", 5000, "pan")
    assert caught.value.kind is FaultKind.REFUSED


@pytest.mark.parametrize("mishap", [lambda answer: b"", lambda answer: answer[:-1] + b"?"])
def test_a_lost_or_garbled_answer_is_asked_for_again(mishap):
    bench = Bench()
    exchange, mishaps = bench.wire.exchange, [mishap]
    bench.wire.exchange = lambda data: (mishaps.pop() if mishaps else bytes)(exchange(data))
    assert bench.bus.read(1, "position", "pan") == (2048, 0)


def test_the_bus_works_after_ctrl_c_in_mid_packet():
    bench = Bench()

    def interrupted(data):
        del bench.wire.write
        bench.wire.write(data[:8])
        raise KeyboardInterrupt

    bench.wire.write = interrupted
    with pytest.raises(KeyboardInterrupt):
        bench.bus.write(1, "goal", 2000, "pan")
    assert bench.bus.read(1, "goal", "pan") == (2048, 0)

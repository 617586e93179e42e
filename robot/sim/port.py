"""A serial port with simulated servos on it."""

import time
from collections.abc import Callable, Sequence
from typing import Self

from robot.calibration.file import Calibration, Joint
from robot.dynamixel.bus import ANSWER_WAIT
from robot.dynamixel.registers import X
from robot.sim import packets
from robot.sim.packets import InstructionPacket
from robot.sim.servo import SimServo, StatusError

DEMO_CALIBRATION = Calibration(
    pan=Joint(id=1, center=2048, min=1138, max=2958),
    tilt=Joint(id=2, center=2048, min=1650, max=2503),
    roll=Joint(id=3, center=2048, min=1820, max=2276),
)
FIRMWARE = 52


class SimPort:
    def __init__(self, servos: Sequence[SimServo], servo_baudrate: int = 57_600) -> None:
        self.servos = list(servos)
        self.baudrate = self.servo_baudrate = servo_baudrate
        self.timeout = ANSWER_WAIT
        self._framing = packets.FRAMINGS[servos[0].family.protocol]
        self._received = bytearray()
        self._replies = bytearray()

    @classmethod
    def like(
        cls,
        calibration: Calibration,
        clock: Callable[[], float] = time.monotonic,
        model: int | None = None,
    ) -> Self:
        """The neck that `calibration` describes, centred."""
        family, joints = calibration.family, calibration.joints.values()
        servos = [SimServo(joint.id, family, joint.center, clock, model) for joint in joints]
        return cls(servos, calibration.baudrate)

    def write(self, data: bytes) -> int:
        self._replies += self.exchange(bytes(data))
        return len(data)

    def read(self, size: int) -> bytes:
        if len(self._replies) < size:
            time.sleep(self.timeout)
        data = bytes(self._replies[:size])
        del self._replies[:size]
        return data

    def reset_input_buffer(self) -> None:
        self._replies.clear()

    def close(self) -> None:
        """The servos stay powered."""

    def exchange(self, data: bytes) -> bytes:
        """Return the servos' replies to `data`."""
        if self.baudrate != self.servo_baudrate:
            return b""
        self._received += data
        replies = b""
        while self._received and (request := self._framing.take(self._received)):
            is_broadcast_ping = request[:2] == (packets.BROADCAST, packets.PING)
            for servo in self.servos:
                servo_id = servo.values["id"]
                if request.servo_id == servo_id or (is_broadcast_ping and servo.family is X):
                    servo.note_packet()
                    answer = self._execute(servo, request)
                    replies += self._framing.status(servo_id, servo.alarms, answer)
        del self._received[: -packets.LONGEST_PACKET]
        return replies

    def _execute(self, servo: SimServo, request: InstructionPacket) -> bytes | StatusError:
        width = self._framing.width
        address = int.from_bytes(request.parameters[:width], "little")
        rest = request.parameters[width:]
        match request.instruction:
            case packets.READ:
                return servo.read(address, int.from_bytes(rest, "little"))
            case packets.WRITE:
                return servo.write(address, rest) or b""
            case packets.PING if servo.family is X:
                return servo.values["model"].to_bytes(2, "little") + bytes([FIRMWARE])
            case packets.PING:
                return b""
            case packets.REBOOT if servo.family is X:
                servo.power_on()
                return b""
        return StatusError.INSTRUCTION

"""The servo bus: named registers over dynamixel-sdk, with every failure a `NeckFault`."""

import errno
import termios
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any, Protocol, cast

import serial
from dynamixel_sdk import COMM_SUCCESS, PacketHandler, PortHandler

from robot.dynamixel.registers import Family
from robot.faults import FaultKind, NeckFault

# The SDK spins until an answer comes. A read that blocks lets it sleep instead.
ANSWER_WAIT = 0.1
TRIES = 3  # A lost or garbled packet is ordinary on a bus beside motors.


class SerialPort(Protocol):
    """The part of pyserial's interface that the bus uses."""

    baudrate: int
    timeout: float

    def read(self, size: int) -> bytes: ...
    def write(self, data: bytes) -> int: ...
    def reset_input_buffer(self) -> None: ...
    def close(self) -> None: ...


def open_serial(device: str) -> SerialPort:
    """Open and lock a port, so that two programs never talk over each other."""
    try:
        port = serial.Serial(device, timeout=ANSWER_WAIT, write_timeout=0.5, exclusive=True)
    except (OSError, termios.error) as error:
        code = getattr(error, "errno", None)
        if code in (errno.EAGAIN, errno.EBUSY):
            message = f"{device} is in use. Stop robotd, or the other program that has it, first."
            raise NeckFault(FaultKind.BUSY, message=message) from None
        message = (
            f"No permission to open {device}. Install scripts/99-robotd.rules and join `dialout`."
            if code == errno.EACCES
            else f"No serial port at {device}. Plug the neck's adapter in, or set neck.port."
        )
        raise NeckFault(FaultKind.UNREACHABLE, message=message) from None
    return cast(SerialPort, port)


class Bus:
    """Reads and writes servo registers, with retries. Not thread-safe."""

    def __init__(self, port: SerialPort, baudrate: int, family: Family) -> None:
        self.family = family
        self.baudrate = baudrate
        self._port = port
        self._packets = PacketHandler(float(family.protocol))
        self._handler = PortHandler("")  # Given an open port, since the SDK's own takes no lock.
        self._handler.ser, self._handler.baudrate = port, baudrate
        self._handler.tx_time_per_byte = 10_000 / baudrate  # Milliseconds.
        with _detect_unplug():
            port.baudrate = baudrate

    def ping(self, servo_id: int) -> int | None:
        """Return the servo's model number, or None if nothing answers."""
        with _detect_unplug():
            try:
                model, result, _ = self._packets.ping(self._handler, servo_id)
            except IndexError:  # The SDK's response to an answer with no model in it.
                return None
        return int(model) if result == COMM_SUCCESS else None

    def broadcast_ping(self) -> dict[int, int]:
        """Return the model number by id of all that answer a broadcast, which AX servos do not."""
        with _detect_unplug():
            answers, _ = self._packets.broadcastPing(self._handler)
        return {servo_id: model for servo_id, (model, _) in (answers or {}).items()}

    def read(self, servo_id: int, name: str, joint: str) -> tuple[int, int]:
        """Return the register's value and the status byte. A fault names `joint`."""
        address, size = self.family.registers[name]
        data, _, status = self._transact(joint, self._packets.readTxRx, servo_id, address, size)
        if len(data) < size:  # The SDK takes any answer, and reads its checksum as the value.
            raise NeckFault(FaultKind.SILENT, joint)
        return int.from_bytes(data, "little", signed=size == 4), status

    def write(self, servo_id: int, name: str, value: int, joint: str) -> None:
        address, size = self.family.registers[name]
        data = list(value.to_bytes(size, "little", signed=size == 4))
        self._transact(joint, self._packets.writeTxRx, servo_id, address, size, data)

    def model(self, servo_id: int, joint: str) -> int:
        return int(self._transact(joint, self._packets.ping, servo_id)[0])

    def reboot(self, servo_id: int, joint: str) -> None:
        self._transact(joint, self._packets.reboot, servo_id)

    def change_id(self, old: int, new: int) -> None:
        address, _ = self.family.registers["id"]
        with _detect_unplug():  # Its answer is ignored: whether the new id answers is what counts.
            self._packets.write1ByteTxRx(self._handler, old, address, new)
        self.model(new, f"id {new}")

    def _transact(self, joint: str, instruction: Callable[..., Any], *arguments: object) -> Any:
        with _detect_unplug():
            self._handler.is_using = False  # The SDK leaves this set after an error in mid-packet.
            for attempt in range(TRIES):
                try:
                    *_, result, status = answer = instruction(self._handler, *arguments)
                except IndexError:  # The SDK's response to an answer that is too short.
                    continue
                refusal = status & self.family.refusal_bits
                if result != COMM_SUCCESS or refusal == self.family.checksum_error:
                    continue
                if attempt:
                    # That may have been the late answer to an earlier try. Wait out this try's
                    # own, or it would be taken for the answer to the next question.
                    self._port.read(256)
                if refusal:
                    raise NeckFault(FaultKind.REFUSED, joint)
                return answer
        raise NeckFault(FaultKind.SILENT, joint)


@contextmanager
def _detect_unplug() -> Iterator[None]:
    try:
        yield
    except (OSError, termios.error) as error:
        message = "The neck's adapter was unplugged. Plug it in again."
        raise NeckFault(FaultKind.UNREACHABLE, message=message) from error

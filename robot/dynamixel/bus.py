"""The servo bus: named registers over dynamixel-sdk, with every failure a `NeckFault`."""

import errno
import termios
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any, Protocol

import serial
from dynamixel_sdk import COMM_SUCCESS, PacketHandler, PortHandler

from robot.dynamixel.registers import Family
from robot.faults import FaultKind, NeckFault

# The SDK spins until an answer comes. A read that blocks lets it sleep instead.
ANSWER_WAIT = 0.1
TRIES = 3  # A lost or garbled packet is ordinary on a bus beside motors.


class Wire(Protocol):
    """What is used of a pyserial port."""

    baudrate: int
    timeout: float

    def read(self, size: int) -> bytes: ...
    def write(self, data: bytes) -> int: ...
    def reset_input_buffer(self) -> None: ...
    def close(self) -> None: ...


def open_serial(device: str) -> Wire:
    """Open and lock a port, so that two programs never talk over each other."""
    try:
        wire: Wire = serial.Serial(device, timeout=ANSWER_WAIT, write_timeout=0.5, exclusive=True)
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
    return wire


class Bus:
    """For one thread at a time."""

    def __init__(self, wire: Wire, baudrate: int, family: Family) -> None:
        self.family = family
        self.baudrate = baudrate
        self._wire = wire
        self._packets = PacketHandler(float(family.protocol))
        self._port = PortHandler("")  # Handed an open wire, since the SDK's own takes no lock.
        self._port.ser, self._port.baudrate = wire, baudrate
        self._port.tx_time_per_byte = 10_000 / baudrate  # Milliseconds.
        with _unplugging():
            wire.baudrate = baudrate

    def ping(self, servo_id: int) -> int | None:
        """Return the servo's model number, or None if nothing answers."""
        with _unplugging():
            try:
                model, result, _ = self._packets.ping(self._port, servo_id)
            except IndexError:  # The SDK's response to an answer with no model in it.
                return None
        return int(model) if result == COMM_SUCCESS else None

    def roll_call(self) -> dict[int, int]:
        """Return the model number by id of all that answer a broadcast, which AX servos do not."""
        with _unplugging():
            answers, _ = self._packets.broadcastPing(self._port)
        return {servo_id: model for servo_id, (model, _) in (answers or {}).items()}

    def read(self, servo_id: int, name: str, who: str) -> tuple[int, int]:
        """Return the register's value and the status byte. A fault names `who`."""
        address, size = self.family.registers[name]
        data, _, status = self._ask(who, self._packets.readTxRx, servo_id, address, size)
        if len(data) < size:  # The SDK takes any answer, and reads its checksum as the value.
            raise NeckFault(FaultKind.SILENT, who)
        return int.from_bytes(data, "little", signed=size == 4), status

    def write(self, servo_id: int, name: str, value: int, who: str) -> None:
        address, size = self.family.registers[name]
        data = list(value.to_bytes(size, "little", signed=size == 4))
        self._ask(who, self._packets.writeTxRx, servo_id, address, size, data)

    def model(self, servo_id: int, who: str) -> int:
        return int(self._ask(who, self._packets.ping, servo_id)[0])

    def reboot(self, servo_id: int, who: str) -> None:
        self._ask(who, self._packets.reboot, servo_id)

    def change_id(self, old: int, new: int) -> None:
        address, _ = self.family.registers["id"]
        with _unplugging():  # Its answer is ignored: whether the new id answers is what counts.
            self._packets.write1ByteTxRx(self._port, old, address, new)
        self.model(new, f"id {new}")

    def _ask(self, who: str, instruction: Callable[..., Any], *arguments: object) -> Any:
        with _unplugging():
            self._port.is_using = False  # The SDK leaves this set if it is cut off in mid-packet.
            for tried in range(TRIES):
                try:
                    *_, result, status = answer = instruction(self._port, *arguments)
                except IndexError:  # The SDK's response to an answer that is too short.
                    continue
                refusal = status & self.family.refusal_bits
                if result != COMM_SUCCESS or refusal == self.family.misheard:
                    continue
                if tried:
                    # That may have been the late answer to an earlier try. Wait out this try's
                    # own, or it would be taken for the answer to the next question.
                    self._wire.read(256)
                if refusal:
                    raise NeckFault(FaultKind.REFUSED, who)
                return answer
        raise NeckFault(FaultKind.SILENT, who)


@contextmanager
def _unplugging() -> Iterator[None]:
    try:
        yield
    except (OSError, termios.error) as error:
        message = "The neck's adapter was unplugged. Plug it in again."
        raise NeckFault(FaultKind.UNREACHABLE, message=message) from error

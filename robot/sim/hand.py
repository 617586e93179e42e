"""A simulated hand on a simulated head, for trying calibration with no servos."""

from collections.abc import Callable

from robot.calibration.file import Calibration
from robot.calibration.wizard import CalibrationStep, Guide
from robot.sim.wire import SimWire


class Hand:
    """A guide that also does each step, on the neck that `body` describes."""

    def __init__(self, guide: Guide, wire: SimWire, body: Calibration) -> None:
        self._guide = guide
        self._servos = {servo.values["id"]: servo for servo in wire.servos}
        self._body = body

    def tell(self, words: str) -> None:
        self._guide.tell(words)

    def show(self, status: str) -> None:
        self._guide.show(status)

    def ask(self, step: CalibrationStep, live: Callable[[], str] | None = None) -> None:
        for name, joint in self._body.joints.items():
            side = (-step.side if joint.inverted else step.side) if name == step.joint else 0
            self._servos[joint.id].position = {-1: joint.min, 0: joint.center, 1: joint.max}[side]
        self._guide.ask(step, live)

"""A simulated hand on a simulated head, for trying calibration with no servos."""

from collections.abc import Callable

from robot.calibration.file import Calibration
from robot.calibration.wizard import CalibrationStep, WizardUi
from robot.sim.port import SimPort


class SimHand:
    """A wizard UI that also performs each step, on the neck that `calibration` describes."""

    def __init__(self, ui: WizardUi, port: SimPort, calibration: Calibration) -> None:
        self.tell, self.show, self._ask = ui.tell, ui.show, ui.ask
        self._servos = {servo.values["id"]: servo for servo in port.servos}
        self._calibration = calibration

    def ask(self, step: CalibrationStep, live: Callable[[], str] | None = None) -> None:
        for name, joint in self._calibration.joints.items():
            side = (-step.side if joint.inverted else step.side) if name == step.joint else 0
            self._servos[joint.id].position = {-1: joint.min, 0: joint.center, 1: joint.max}[side]
        self._ask(step, live)

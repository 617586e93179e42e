import pytest

from robot.dynamixel import ports
from robot.sim.port import SimPort
from tests.robot.rig import X_NECK, Adapter


@pytest.fixture(autouse=True)
def usb(monkeypatch):
    """The USB serial ports that tests see, so that none finds the developer's real neck."""
    plugged_in = []
    monkeypatch.setattr(ports, "comports", lambda: plugged_in)
    return plugged_in


@pytest.fixture
def adapter(tmp_path):
    adapter = Adapter(tmp_path / "ttyUSB0", SimPort.like(X_NECK))
    yield adapter
    adapter.unplug()

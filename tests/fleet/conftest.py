import pytest

from agents.nlu.local import LocalNlu
from tests.mosquitto import running_mosquitto
from tests.tasks.conftest import duffel, postgres  # noqa: F401

_loaded = []


@pytest.fixture
def loaded_once(monkeypatch):
    """Robots share one understander, which is slow to load."""

    def load(*given):
        _loaded[:] = _loaded or [LocalNlu(*given)]
        return _loaded[0]

    monkeypatch.setattr("runtime.app.LocalNlu", load)


@pytest.fixture
def broker():
    with running_mosquitto() as broker:
        yield broker


@pytest.fixture
def secure_broker():
    with running_mosquitto(secure=True) as broker:
        yield broker

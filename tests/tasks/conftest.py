import pytest

from agents.nlu.local import LocalNlu
from conf.settings import Settings
from tests.loopback.duffel import LoopbackDuffel
from tests.postgres import running_postgres
from tests.tasks.booth import Booth


@pytest.fixture
def booth():
    return Booth()


@pytest.fixture
def duffel(monkeypatch):
    with LoopbackDuffel() as duffel:
        for name, value in duffel.variables.items():
            monkeypatch.setenv(name, value)
        yield duffel
    assert not duffel.violations


@pytest.fixture(scope="session")
def postgres():
    with running_postgres() as server:
        yield server


@pytest.fixture(scope="session")
def understander(tmp_path_factory):
    return LocalNlu(Settings(data_dir=tmp_path_factory.mktemp("understander")))


@pytest.fixture
def loaded_once(understander, monkeypatch):
    """Robots share one understander, which keeps nothing and is slow to load."""
    monkeypatch.setattr("runtime.app.LocalNlu", lambda *_: understander)

import pytest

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

import pytest

from tests.mosquitto import running_mosquitto
from tests.tasks.conftest import duffel, postgres  # noqa: F401


@pytest.fixture
def broker():
    with running_mosquitto() as broker:
        yield broker


@pytest.fixture
def secure_broker():
    with running_mosquitto(secure=True) as broker:
        yield broker

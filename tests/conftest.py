import os

import pytest
from hypothesis import HealthCheck, settings

import conf  # noqa: F401  (switches telemetry off before any test imports a library)

settings.register_profile(
    "seeded",
    derandomize=True,
    deadline=None,
    database=None,
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("seeded")

# A developer's own keys and settings must never send a test to the cloud or to real servos.
for name in list(os.environ):
    if name.startswith(("ROBOTD_", "DASHSCOPE_", "OPENAI_", "AZURE_OPENAI_", "DUFFEL_")):
        del os.environ[name]


@pytest.fixture(scope="session")
def store():
    """The user's model store, so that models download once."""
    from conf.models import ModelStore

    return ModelStore()


@pytest.fixture(scope="session")
def judge(store):
    """With the fit models built, which a robot that is given a memory does not wait for."""
    from agents.fit.judge import FitJudge

    judge = FitJudge(store)
    judge.prepare()
    assert judge.fault is None
    return judge


@pytest.fixture
def cloud():
    from tests.loopback.dashscope import LoopbackDashScope

    with LoopbackDashScope() as cloud:
        yield cloud
    assert not cloud.violations


@pytest.fixture
def model():
    from tests.loopback.openai import LoopbackOpenAI

    with LoopbackOpenAI() as model:
        yield model

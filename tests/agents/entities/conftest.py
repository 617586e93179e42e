import pytest

from agents.nlu.entities import warm_up


@pytest.fixture(scope="package", autouse=True)
def lexicon(store):
    warm_up(store)

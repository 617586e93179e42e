import pytest

from common.checksums import MANIFEST
from common.errors import PassingError, ServiceError
from common.language import LANGS
from common.model_store import ModelStore
from common.retry import Retry
from conf.phrases import phrasebook
from scripts.settings_page import PAGE, page


def failing(*errors):
    """A step that raises each of `errors` in turn, and then works."""

    async def step():
        step.calls += 1
        if step.calls <= len(errors):
            raise errors[step.calls - 1]
        return "done"

    step.calls = 0
    return step


async def test_a_passing_fault_is_retried_three_times_and_no_more():
    retry = Retry(first_wait=0)
    assert await retry.call(failing(*[PassingError()] * 3)) == "done"
    with pytest.raises(PassingError):
        await retry.call(step := failing(*[PassingError()] * 4))
    assert step.calls == 4


async def test_a_lasting_fault_is_not_retried():
    with pytest.raises(ServiceError):
        await Retry(first_wait=0).call(step := failing(ServiceError()))
    assert step.calls == 1


async def test_a_stream_is_retried_only_until_its_first_item():
    connect, items = failing(PassingError()), []

    async def stream():
        yield await connect()
        raise PassingError

    with pytest.raises(PassingError):
        async for item in Retry(first_wait=0).stream(stream):
            items.append(item)
    assert (items, connect.calls) == (["done"], 2)


def test_a_model_in_the_owners_folder_is_not_downloaded(tmp_path):
    (weights := tmp_path / "maker/model/weights").parent.mkdir(parents=True)
    weights.touch()
    assert ModelStore(folder=tmp_path).fetch("maker/model", "weights") == weights


def test_a_build_that_was_cut_off_is_done_again_from_nothing(tmp_path):
    def cut_off(folder):
        (folder / "half").touch()
        raise KeyboardInterrupt

    store = ModelStore(cache=tmp_path)
    with pytest.raises(KeyboardInterrupt):
        store.built("model", cut_off)
    store.built("model", lambda folder: (folder / "whole").touch())
    assert {path.name for path in store.built("model", cut_off).iterdir()} == {"whole", MANIFEST}


def test_every_phrase_is_in_every_language():
    assert [key for key, wordings in phrasebook().items() if set(wordings) != set(LANGS)] == []


def test_the_settings_page_is_up_to_date():
    assert PAGE.read_text(encoding="utf-8") == page(), "Run scripts/settings_page.py."

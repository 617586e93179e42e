import os

import pytest
from filelock import FileLock

from common.checksums import MANIFEST
from common.errors import RobotdError
from common.model_store import ModelStore


@pytest.fixture
def store(tmp_path, monkeypatch):
    (tmp_path / "maker.py").write_text("import sys; open(sys.argv[1] + '/made', 'w').close()")
    (tmp_path / "breaker.py").write_text("raise OSError('disk full')")
    monkeypatch.setenv("PYTHONPATH", str(tmp_path))
    return ModelStore(cache=tmp_path / "cache")


def folders(store):
    return {path.name for path in (store.cache / "built").iterdir() if path.is_dir()}


def test_an_edition_is_built_once(store):
    store.built_by("maker", "toy", "1")
    assert (store.built_by("breaker", "toy", "1") / "made").exists()


def test_only_the_last_two_editions_of_a_name_are_kept(store):
    store.built_by("maker", "toy-box", "1")
    for edition in range(4):
        os.utime(store.built_by("maker", "toy", str(edition)), (edition, edition))
    assert folders(store) == {"toy-box-1", "toy-2", "toy-3"}
    assert not (store.cache / "built" / "toy-0.lock").exists()


def test_a_failed_build_names_its_cause_and_the_next_clears_it_away(store):
    with pytest.raises(RobotdError, match=r"toy model \(OSError: disk full\)"):
        store.built_by("breaker", "toy", "1")
    store.built_by("maker", "toy", "2")
    assert folders(store) == {"toy-2"}


def test_a_build_in_progress_is_left_alone(store):
    (store.cache / "built" / "toy-1.partial").mkdir(parents=True)
    with FileLock(store.cache / "built" / "toy-1.lock"):
        store.built_by("maker", "toy", "2")
    assert folders(store) == {"toy-1.partial", "toy-2"}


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

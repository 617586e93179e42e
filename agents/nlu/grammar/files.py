"""Reads the grammar files, and joins what the languages have under one name."""

from collections.abc import Mapping
from functools import cache
from pathlib import Path
from typing import Any

import yaml

from agents.nlu.grammar.template import Templates
from common.language import LANGS


def names_in(section: str) -> list[str]:
    """The entries of `commands` or `phrases`, in the order of the English file."""
    return list(dict.fromkeys(name for file in _files() for name in file[section]))


@cache
def templates(section: str, name: str, key: str) -> Templates:
    """One list of an entry, in every language. An entry that is only a list is its `say`."""
    found = []
    for file in _files():
        entry = file[section].get(name, {})
        lists = {"say": entry} if isinstance(entry, list) else entry
        found += [(template, file["rules"]) for template in lists.get(key, ())]
    return Templates(found)


@cache
def _files() -> list[Mapping[str, Any]]:
    paths = (Path(__file__).with_name(f"{lang}.yaml") for lang in LANGS)
    return [yaml.load(path.read_bytes(), yaml.CBaseLoader) for path in paths]  # `no` stays text.

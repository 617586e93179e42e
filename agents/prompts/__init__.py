"""The agents' prompts, one Markdown file each, with `{placeholders}`."""

import json
from functools import cache
from importlib.resources import files

import yaml

from dialog_state.types.history import Exchange


def prompt(name: str, /, **values: object) -> str:
    return _read(f"{name}.md").format_map(values)


def examples(name: str) -> list[Exchange]:
    return [Exchange(*turn) for turn in yaml.safe_load(_read(f"{name}.yaml"))]


def situation(**known: object) -> str:
    """Word what is known as one line of JSON, so that no value can pass for an instruction."""
    return json.dumps({key: value for key, value in known.items() if value}, ensure_ascii=False)


@cache
def _read(filename: str) -> str:
    return (files(__name__) / filename).read_text(encoding="utf-8").strip()

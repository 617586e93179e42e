"""Reads the agents' own examples, in data/. They are written as the intent library's are."""

from collections.abc import Collection
from pathlib import Path

from agents.tasks.nodes import read_fields
from agents.tasks.templates import sentences

_DATA = Path(__file__).with_name("data")


def read_examples(name: str, *labels: str) -> dict[str, list[str]]:
    fields = read_fields(_DATA / f"{name}.yaml", ("words", *labels))
    lists = fields["words"].pairs() if "words" in fields else []
    words = {key.text(): sentences(value, {}) for key, value in lists}
    return {label: sentences(fields[label], words) for label in labels}


def read_labelled(folder: str, labels: Collection[str]) -> list[tuple[str, str]]:
    """Every sentence of a folder's files, with its label. These files hold no templates."""
    return [
        (example.text(), label)
        for path in sorted((_DATA / folder).glob("*.yaml"))
        for label, examples in read_fields(path, labels).items()
        for example in examples.items()
    ]

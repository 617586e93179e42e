"""Reads the files in data/ whose sections map names to lists of annotated templates."""

from collections.abc import Mapping, Sequence
from pathlib import Path

from agents.tasks.nodes import read_fields

Templates = Mapping[str, Sequence[str]]


def read_templates(name: str, *sections: str) -> dict[str, Templates]:
    fields = read_fields(Path(__file__).parents[1] / "data" / f"{name}.yaml", sections)
    return {
        section: {key.text(): [each.text() for each in at.items()] for key, at in node.pairs()}
        for section, node in fields.items()
    }

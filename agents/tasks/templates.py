"""Expands example templates, such as `(book|get) a [cheap] flight to <city>`."""

import re
from collections.abc import Mapping, Sequence
from random import Random

from agents.tasks.nodes import Node

WordLists = Mapping[str, Sequence[str]]

_GROUP = re.compile(r"(\([^()\[\]]*\)|\[[^()\[\]]*\])")
_LIST = re.compile(r"<(\w+)>")


def sentences(examples: Node, words: WordLists) -> list[str]:
    """Expand a YAML list of example templates."""
    expanded = []
    for example in examples.items():
        try:
            expanded += expand(example.text(), words)
        except ValueError as error:
            example.refuse(str(error))
    return expanded


def expand(template: str, words: WordLists) -> list[str]:
    """Give a few sentences, always the same, that between them use every choice.

    Every combination would let one template outweigh a hundred plain examples.
    """
    parts = _GROUP.split(template)
    if re.search(r"[()\[\]|]", "".join(parts[::2])):
        raise ValueError("Brackets must pair up and not nest, and `|` belongs inside them.")
    if unknown := set(_LIST.findall(template)) - words.keys():
        raise ValueError(f"Unknown word list <{min(unknown)}>. Define it under `words`.")
    random = Random(template)
    choices = [_choices(part) if index % 2 else [part] for index, part in enumerate(parts)]
    shuffled = [random.sample(options, len(options)) for options in choices]
    drawn = (
        "".join(
            options[row] if row < len(options) else random.choice(options) for options in shuffled
        )
        for row in range(max(map(len, shuffled)) + (len(shuffled) > 3))
    )
    filled = (_LIST.sub(lambda name: random.choice(words[name[1]]), text) for text in drawn)
    return list(dict.fromkeys(" ".join(text.split()) for text in filled if text.strip()))


def _choices(group: str) -> list[str]:
    return group[1:-1].split("|") + ([""] if group.startswith("[") else [])

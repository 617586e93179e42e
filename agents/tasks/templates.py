"""Expands example templates, such as `(book|get) a [cheap] flight to {destination} <day>`.

`{slot}` stands for a value of that slot, and `{slot:some words}` gives the value's words.
`{-slot}` is a value that is denied or replaced, and `{~slot}` is one that is only mentioned.
"""

import re
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from functools import lru_cache, partial
from random import Random

from agents.tasks.nodes import Node
from common.language import Lang, language_of
from dialog_state.types.intents import Slot

WordLists = Mapping[str, Sequence[str]]
Samples = Callable[[str, Lang], Sequence[str]]  # The words that may stand for a placeholder.

DENIED, ASIDE = "-", "~"

_GROUP = re.compile(r"(\([^()\[\]]*\)|\[[^()\[\]]*\])")
_LIST = re.compile(r"<(\w+)>")
_PLACEHOLDER = re.compile(r"\{([-~]?)(\w+)(?::([^{}]+))?\}")


@dataclass(frozen=True)
class Placeholder:
    name: str
    start: int
    end: int
    mark: str = ""  # `DENIED`, `ASIDE` or nothing.


@dataclass(frozen=True)
class DrawnExample:
    text: str
    values: tuple[Placeholder, ...] = ()


def sentences(examples: Node, words: WordLists) -> list[str]:
    """Expand a YAML list of example templates that have no slots."""
    return [sentence.text for sentence in examples_of(examples, words, ())]


def examples_of(examples: Node, words: WordLists, slots: Sequence[Slot]) -> list[DrawnExample]:
    """Expand a YAML list of example templates, with sample values for these slots."""
    samples, expanded = sampler(slots, words), []
    for example in examples.items():
        try:
            texts = expand(example.text(), words)
            expanded += [
                _filled(t, samples, Random(t)) if "{" in t else DrawnExample(t) for t in texts
            ]
        except ValueError as error:
            example.refuse(str(error))
    return expanded


def expand(template: str, words: WordLists) -> list[str]:
    """Give a few sentences, always the same, that between them use every choice.

    Every combination would let one template outweigh a hundred plain examples.
    """
    if unknown := set(_LIST.findall(template)) - words.keys():
        raise ValueError(f"Unknown word list <{min(unknown)}>. Define it under `words`.")
    random = Random(template)
    shuffled = [random.sample(options, len(options)) for options in _parts(template)]
    drawn = (
        "".join(
            options[row] if row < len(options) else random.choice(options) for options in shuffled
        )
        for row in range(max(map(len, shuffled)) + (len(shuffled) > 3))
    )
    return list(dict.fromkeys(_listed(text, words, random) for text in drawn if text.strip()))


def draw(template: str, words: WordLists, samples: Samples, random: Random) -> DrawnExample:
    """Give one sentence of a template, at random."""
    text = "".join(map(random.choice, _parts(template)))
    return _filled(_listed(text, words, random), samples, random)


def sampler(slots: Sequence[Slot], words: WordLists) -> Samples:
    """A slot's samples are its choices, or the word list `sample_KIND_LANGUAGE`."""
    return partial(_samples, {slot.name: slot for slot in slots}, words)


def _samples(slots: Mapping[str, Slot], words: WordLists, name: str, lang: Lang) -> Sequence[str]:
    if not (slot := slots.get(name)):
        raise ValueError(f"Unknown slot {{{name}}}. Declare it under `slots`, or drop the braces.")
    if slot.choices:
        named = [word for each in slot.choices for word in slot.synonyms.get(each) or [each]]
        return [word for word in named if word.isascii() == (lang == "en")] or named
    return words.get(f"sample_{slot.kind}_{lang}") or words.get(f"sample_{slot.kind}_en", ())


@lru_cache(maxsize=256)
def _parts(template: str) -> tuple[list[str], ...]:
    """The choices for each stretch of a template."""
    parts = _GROUP.split(template)
    if set("()[]|") & set("".join(parts[::2])):
        raise ValueError("Brackets must pair up and not nest, and `|` belongs inside them.")
    return tuple(
        part[1:-1].split("|") + [""] * part.startswith("[") if index % 2 else [part]
        for index, part in enumerate(parts)
    )


def _listed(text: str, words: WordLists, random: Random) -> str:
    return " ".join(_LIST.sub(lambda name: random.choice(words[name[1]]), text).split())


def _filled(template: str, samples: Samples, random: Random) -> DrawnExample:
    text, *rest = _PLACEHOLDER.split(template)
    lang, values = language_of(_PLACEHOLDER.sub(r" \3 ", template)), []
    for mark, name, own, following in zip(*(rest[at::4] for at in range(4)), strict=True):
        listed = samples(name, lang)
        if not (own or listed):
            raise ValueError(f"There are no samples for {{{name}}}. Write {{{name}:some words}}.")
        value = own or random.choice(listed)
        values.append(Placeholder(name, len(text), len(text) + len(value), mark))
        text += value + following
    return DrawnExample(text, tuple(values))

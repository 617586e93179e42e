"""Draws the taggers' examples from the templates in `agents/data/spans`."""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, replace
from itertools import accumulate, cycle, islice
from pathlib import Path
from random import Random
from string import ascii_lowercase
from typing import Any

import yaml

from agents.nlu.entities.tagger import samples
from agents.nlu.entities.tagger.features import Situation
from agents.nlu.entities.utterance import normalised
from agents.nlu.tagging.templates import Annotated, Fillers, Span, expand

DATA = Path(__file__).parents[3] / "data"
_TYPOS = 0.012  # For each letter, so that a word in no list is not always a name.
_SHORT = 20  # Characters. A typo in less leaves nothing to go by.
_HELD = {"none": 0, "review": 0.8}  # How often the form has a name.
_LABEL = "label"  # Marks where a template names a slot, which is a feature and not a tag.


@dataclass(frozen=True)
class Drawn:
    text: str
    spans: list[Span]
    situation: Situation
    reply: str  # What kind of reply it is, if it is one.
    template: str


def name_sentences() -> Iterator[Drawn]:
    """Sentences with and without names and places."""
    files = {lang: _read(f"spans/{lang}") for lang in ("en", "zh", "ja")}
    zh = files["zh"]
    sources = {
        "en": samples.english(files["en"]["short_names"]),
        "zh": samples.chinese(zh["characters"], zh["compound_surnames"]),
        "ja": samples.japanese(),
    }
    for lang, file in files.items():
        chat = [str(line) for lines in _read(f"topics/{lang}").values() for line in lines]
        yield from _drawn(file, sources[lang], {"chat": _unnamed(chat)})


def text_sentences() -> Iterator[Drawn]:
    """Replies to the question for a free-text slot, and corrections of one."""
    return _drawn(_read("spans/text"), lambda _: {}, {})


def _read(name: str) -> Any:
    return yaml.load((DATA / f"{name}.yaml").read_bytes(), yaml.CSafeLoader)


def _unnamed(lines: list[str]) -> Callable[[Random], str]:
    """Draws small talk, but none with a capital that may be an unmarked name or place."""
    plain = [line for line in lines if not any(map(str.isupper, line[1:].replace("I", "")))]
    return lambda random: random.choice(plain)


def _drawn(
    file: Mapping[str, Any], source: Callable[[Random], samples.Draws], extra: Fillers
) -> Iterator[Drawn]:
    written = {name: [template] for name, template in file["fillers"].items()}
    for section in file["sections"]:
        templates = section["templates"].splitlines()
        for turn, template in enumerate(islice(cycle(templates), section["draws"])):
            random = Random(f"{turn} {template}")  # An edit leaves the other lines' draws alone.
            draws = source(random)
            sentence = expand(template, {**written, **draws, **extra}, random)
            asked = random.choice(section["asked"])
            has_names = section.get("held") or random.random() < _HELD.get(asked, 0.2)
            held = (draws["held"](random),) if has_names and "held" in draws else ()
            styled = _restyled(sentence, random)
            labels = tuple((s.start, s.end) for s in styled.spans if s.label == _LABEL)
            situation = Situation(asked, held, labels)
            spans = [span for span in styled.spans if span.label != _LABEL]
            yield Drawn(styled.text, spans, situation, section.get("reply", ""), template)


def _restyled(sentence: Annotated, random: Random) -> Annotated:
    """As it is typed with care, or as a recogniser or a hurried typist writes it."""
    pieces = [normalised(character) or " " for character in sentence.text]
    if random.random() < 0.5:
        pieces[:1] = [piece.upper() if random.random() < 0.6 else piece for piece in pieces[:1]]
    else:
        recase = str.lower if random.random() < 0.95 else str.upper
        dropped = ",.?!:" if random.random() < 0.65 else ""
        pieces = ["" if piece in dropped else recase(piece) for piece in pieces]
    for at, piece in enumerate(pieces if len(pieces) > _SHORT else ()):
        if (
            random.random() < _TYPOS
            and (piece.islower() or piece == "'")
            and not sentence.label_at(at)
        ):
            pieces[at] = random.choice(["", "", piece * 2, random.choice(ascii_lowercase)])
    moved = [0, *accumulate(map(len, pieces))]
    spans = (replace(span, start=moved[span.start], end=moved[span.end]) for span in sentence.spans)
    return Annotated("".join(pieces), tuple(spans))

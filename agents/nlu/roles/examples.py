"""Draws labelled sentences: from the templates in agents/data/roles, and from a task's own."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cache
from hashlib import sha256
from pathlib import Path
from random import Random

import yaml

from agents.nlu.entities.utterance import normalised
from agents.nlu.roles.types import Candidate, Mood, Role, Sort, sort_of
from agents.nlu.tagging.templates import Fillers, Span, expand
from agents.tasks import templates
from agents.tasks.templates import ASIDE, DENIED, WordLists
from common.language import Lang
from dialog_state.types.intents import Slot

_DATA = Path(__file__).parents[2] / "data" / "roles"
_WORDS = Path(templates.__file__).with_name("conversation") / "words.yaml"
_LANGS: dict[Lang, int] = {"en": 24, "zh": 13, "ja": 1}  # The share of each in what is drawn.
_SETTINGS = {"anywhere": 20, "awaited": 2, "unawaited": 1}
_SAMPLES = {  # The word lists behind each filler.
    "a_place": ["place"],
    "a_date": ["date"],
    "a_time": ["time", "time_range"],
    "a_number": ["number"],
    "a_party": ["party", "children"],
    "a_money": ["money"],
    "a_name": ["name"],
}
_UNPUNCTUATED = 0.3  # As a recogniser may give them.
_DOUBTFUL = 0.15
_MISSPELT = 0.05
_UNSOUGHT = 0.08  # A task with no slot of some sort sees those values as plain words.
_MARKS = {DENIED: Role.DENIED, ASIDE: Role.ASIDE}


@dataclass(frozen=True)
class LabelledText:
    text: str
    candidates: Sequence[Candidate]
    labels: Sequence[str | Role]  # For each candidate. A task's may be the name of a slot.
    mood: Mood = Mood.STATEMENT


@cache
def generic_digest() -> str:
    files = b"".join(path.read_bytes() for path in sorted(_DATA.glob("*.yaml")))
    samples = _WORDS.read_bytes().partition(b"sample_")[2]
    return sha256(files + samples).hexdigest()


def generic_texts(count: int) -> Iterator[LabelledText]:
    """Always the same ones."""
    random, fillers = Random(count), {lang: _fillers(lang) for lang in _LANGS}
    for lang in random.choices(list(_LANGS), list(_LANGS.values()), k=count):
        (setting,) = random.choices(list(_SETTINGS), list(_SETTINGS.values()))
        drawn = expand(f"{{{setting}}}", fillers[lang], random)
        unsought = random.choice(list(Sort)) if random.random() < _UNSOUGHT else None
        awaited = {"awaited": list(Sort), "unawaited": []}.get(setting, random.sample([*Sort], 4))
        text, candidates, labels, moods = drawn.text, [], [], {Mood.STATEMENT}
        for span in drawn.spans:
            role, _, sort = span.label.partition(".")
            if not sort:
                moods.add(Mood(role))
            elif sort != unsought:
                candidate = Candidate(span.start, span.end, Sort(sort), sort in awaited)
                text, candidate = _varied(text, span, candidate, random)
                candidates.append(candidate)
                labels.append(Role(role))
        yield LabelledText(_heard(text, random), candidates, labels, max(moods, key=[*Mood].index))


def task_texts(
    own: Sequence[str], words: WordLists, slots: Sequence[Slot], count: int
) -> Iterator[LabelledText]:
    random, samples = Random(0), templates.sampler(slots, words)
    sorts = {slot.name: sort_of(slot.kind) for slot in slots}
    for index in range(count):
        drawn = templates.draw(own[index % len(own)], words, samples, random)
        yield LabelledText(
            _heard(drawn.text, random),
            [Candidate(value.start, value.end, sorts[value.name]) for value in drawn.values],
            [_MARKS.get(value.mark, value.name) for value in drawn.values],
        )


def _varied(text: str, span: Span, candidate: Candidate, random: Random) -> tuple[str, Candidate]:
    """Make some places doubtful, and leave "the" out of some dates, as the parsers do."""
    words = text[span.start : span.end]
    if candidate.sort is Sort.PLACE and random.random() < _DOUBTFUL:
        words = words.lower() if random.random() < 0.3 else words
        candidate = replace(candidate, sort=Sort.DOUBTFUL)
    elif words.startswith("the ") and random.random() < 0.3:
        candidate = replace(candidate, start=span.start + len("the "))
    return text[: span.start] + words + text[span.end :], candidate


def _heard(text: str, random: Random) -> str:
    """As `Utterance.original` would have it, with every character at its index."""
    text = "".join(each if each.isascii() else normalised(each)[:1] or " " for each in text)
    text = " ".join(_misspelt(word, random) for word in text.split(" "))
    is_bare = random.random() < _UNPUNCTUATED
    return text.translate(str.maketrans(",.!?;", "     ")) if is_bare else text


def _misspelt(word: str, random: Random) -> str:
    """Now and then, so that a word which no template has does not upset the model."""
    if len(word) < 3 or not word.isascii() or random.random() > _MISSPELT:
        return word
    at = random.randrange(1, len(word))
    return word[:at] + random.choice("qxz") + word[at + 1 :]


def _fillers(lang: Lang) -> Fillers:
    lines = yaml.load((_DATA / f"{lang}.yaml").read_bytes(), yaml.CBaseLoader)
    words = yaml.load(_WORDS.read_bytes(), yaml.CBaseLoader)["words"]
    samples = {
        filler: [word for kind in kinds for word in words.get(f"sample_{kind}_{lang}", ["2"])]
        for filler, kinds in _SAMPLES.items()
    }
    return samples | {name: [*_weighted(text.splitlines())] for name, text in lines.items()}


def _weighted(lines: Sequence[str]) -> Iterator[str]:
    for line in lines:
        times, _, template = line.partition("* ")
        yield from [template] * int(times) if times.isdigit() else [line]

"""Finds the stretches of an utterance that its reading does not account for.

A tagger marks each word as filler, as part of a value, or as part of a wish. A value is explained
only by an entity. A wish is also explained by the task's own examples: "a hotel" is left over in a
flight booking, and not in a hotel booking.
"""

from collections.abc import Collection, Iterable, Iterator, Sequence
from functools import cache, partial
from itertools import groupby, pairwise
from random import Random

from agents.nlu.retrieval.encoder import Encoder
from agents.nlu.tagging.model import FeatureClassifier, LabelledObservation, Observation
from agents.nlu.tagging.templates import expand
from agents.nlu.tagging.words import Words, word_spans
from agents.nlu.template_files import Templates, read_templates
from agents.tasks.library import Library
from common.model_store import ModelStore
from common.text import fold

_REVISION = 1  # Raise when the features or the drawing of examples change.
_FILLER, _VALUE, _WISH = "filler", "value", "wish"
_UTTERANCES = {"en": 1500, "zh": 600, "ja": 60}  # Drawn to fit on.
_CONTENT = 0.85  # The probability of being no filler at which a word is reported.
_BESIDE = 0.5  # That at which it is quoted along with such a word.
_LONGEST = 8  # Words in a stretch, which is read aloud.
_ORDINAL_ENDINGS = {"st", "nd", "rd", "th"}
_DENIAL = 2  # Words before a value that is taken back: the "not from" of "not from Boston".
_MOST = 3  # Stretches.


class Coverage:
    def __init__(self, library: Library, encoder: Encoder, store: ModelStore) -> None:
        sections = read_templates("coverage", "links", "fillers", "utterances")
        fillers, utterances = sections["fillers"], sections["utterances"]
        self._links = {word for words in sections["links"].values() for word in words}
        self._encoder = encoder
        self._tagger = FeatureClassifier.fitted(
            "coverage",
            (_REVISION, fillers, utterances),
            store,
            lambda: _examples(utterances, fillers, encoder),
            hidden=48,
        )
        self._vocabulary = cache(partial(_vocabulary, library))

    def unexplained(
        self,
        text: str,
        tasks: Iterable[str],
        explained: Collection[str] = (),
        replaced: Iterable[str] = (),
        left_out: Iterable[str] = (),
        asking: Collection[tuple[int, int]] = (),
    ) -> tuple[str, ...]:
        """Exact substrings of `text`.

        `explained`, `replaced` and `left_out` are the words of values that were used, taken back
        and passed over. `asking` are the spans of questions, whose values are only asked about.
        """
        words = Words.of(text, self._encoder)
        columns = self._tagger.probabilities(_observations(words)).T
        odds = dict(zip(self._tagger.labels, columns, strict=True))
        content, is_value = 1 - odds[_FILLER], odds[_VALUE] > odds[_WISH]
        dropped = _places(words, left_out)
        content[dropped], is_value[dropped] = 1, True
        content[_places(words, explained)] = 0
        for at in _places(words, replaced):
            content[max(at - _DENIAL, 0) : at + 1] = 0
        for start, end in asking:
            content[[at for at in words.within(start, end) if is_value[at]]] = 0
        known = frozenset[str]().union(*(self._vocabulary(task, bool(asking)) for task in tasks))

        def is_unexplained(at: int) -> bool:
            word = words.texts[at]
            if content[at] < _CONTENT or word in self._links or not word[0].isalnum():
                return False
            around = [word] if word.isascii() else words.texts[max(at - 1, 0) : at + 2]
            return is_value[at] or not any(word in term for term in known & _terms(around))

        stretches = []
        for is_content, group in groupby(range(len(words)), lambda at: content[at] >= _BESIDE):
            if is_content and any(map(is_unexplained, run := [*group])):
                stretches.append(self._quoted(words, run))
        # One Chinese character is no word to quote, and the 下周 before 下周三 adds nothing.
        telling = (each for each in stretches if each.isascii() or len(each) > 1)
        new = (each for each in telling if each.isascii() or each not in " ".join(explained))
        return tuple(dict.fromkeys(new))[:_MOST]

    def _quoted(self, words: Words, run: Sequence[int]) -> str:
        spoken = [at for at in run if words.texts[at][0].isalnum()][:_LONGEST]
        while len(spoken) > 1 and words.texts[spoken[-1]] in self._links - _ORDINAL_ENDINGS:
            spoken.pop()
        return words.text[words.spans[spoken[0]][0] : words.spans[spoken[-1]][1]]


def _vocabulary(library: Library, task: str, with_questions: bool) -> set[str]:
    """The terms in a task's examples and in its own wording, but not those of sample values."""
    intent = library.intents[task]
    texts = [name.replace("_", " ") for name in (task, *(slot.name for slot in intent.slots))]
    texts += [wording for slot in intent.slots for wording in slot.question.values()]
    for example in (*library.examples, *library.answers):
        if example.label == task:
            edges = [0, *(at for v in example.values for at in (v.start, v.end)), len(example.text)]
            texts += [example.text[a:b] for a, b in zip(edges[::2], edges[1::2], strict=True)]
    if with_questions:
        texts += [text for asked in library.questions.get(task, {}).values() for text in asked]
    return {term for text in texts for term in _terms(_split(text))}


def _terms(words: Sequence[str]) -> set[str]:
    """Words with no plural ending. One Chinese character says too little, so they go in pairs."""
    pairs = {a + b for a, b in pairwise(words) if not (a.isascii() or b.isascii())}
    return pairs | {form for w in words if w.isascii() for form in (w, f"{w}s", w.rstrip("s"))}


def _split(text: str) -> list[str]:
    return [fold(text[start:end]) for start, end in word_spans(text)]


def _places(words: Words, phrases: Iterable[str]) -> list[int]:
    """The index of each word that is part of one of these phrases."""
    return [
        at
        for phrase in map(_split, set(phrases))
        for start in range(len(words))
        if words.texts[start : start + len(phrase)] == phrase
        for at in range(start, start + len(phrase))
    ]


def _examples(
    utterances: Templates, fillers: Templates, encoder: Encoder
) -> Iterator[LabelledObservation]:
    random = Random(0)
    for lang, count in _UTTERANCES.items():
        for _ in range(count):
            drawn = expand(random.choice(utterances[lang]), fillers, random)
            words = Words.of(drawn.text, encoder)
            for (start, _), observation in zip(words.spans, _observations(words), strict=True):
                yield LabelledObservation(observation, drawn.label_at(start) or _FILLER, drawn.text)


def _observations(words: Words) -> list[Observation]:
    padded = ["^", "^", *("0" if word.isdigit() else word for word in words.texts), "$", "$"]
    runs = ((2, 3), (1, 2), (3, 4), (0, 1), (1, 3), (2, 4), (0, 2))
    return [
        Observation(state, [f"{a} {' '.join(padded[at + a : at + b])}" for a, b in runs])
        for at, state in enumerate(words.states)
    ]

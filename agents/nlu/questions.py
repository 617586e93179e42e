"""Finds questions about an offer or an order, learned from each task's `questions`."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import pairwise
from pathlib import Path

from agents.nlu.keywords import is_question
from agents.nlu.retrieval.classifier import Classifier, Kernel
from agents.nlu.retrieval.encoder import Encoder
from agents.nlu.retrieval.index import Query
from agents.nlu.retrieval.text import plain
from agents.nlu.tagging.words import word_spans
from agents.tasks.library import Library
from agents.tasks.nodes import read_fields
from agents.tasks.templates import sentences
from common.model_store import ModelStore
from common.text import fold

_DATA = Path(__file__).parents[1] / "data" / "questions.yaml"
_KERNEL = Kernel("questions", upper_layers=False, sharpness=3.0, wording=1.5, ridge=0.1)
_OTHER = "(other)"
_ENOUGH = 0.42  # The score of all the questions in a clause together.
_ENOUGH_AS_STATEMENT = 0.7  # "I just want the price" asks, and "I prefer Delta" does not.
_ALSO = 0.65  # The share of the best score at which a clause asks a second question.
_CLEAR = 0.5
_MOST_CLAUSES = 12  # Each may cost a run of the encoder.
_STOPS = frozenset(",.;!?。、")


@dataclass(frozen=True)
class AskingClause:
    start: int
    end: int
    questions: tuple[str, ...]
    is_clear: bool


class QuestionFinder:
    def __init__(self, library: Library, encoder: Encoder, store: ModelStore) -> None:
        fields = read_fields(_DATA, ("words", "openers", "joiners", "other"))
        self._openers = {tuple(each.text().split()) for each in fields["openers"].items()}
        self._joiners = {each.text() for each in fields["joiners"].items()}
        lists = {name.text(): sentences(words, {}) for name, words in fields["words"].pairs()}
        others = sentences(fields["other"], lists)
        self._encoder = encoder
        self._classifiers: dict[str, Classifier] = {}
        shared: dict[tuple[tuple[str, str], ...], Classifier] = {}  # Tasks inherit questions.
        for task, questions in library.questions.items():
            # A deployer's requests are the near misses of their questions.
            requests = [e.text for e in library.examples if e.label == task and not e.built_in]
            requests = [] if library.intents[task].built_in else requests
            examples = (
                *((text, name) for name, texts in questions.items() for text in texts),
                *((text, _OTHER) for text in (*others, *requests)),
            )
            if examples not in shared:
                shared[examples] = Classifier(
                    examples, encoder, store, kernel=_KERNEL, constant=others
                )
            self._classifiers[task] = shared[examples]

    def find(self, text: str, task: str) -> list[AskingClause]:
        """The clauses that ask one or more of this task's questions, in order."""
        if not (classifier := self._classifiers.get(task)):
            return []
        found = []
        for start, end in [*self._clauses(text)][-_MOST_CLAUSES:]:
            scores = classifier.scores(Query.of(text[start:end], self._encoder))
            other = scores.pop(_OTHER)
            words, best = text[start:end], max(scores.values())
            names = [name for name, score in scores.items() if score >= _ALSO * best]
            enough = _ENOUGH if is_question(words) else _ENOUGH_AS_STATEMENT
            if best > other and sum(scores[name] for name in names) >= enough:
                found.append(AskingClause(start, end, tuple(names), best >= _CLEAR))
        return found

    def _clauses(self, text: str) -> Iterator[tuple[int, int]]:
        spans = word_spans(text)
        words = [fold(text[start:end]) for start, end in spans]
        cuts = [0]
        for at in range(1, len(words)):
            opens = not self._openers.isdisjoint([(words[at],), tuple(words[at : at + 2])])
            is_new = opens and words[at - 1] not in self._joiners
            if is_new or (words[at - 1] in _STOPS and words[at] not in _STOPS):
                # The "and" of "and when does it land" belongs to what follows.
                cuts.append(spans[at - (words[at - 1] == "and")][0])
        for start, end in pairwise([*cuts, len(text)]):
            if plain(text[start:end]):
                yield start, end

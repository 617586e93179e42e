"""The yes to a read-back: an utterance that agrees and does nothing else.

It moves money, so it passes two checks. Each word must occur in the examples of a yes, or name the
task's own action: no likelihood lets any other through. The same words also make "is that right"
and "that's all", so the likeliest split into phrases must then be agreement and courtesy alone.
"""

from collections.abc import Iterable, Iterator, Mapping, Sequence, Set
from functools import cache
from itertools import chain
from math import inf
from pathlib import Path
from random import Random

import numpy as np

from agents.nlu.action_words import FIRM, ActionWords, Term, action_words, term_of
from agents.nlu.phrase_model import PhraseModel, count_phrases
from agents.nlu.retrieval.fits import cached_fit
from agents.nlu.tagging.templates import expand
from agents.nlu.template_files import Templates, read_templates
from common.model_store import ModelStore
from common.text import normalize
from dialog_state.types.intents import Intent

_REVISION = 8  # Raise when the fitting changes.
# The kinds of phrase, which are the sections of data/assent.yaml.
_AGREEMENT, _LINK, _ENDING, _ALONE = "agreement", "links", "endings", "alone"
_IN_A_YES = (_AGREEMENT, "courtesy", _LINK)
_KINDS = (*_IN_A_YES, "spoilers", _ENDING, _ALONE)
_VERB, _THING, _VALUE = "VERB", "THING", "VALUE"
_DRAWS = 8  # From a template, for each of its characters.
_DRAWS_A_FILLER = 600
_STRAY = -13.0  # The log probability of a token that belongs to no phrase.
_LONGEST_TERM = 12  # Words. Each Chinese or Japanese character is one.
_LONGEST_PHRASE = 14  # Tokens.
_LONGEST = 300  # Characters.

_PAUSES = ",.!;。、"
_AT_PAUSES = str.maketrans(dict.fromkeys(_PAUSES, "\n"))
_SYNTAX = str.maketrans(dict.fromkeys("()|", " "))


class Assent:
    def __init__(self, store: ModelStore) -> None:
        sections = read_templates("assent", "classes", "fillers", *_KINDS)
        self._vocabulary = _vocabulary(sections)

        def fit(path: Path) -> None:
            np.savez(path, *(count_phrases(self._phrases(sections, kind)) for kind in _KINDS))

        counts = cached_fit("assent", (_REVISION, sections), store, fit).values()
        self._models = dict(zip(_KINDS, map(PhraseModel, counts), strict=True))

    def is_yes(self, text: str, task: Intent | None, values: Iterable[str] = ()) -> bool:
        """Whether `text` agrees and says nothing else.

        It may name the action of `task`, and hold `values`, which are known to be the form's own.
        """
        if len(text) > _LONGEST or not _is_plainly_punctuated(text):
            return False
        action = action_words(task) if task else ActionWords()
        tokens = self._tokens(text, action, {*map(term_of, values)})
        if tokens == [_VERB] and text.isascii():  # Unlike 订, "book" may well be a noun.
            return False
        kinds = self._kinds(tokens)
        return _AGREEMENT in kinds and kinds.issubset(_IN_A_YES)

    def _tokens(self, text: str, action: ActionWords, values: Set[Term]) -> list[str]:
        """The longest known terms, each as its class. Empty if any word is unknown."""
        verbs, tokens = action.verbs, list[str]()
        for words in map(term_of, normalize(text).translate(_AT_PAUSES).splitlines()):
            while words:
                particles = action.particles if _VERB in tokens else set()
                own = verbs | action.things | particles | values
                terms = (words[:size] for size in range(min(len(words), _LONGEST_TERM), 0, -1))
                if not (term := next((t for t in terms if t in own or t in self._vocabulary), ())):
                    return []
                is_noun = term in action.things and tokens[-1:] in (["the"], ["my"], ["that"])
                if term in values:
                    tokens.append(_VALUE)
                elif term in verbs and not is_noun:  # "The refund".
                    tokens.append(_VERB)
                elif term not in particles:
                    tokens.append(self._vocabulary.get(term, _THING))
                if term in FIRM:
                    verbs |= action.weak_verbs
                words = words[len(term) :]
        return tokens

    def _kinds(self, tokens: Sequence[str]) -> frozenset[str]:
        """The kinds of phrase in the likeliest split, by the Viterbi algorithm."""
        last = len(tokens)
        best = [(0.0, frozenset[str]()), *[(-inf, frozenset[str]())] * last]
        for start in range(last):
            splits = [(start + 1, _STRAY, "stray")]
            for kind, model in self._models.items():
                scores = model.prefix_scores(tokens[start : start + _LONGEST_PHRASE])
                splits += [(end, score, kind) for end, score in enumerate(scores, start + 1)]
            before, kinds = best[start]
            for end, score, kind in splits:
                fits = {_LINK: end < last, _ENDING: end == last, _ALONE: end - start == last}
                if fits.get(kind, True) and before + score > best[end][0]:
                    best[end] = before + score, kinds | {kind}
        return best[last][1]

    def _phrases(self, sections: Mapping[str, Templates], kind: str) -> Iterator[list[str]]:
        random = Random(0)
        token = cache(lambda word: word if word.isupper() else self._vocabulary.get(term_of(word)))
        for template in chain(*sections[kind].values()):
            for _ in range(_DRAWS * len(template) + _DRAWS_A_FILLER * template.count("{")):
                words = expand(template, sections["fillers"], random).text.split()
                if tokens := [token(word) or word for word in words]:
                    yield tokens


def _vocabulary(sections: Mapping[str, Templates]) -> dict[Term, str]:
    """Every term that a yes may hold, and the token that stands for it."""
    words = {
        word
        for section in ("fillers", *_IN_A_YES)
        for templates in sections[section].values()
        for word in " ".join(templates).translate(_SYNTAX).split()
        if not word.isupper() and not word.startswith("{")
    }
    classes = {word: name for name, members in sections["classes"].items() for word in members}
    tokens = {word: word for word in sorted(words)} | classes
    return {term_of(word): token for word, token in tokens.items()}


def _is_plainly_punctuated(text: str) -> bool:
    """A question mark, a trailing off, or a symbol such as a thumb down is no part of a yes."""
    text = normalize(text).replace("。", ".").rstrip()
    is_spoken = all(c.isalnum() or c.isspace() or c in f"{_PAUSES}'’-" for c in text)
    return is_spoken and ".." not in text and not text.endswith("-")

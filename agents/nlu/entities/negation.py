"""Which words of an utterance ask for something not to be done."""

from bisect import bisect_left, bisect_right
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from agents.nlu.grammar.phrases import Phrases, blanked
from agents.nlu.traditional import simplified_chinese

_PROHIBITION, _CONTRAST = Phrases("prohibition"), Phrases("contrast")
_MARKERS = (Phrases("unwillingness"), _PROHIBITION, _CONTRAST)
_SCOPE_END, _RETRACTION = Phrases("scope_end"), Phrases("retraction")
_ADDRESSED = Phrases("addressed_prohibition")


@dataclass(frozen=True)
class Negation:
    """A negating word, and the stretch of the text that it governs."""

    marker: slice
    scope: slice
    is_imperative: bool  # "Don't", as against "I don't want".
    is_contrast: bool  # "Not the kitchen" rejects a value, and leaves the request standing.


def negations(sentence: str) -> list[Negation]:
    """`sentence` has half-width punctuation and single spaces, as `Utterance.original` has."""
    for retraction in _RETRACTION.within(sentence):
        return [Negation(retraction.span, slice(0, len(sentence)), True, False)]
    markers = [(found.span, kind) for kind in _MARKERS for found in kind.within(sentence)]
    boundaries = [found.span for found in _SCOPE_END.within(sentence)] if markers else []
    negated: list[Negation] = []
    for marker, kind in sorted(markers, key=lambda pair: pair[0].start):
        if negated and marker.start < negated[-1].marker.stop:
            continue
        scope = clause_around(marker, boundaries, len(sentence))
        if sentence[marker].isascii():  # Only Chinese and Japanese put the object first: 灯不要开.
            scope = slice(marker.start, scope.stop)
        negated.append(Negation(marker, scope, kind is _PROHIBITION, kind is _CONTRAST))
    return negated


def clause_around(words: slice, boundaries: Sequence[slice], length: int) -> slice:
    """The stretch between the boundaries on either side of some words."""
    before = bisect_right(boundaries, words.start, key=lambda boundary: boundary.stop)
    after = bisect_left(boundaries, words.stop + 1, key=lambda boundary: boundary.stop)
    end = boundaries[after].start if after < len(boundaries) else length
    return slice(boundaries[before - 1].stop if before else 0, max(end, words.stop))


def affirmed(sentence: str) -> str:
    """What is left of the text without its negated clauses."""
    return without(sentence, (negation.scope for negation in negations(sentence)))


def without(sentence: str, clauses: Iterable[slice]) -> str:
    return " ".join(blanked(sentence, clauses).split()).strip(" ,.;:!?")


def is_prohibition(sentence: str) -> bool:
    """Whether it says nothing but what is not to be done."""
    sentence = simplified_chinese(sentence, "zh")
    return any(each.is_imperative for each in negations(sentence)) and not affirmed(sentence)


def is_plain_prohibition(sentence: str) -> bool:
    """Whether it is surely addressed to the robot. "Never been there" and 我不能喝酒 are talk."""
    return "?" not in sentence and _ADDRESSED.occur_in(sentence) and is_prohibition(sentence)


def is_retracted(sentence: str) -> bool:
    """Whether it ends by taking itself back: "set a timer, actually don't"."""
    return _RETRACTION.occur_in(sentence)

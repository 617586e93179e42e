"""Any word that may turn a request down, whatever its grammar. `negation` has the sure cases."""

from dataclasses import dataclass
from functools import cache

from agents.nlu.entities.negation import clause_around
from agents.nlu.grammar.phrases import Phrases, blanked

_OBJECTION, _OPENING_NO = Phrases("objection"), Phrases("opening_no")
_CLAUSE_END = Phrases("clause_end")
_POINTING_BACK = Phrases("pointing_back")  # As in "I really don't want that after all".


@dataclass(frozen=True)
class Objection:
    """One such word, and where it stands."""

    word: str  # In lower case. Every verb of stopping is "stop".
    span: slice
    clause: slice
    is_bare: bool  # Its clause has no subject matter, so it can only be about the rest.


def objections(sentence: str) -> list[Objection]:
    """`sentence` is as `normalised` gives it."""
    opening = slice(0, len(_OPENING_NO.opening(sentence)))  # It answers the turn before.
    text = blanked(sentence, [opening])
    words = _OBJECTION.within(text)
    boundaries = [found.span for found in _CLAUSE_END.within(text)] if words else []
    others = blanked(text, (word.span for word in words))
    is_bare = cache(lambda start, end: _POINTING_BACK.cover(others[start:end]))
    found = []
    for word in words:
        clause = clause_around(word.span, boundaries, len(text))
        name = "stop" if word.has("stop") else text[word.span].lower()
        found.append(Objection(name, word.span, clause, is_bare(clause.start, clause.stop)))
    return found


def ends_in_objection(sentence: str) -> bool:
    """Whether the last clause only turns down what came before: "..., but not now"."""
    bare = [each.clause for each in objections(sentence) if each.is_bare and each.clause.start]
    return bool(bare) and _POINTING_BACK.cover(sentence[bare[-1].stop :])

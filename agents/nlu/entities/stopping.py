"""The wordings that ask to stop waiting, or not to. Any other keeps the place in the queue."""

from itertools import pairwise

from agents.nlu.entities.utterance import normalised
from agents.nlu.grammar.phrases import Phrases

_STOP, _FAREWELL = Phrases("stop"), Phrases("farewell")
_NOT_STOPPING, _WAITING_ON = Phrases("not_stopping"), Phrases("waiting_on")
_CLAUSE_END, _POLITE_QUESTION = Phrases("clause_end"), Phrases("polite_question")


def asks_to_stop(text: str) -> bool:
    """Whether a clause says that and nothing else. "Cancel?" only asks about it."""
    words = normalised(text)
    is_polite = _POLITE_QUESTION.occur_in(words)
    breaks = [
        slice(0, 0),
        *(end.span for end in _CLAUSE_END.within(words)),
        slice(len(words), None),
    ]
    clauses = (
        words[before.stop : after.start].strip()
        for before, after in pairwise(breaks)
        if is_polite or words[after] != "?"
    )
    return any(_STOP.match(clause) or _FAREWELL.match(clause) for clause in clauses)


def asks_to_go_on(words: str) -> bool:
    """As "don't cancel" and "I'll keep waiting" do."""
    return _NOT_STOPPING.occur_in(words) or _WAITING_ON.occur_in(words)

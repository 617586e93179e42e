"""A short way to see what one finder makes of an utterance."""

from datetime import datetime

from agents.nlu.entities.utterance import Utterance
from common.language import language_of
from dialog_state.types.understanding import Context

NOW = datetime(2027, 3, 10, 9)  # A Wednesday.


def utterance_of(text, slots, awaiting=None, now=NOW, **filled):
    return Utterance(text, Context(now, language_of(text), "task", slots, filled, awaiting), slots)


def found(find, *arguments, **options):
    return [each.value or each.problem for each in find(utterance_of(*arguments, **options))]

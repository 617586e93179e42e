"""The words of an utterance that are not its values."""

from collections.abc import Sequence

from agents.nlu.retrieval.text import plain
from dialog_state.types.understanding import Entity


def without(text: str, entities: Sequence[Entity]) -> str:
    for words in dict.fromkeys(entity.text for entity in entities):
        text = text.replace(words, " ")
    return text


def rest_of(text: str, entities: Sequence[Entity]) -> str:
    """What is said besides these values, or nothing if that holds no word."""
    rest = without(text, entities)
    return rest if plain(rest) else ""

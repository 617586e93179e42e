"""Places that the lexicon of airports does not have: misheard, or unknown."""

from collections.abc import Iterator

from jellyfish import damerau_levenshtein_distance as slips

from agents.nlu.entities import lexicon
from agents.nlu.entities.lexicon import WordFlag
from agents.nlu.entities.place_names import find_place_names
from agents.nlu.entities.spelling import key_of, sound_of
from agents.nlu.entities.toponyms import Toponym
from agents.nlu.entities.utterance import Utterance
from dialog_state.types.understanding import Problem

_LEAST_MISHEARD = 200_000  # A near miss of a small town is more likely another word altogether.


def find_unknown_places(utterance: Utterance) -> Iterator[Toponym]:
    """Read an utterance whose known places have been claimed."""
    for found in find_place_names(utterance):
        code = _sounds_like(key_of(utterance.text[found.start : found.end]))
        yield Toponym(found.start, found.end, code, None if code else Problem.UNKNOWN_PLACE)


def _sounds_like(key: str) -> str | None:
    """Return the large city that ASR or a typist most likely meant."""
    if WordFlag.REGION in lexicon.word(key) or (key.isascii() and len(key) < 5):
        return None
    alike = lexicon.aliases("sound", sound_of(key))
    if key.isascii():
        if WordFlag.KNOWN in lexicon.word(key):
            return None  # Atlantis is a real word, and not a slip for Atlanta.
        alike = [a for a in alike if slips(key, a.key) <= len(key) // 3]
        alike += [a for a in lexicon.starting(key[:2], _LEAST_MISHEARD) if _is_one_slip(key, a.key)]
    return next((alias.code for alias in alike if alias.size >= _LEAST_MISHEARD), None)


def _is_one_slip(key: str, other: str) -> bool:
    return len(key) > 6 and abs(len(key) - len(other)) <= 1 and slips(key, other) <= 1

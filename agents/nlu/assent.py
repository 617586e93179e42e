"""The plain yes. It moves money, so it is decided by a closed list and never by a likelihood."""

import re
from pathlib import Path

from agents.nlu.retrieval.text import words_of
from agents.tasks.flights.intents import BOOK, REFUND
from agents.tasks.nodes import read_fields

_PATH = Path(__file__).parents[1] / "data" / "assent.yaml"
_KINDS = ("agreement", "courtesy", "links", BOOK, REFUND)
_PHRASES = {
    kind: {tuple(words_of(phrase.text())) for phrase in phrases.items()}
    for kind, phrases in read_fields(_PATH, _KINDS).items()
}
_LONGEST = max(len(phrase) for phrases in _PHRASES.values() for phrase in phrases)

# A question mark, a trailing off, or a symbol such as a thumb down: none is part of a plain yes.
_DOUBT = re.compile(r"[^\w\s,.!'’，。！、]|\.\.|。。")


def is_plain_yes(text: str, action: str | None) -> bool:
    """Whether `text` agrees to `action` and says nothing else."""
    if _DOUBT.search(text):
        return False
    words = words_of(text)
    agreement = _PHRASES["agreement"] | _PHRASES.get(action or "", set())
    agreed = {0: False}  # For each word at which a run of phrases can end: was one of them a yes?
    for start in range(len(words)):
        if start not in agreed:
            continue
        for end in range(start + 1, min(start + _LONGEST, len(words)) + 1):
            phrase = tuple(words[start:end])
            is_link = phrase in _PHRASES["links"] and end < len(words)
            if is_link or phrase in agreement or phrase in _PHRASES["courtesy"]:
                agreed[end] = agreed.get(end, False) or agreed[start] or phrase in agreement
    return agreed.get(len(words), False)

"""Holds a model to the user's words: it may point at a value, but never supply one."""

import re
from collections.abc import Iterable
from dataclasses import replace

from agents.nlu.entities import resolve
from common.text import normalize
from dialog_state.types.intents import Slot
from dialog_state.types.understanding import Context, Entity, Understanding


def grounded(slot: Slot, text: str, nlu: Understanding, context: Context) -> Entity | None:
    """Return the entity that `text` makes, if the user said it in this utterance."""
    found = _find(text, nlu.text)
    return resolve(slot, found[0], replace(context, lang=nlu.lang)) if found else None


def merged(nlu: Understanding, proposed: Iterable[Entity]) -> tuple[Entity, ...]:
    """A proposal displaces the local entity for its role or its words, unless it is worse."""
    entities = list(nlu.entities)
    for new in proposed:
        rivals = [e for e in entities if e.role == new.role or _same_words(e, new, nlu)]
        if not any(_outranks(rival, new) for rival in rivals):
            entities = [e for e in entities if e not in rivals] + [new]
    return tuple(sorted(entities, key=lambda entity: _position(entity, nlu)))


def _outranks(old: Entity, new: Entity) -> bool:
    """A problem is no improvement on a value, nor is "Friday" on "next Friday" itself."""
    is_part = old.role == new.role and new.text in old.text
    return old.value is not None and (new.value is None or is_part)


def _same_words(old: Entity, new: Entity, nlu: Understanding) -> bool:
    return old.text == new.text and nlu.text.count(new.text) == 1


def _position(entity: Entity, nlu: Understanding) -> int:
    found = _find(entity.text, nlu.text)
    return found.start() if found else len(nlu.text)


def _find(text: str, utterance: str) -> re.Match[str] | None:
    """Match whole words, whatever their case, width, spacing and punctuation."""
    letters = [re.escape(char) for char in normalize(text) if char.isalnum()]
    if not letters:
        return None
    starts, ends = (r"(?<![a-z0-9])", r"(?![a-z0-9])")
    pattern = (
        (starts if letters[0].isascii() else "")
        + r"[\W_]*".join(letters)
        + (ends if letters[-1].isascii() else "")
    )
    return re.search(pattern, normalize(utterance), re.IGNORECASE)

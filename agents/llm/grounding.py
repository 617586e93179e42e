"""Holds a model to the user's words: it may point at a value, but never supply one."""

import re
import unicodedata
from collections.abc import Iterable
from dataclasses import replace

from agents.nlu.entities import resolve
from dialog_state.types.intents import Slot
from dialog_state.types.understanding import Context, Entity, Understanding


def grounded(slot: Slot, text: str, draft: Understanding, context: Context) -> Entity | None:
    """Return the entity that `text` makes, if the user said it in this utterance."""
    said = _find(text, draft.text)
    return resolve(slot, said[0], replace(context, lang=draft.lang)) if said else None


def merged(draft: Understanding, proposed: Iterable[Entity]) -> tuple[Entity, ...]:
    """A proposal displaces the draft's entity for its role or its words, unless it is worse."""
    entities = list(draft.entities)
    for new in proposed:
        rivals = [e for e in entities if e.role == new.role or _same_words(e, new, draft)]
        if not any(_outranks(rival, new) for rival in rivals):
            entities = [e for e in entities if e not in rivals] + [new]
    return tuple(sorted(entities, key=lambda entity: _position(entity, draft)))


def _outranks(old: Entity, new: Entity) -> bool:
    """A problem is no improvement on a value, nor is "Friday" on "next Friday" itself."""
    is_part = old.role == new.role and new.text in old.text
    return old.value is not None and (new.value is None or is_part)


def _same_words(old: Entity, new: Entity, draft: Understanding) -> bool:
    return old.text == new.text and draft.text.count(new.text) == 1


def _position(entity: Entity, draft: Understanding) -> int:
    said = _find(entity.text, draft.text)
    return said.start() if said else len(draft.text)


def _find(text: str, utterance: str) -> re.Match[str] | None:
    """Match whole words, whatever their case, width, spacing and punctuation."""
    letters = [re.escape(char) for char in unicodedata.normalize("NFKC", text) if char.isalnum()]
    if not letters:
        return None
    starts, ends = (r"(?<![a-z0-9])", r"(?![a-z0-9])")
    pattern = (
        (starts if letters[0].isascii() else "")
        + r"[\W_]*".join(letters)
        + (ends if letters[-1].isascii() else "")
    )
    return re.search(pattern, unicodedata.normalize("NFKC", utterance), re.IGNORECASE)

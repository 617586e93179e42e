"""Holds a model to the user's words: it may point at a value, but never supply one."""

import re
from collections import Counter
from collections.abc import Container, Iterable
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
    """A proposal displaces the local entity for its role or its words, unless it is worse.

    Where a role has several values, as a party's names do, only their words are contested.
    """
    local, added = list(nlu.entities), list(dict.fromkeys(proposed))
    listed = {
        role
        for side in (local, added)
        for role, n in Counter(e.role for e in side).items()
        if n > 1
    }
    for new in added.copy():
        rivals = [old for old in local if _compete(old, new, nlu, listed)]
        if any(_outranks(rival, new) for rival in rivals) or (new.role in listed and rivals[1:]):
            added.remove(new)
        else:
            local = [old for old in local if old not in rivals]
    return tuple(sorted([*local, *added], key=lambda entity: _position(entity, nlu)))


def _compete(old: Entity, new: Entity, nlu: Understanding, listed: Container[str]) -> bool:
    if old.role != new.role:
        return old.text == new.text and nlu.text.count(new.text) == 1
    return new.role not in listed or old.text in new.text or new.text in old.text


def _outranks(old: Entity, new: Entity) -> bool:
    """A problem is no improvement on a value, nor is "Friday" on "next Friday" itself."""
    is_part = old.role == new.role and new.text in old.text
    return old.value is not None and (new.value is None or is_part)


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

"""Reads traditional Chinese as simplified, and gives the user's own characters back."""

from collections.abc import Callable
from dataclasses import replace

from common.language import Lang, language_of
from common.text import simplified
from dialog_state.types.intents import Intents, SlotKind
from dialog_state.types.understanding import Context, Entity, Understanding

_VERBATIM = (SlotKind.NAME, SlotKind.TEXT, SlotKind.PLACE)  # Their values are the user's words.


def simplified_chinese(text: str, lang: Lang) -> str:
    """Simplify text unless it is Japanese. `lang` is the conversation's, for kanji alone."""
    folded = simplified(text)
    return text if language_of(folded, lang) == "ja" else folded


def understand_simplified(
    text: str,
    context: Context,
    intents: Intents,
    understand: Callable[[str, Context], Understanding],
) -> Understanding:
    """Run `understand` on simplified characters. What it quotes has the characters of `text`."""
    folded = simplified_chinese(text, context.lang)
    nlu = understand(folded, context)
    if folded == text:
        return nlu
    characters = str.maketrans(folded, text)

    def restored(words: str) -> str:
        start = folded.find(words)  # Not found if a time was cut out of them.
        return words.translate(characters) if start < 0 else text[start : start + len(words)]

    slots = (*context.slots, *(slot for name in nlu.intents for slot in intents[name].slots))
    canonical = {slot.name for slot in slots if slot.kind not in _VERBATIM}

    def quoted(entity: Entity) -> Entity:
        value = entity.value
        if value and entity.role not in canonical and value in entity.text:
            value = restored(value)
        return replace(entity, text=restored(entity.text), value=value)

    return replace(
        nlu,
        text=text,
        entities=tuple(map(quoted, nlu.entities)),
        unexplained=tuple(map(restored, nlu.unexplained)),
    )

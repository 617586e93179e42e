"""Values for free-text slots: the answer to a slot's question, and a correction of one."""

from agents.nlu.entities.free_text import (
    held_texts,
    takes_message,
    takes_question,
    takes_sentence,
    text_labels,
)
from agents.nlu.entities.utterance import TAKEN, Mention, Utterance, pattern
from agents.nlu.keywords import terms
from agents.nlu.retrieval.text import words_of
from dialog_state.types.intents import Slot, SlotKind

Pairs = list[tuple[str, Mention]]

_CODE = pattern(r"(?:(?:[a-z]{1,3}|\d[a-z])[\ -]?)?\d{1,8}[a-z]?")
_SURE = 0.4
_LINK = 20  # The most characters between a slot's name and its value: " number is actually ".
_COLOURS = frozenset(
    words_of("black white grey gray red blue green yellow brown pink purple orange silver navy")
)


def find_labelled_text(utterance: Utterance) -> Pairs:
    """Find text for a slot that was not asked for: "on flight UA 432", "no, it's a blue bag"."""
    held, labels = held_texts(utterance), text_labels(utterance)
    old = next((tag.text.lower() for tag in utterance.tagged("old_value")), "")
    pairs = []
    for tag in utterance.tagged("value"):
        if tag.confidence < _SURE or TAKEN in utterance.text[tag.start : tag.end]:
            continue
        before = [label for label in labels if 0 <= tag.start - label.end <= _LINK]
        label = max(before, key=lambda label: label.end, default=None)
        role = label.slot if label else _resembled(utterance, tag.text.lower(), old, held)
        if role and role != utterance.context.awaiting and _fits(tag.text, held.get(role)):
            value = _amended(held.get(role, ""), tag.text, old)
            end = max(each.end for each in [tag, *utterance.tagged("old_value")])
            pairs.append((role, Mention((label or tag).start, end, value)))
    return pairs


def with_text_answer(utterance: Utterance, text: str, others: Pairs) -> Pairs:
    """Add the answer to an awaited text slot. What stands inside it fills no other slot."""
    slot = next((s for s in utterance.slots if s.name == utterance.context.awaiting), None)
    if not slot or not utterance.original or not utterance.tagged(*_replies_for(slot)):
        return others
    whole = 0, len(utterance.original)
    if takes_message(slot):
        return [*others, (slot.name, Mention(*whole, text.strip()))]
    values = utterance.tagged("value")
    first = min((found.start for _, found in others), default=None)
    if first is not None and (not values or utterance.contradicts or first < values[0].start):
        return others  # It corrects or fills other slots, and leaves the question unanswered.
    start, end = (values[0].start, values[-1].end) if values else whole
    later = [pair for pair in others if pair[1].start >= end]
    if not later and any(tag.confidence < _SURE for tag in values):
        start, end = whole  # Better a word too many than one too few.
    value = (text if (start, end) == whole else utterance.original[start:end]).strip()
    return [(slot.name, Mention(0, end if later else whole[1], value.rstrip(",.。!！"))), *later]


def _replies_for(slot: Slot) -> list[str]:
    """The kinds of reply that give it a value. A `refusal` never does."""
    kinds = {"phrase": True, "sentence": takes_sentence(slot), "question": takes_question(slot)}
    return [kind for kind, is_taken in kinds.items() if is_taken]


def _resembled(utterance: Utterance, new: str, old: str, held: dict[str, str]) -> str | None:
    """A new value that names no slot must resemble the one that it replaces."""
    if not utterance.corrects or utterance.awaited is SlotKind.TEXT:
        return None

    def resembles(value: str) -> bool:
        if _is_code(value):
            return _is_code(new) and value[0].isdigit() == new[0].isdigit()
        shares_word = not {*terms(old or new)}.isdisjoint(terms(value.lower()))
        return shares_word or len(utterance.slots) == 1 or bool(_colours(new) and _colours(value))

    roles = [role for role, value in held.items() if resembles(value)]
    return roles[0] if len(roles) == 1 else None


def _fits(new: str, held: str | None) -> bool:
    """Unasked, only a code fills an empty slot, and only a code replaces one."""
    return _is_code(new) or not (held is None or _is_code(held))


def _amended(held: str, new: str, old: str) -> str:
    """In "blue, not black", and in "no, blue", the word replaces only that part of the value."""
    if not old and new.lower() in _COLOURS and len(colours := _colours(held)) == 1:
        (old,) = colours
    at = held.lower().find(old) if old else -1
    return new if at < 0 else held[:at] + new + held[at + len(old) :]


def _colours(text: str) -> set[str]:
    return {word for word in words_of(text) if word in _COLOURS or word == "色"}


def _is_code(value: str) -> bool:
    return bool(_CODE.fullmatch(value.lower()))

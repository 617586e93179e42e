"""The words for a form's values, and the question for a slot."""

from collections.abc import Sequence

from common.language import LANGS, language_of
from dialog_state.policy import lists
from dialog_state.types.intents import ORDINAL, Intent, Slot, SlotKind, item_name
from dialog_state.types.offers import Slots
from dialog_state.types.say import Say, SlotValue, Value

_ORDINALS = 9  # How many the phrasebook has.


def spoken_values(slots: Slots, intent: Intent) -> dict[str, Value]:
    """A value for each of the intent's slots, to be worded according to its kind."""
    return {
        slot.name: joined([spoken_value(slot, each) for each in lists.held(slots, slot).values()])
        for slot in intent.slots
    }


def spoken_value(slot: Slot, value: str) -> Value:
    if not slot.synonyms:
        return SlotValue(slot.lexicon or slot.kind, value)
    # A choice is called by its first synonym in each language, unless it is an English word.
    words = {str(language_of(word)): word for word in reversed(slot.synonyms.get(value, ()))}
    if value.islower() or "en" not in words:
        words["en"] = value.replace("_", " ")
    return Say({lang: f"{{{lang}}}" for lang in LANGS if lang in words}, words)


def joined(values: Sequence[Value]) -> Value:
    """As in "A, B and C"."""
    if len(values) < 2:
        return values[0] if values else ""
    phrase = "parts.last_two" if len(values) == 2 else "parts.several"
    return Say(phrase, {"first": values[0], "rest": joined(values[1:])})


def label(slot: Slot) -> Value:
    if slot.label:
        return Say(slot.label)
    is_name = (slot.name, slot.kind) == ("name", SlotKind.NAME)
    return Say("parts.name") if is_name else slot.name.replace("_", " ")


def question(slots: Slots, intent: Intent, slot: Slot) -> list[Say]:
    """Ask for the first value that the slot lacks."""
    plain = Say(slot.question) if slot.question else Say("skill.ask", {"name": label(slot)})
    if lists.size(slots, slot) < 2:
        return [plain]
    index = next(iter(lists.vacancies(slots, slot)), 0)
    ordinal = Say(f"parts.ordinal_{index + 1}" if index < _ORDINALS else "parts.ordinal_next")
    if not slot.each_question:
        return [Say("desk.for_item", {ORDINAL: ordinal}), plain]
    values: dict[str, Value] = {ORDINAL: ordinal}
    unnamed = Say("parts.item", {ORDINAL: ordinal})
    for other in intent.slots:
        value = slots.get(item_name(other.name, index))
        values[other.name] = spoken_value(other, value) if value else unnamed
    return [Say(slot.each_question, values)]

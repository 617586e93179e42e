"""The words by which people refer to a slot: its cues, its name, and those of its question."""

from collections.abc import Sequence
from functools import cache, lru_cache
from itertools import groupby

from agents.nlu.entities.utterance import Mention, Utterance, fold_in_place
from agents.nlu.entities.vocabulary import Vocabulary, listed, table
from dialog_state.types.intents import Slot

_MEASURE_WORDS = "个位间"  # Between a number and what it counts.


def find_labels(utterance: Utterance, slot: Slot, *, by_question: bool = True) -> list[Mention]:
    """Where the unclaimed text refers to this slot, and to no other of its kind."""
    spans = _naming(slot, utterance.slots, by_question).spans(utterance.text)
    return [Mention(start, end, None, slot=slot.name) for start, end in spans]


def find_cues(utterance: Utterance, slot: Slot) -> list[Mention]:
    """The same, for only the words that are declared as its `cues`."""
    spans = _vocabulary(frozenset(slot.cues)).spans(utterance.text)
    return [Mention(start, end, None, slot=slot.name) for start, end in spans]


def find_slot_names(utterance: Utterance, slot: Slot) -> list[Mention]:
    """The same, for the words that call the slot something, as in "the date is wrong"."""
    if names := _names().get(slot.name):  # "Return" may have been claimed as a choice.
        spans = _vocabulary(frozenset([*names, *slot.cues])).spans(utterance.whole)
        return [Mention(start, end, None, slot=slot.name) for start, end in spans]
    return find_labels(utterance, slot, by_question=slot.required)


def unit_slot(utterance: Utterance, end: int, slots: Sequence[Slot]) -> str | None:
    """The slot whose word directly follows a number that ends here: "3 nights", 两个人."""
    after = utterance.after(end).lstrip(" -")
    for slot in slots:
        naming = _naming(slot, slots, by_question=True)
        for rest in (after, after.lstrip(_MEASURE_WORDS)):
            if next(naming.spans(rest), (None,))[0] == 0:
                return slot.name
    return None


def _naming(slot: Slot, slots: Sequence[Slot], by_question: bool) -> Vocabulary:
    rivals = (other for other in slots if other.kind is slot.kind and other.name != slot.name)
    shared = {word for other in rivals for word in _words(other, by_question=True)}
    return _vocabulary(frozenset(slot.cues) | (_words(slot, by_question) - shared))


def _words(slot: Slot, by_question: bool) -> frozenset[str]:
    return _telling(slot.name, slot.cues, tuple(slot.question.values()) if by_question else ())


@lru_cache(maxsize=512)
def _telling(name: str, cues: tuple[str, ...], questions: tuple[str, ...]) -> frozenset[str]:
    """The words of these that are not grammatical, with their synonyms."""
    name = fold_in_place(name.replace("_", " "))
    text = " . ".join([name, *map(fold_in_place, questions)])
    kept = list(text.replace("'s", "  "))
    for start, end in _vocabulary(frozenset(listed(table("grammatical")))).spans(text):
        kept[start:end] = " " * (end - start)
    runs = groupby(kept, key=lambda letter: (letter.isalpha(), letter.isascii()))
    words = {"".join(run) for (is_word, _), run in runs if is_word}
    words = {word for word in words if len(word) > 1 or not word.isascii()}
    words |= {*map(fold_in_place, cues), *([name] if " " in name else [])}
    known = " . ".join([text, *words])
    for group in map(listed, table("synonyms").items()):
        long = frozenset(word for word in group if len(word) > 1)  # A character is in many words.
        if words.intersection(group) or _vocabulary(long).is_in(known):
            words.update(group)
    return frozenset(words)


@lru_cache(maxsize=512)
def _vocabulary(words: frozenset[str]) -> Vocabulary:
    return Vocabulary(words)


@cache
def _names() -> dict[str, list[str]]:
    return {name.text(): listed(words) for name, words in table("names").pairs()}

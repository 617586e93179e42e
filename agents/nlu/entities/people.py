"""People's names in an utterance, and corrections of those that the form holds."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from agents.nlu.entities.dates import find_dates
from agents.nlu.entities.name_phrases import (
    NAME_LABELS,
    POINTER_LABELS,
    SPELLING_LABELS,
    NamePhrase,
    name_phrases,
)
from agents.nlu.entities.names import held_names, likeness, written
from agents.nlu.entities.respelling import ALIKE
from agents.nlu.entities.utterance import TAKEN, Mention, Utterance
from agents.nlu.retrieval.text import words_of
from agents.nlu.tagging.spans import Tag
from dialog_state.types.intents import SlotKind
from dialog_state.types.understanding import Problem

# A wrong name on a ticket is worse than asking again.
_POSSIBLE, _SURE, _SURE_OF_WORD = 0.25, 0.4, 0.6
_CLEARLY_NEARER = 0.1  # In `likeness`.
_COMPANIES = frozenset({"airline", "airlines", "airways", "airport"})  # Delta is a given name too.
_ORDINALS = {
    word: index
    for index, words in [
        (0, "first 1st one 1 一"),
        (1, "second 2nd two 2 二"),
        (2, "third 3rd three 3 三"),
        (3, "fourth 4th four 4 四"),
        (4, "fifth 5th five 5 五"),
        (-1, "last"),
    ]
    for word in words.split()
}


def find_names(utterance: Utterance) -> list[Mention]:
    """A mention for each person, in order. One that corrects a held name has its role as `slot`."""
    held, phrases = held_names(utterance), name_phrases(_trusted_tags(utterance))
    found: list[Mention] = []
    for index, phrase in enumerate(phrases):
        start, end = min(t.start for t in phrase.tags), max(t.end for t in phrase.tags)
        if found and _restates(phrase, found[-1].value or ""):
            found[-1] = replace(found[-1], end=end, value=phrase.name(found[-1].value or ""))
        elif roles := _corrected(utterance, phrase, held, index if len(phrases) > 1 else None):
            names = {role: phrase.name(held[role]) for role in roles}
            changed = [role for role in roles if names[role] not in (None, held[role])]
            role, *others = changed or roles
            value, slot = (None, None) if others else (names[role], role)
            found.append(Mention(start, end, value, slot=slot))
        elif phrase.words or (phrase.having("letters") and utterance.awaited is SlotKind.NAME):
            found.append(Mention(start, end, phrase.name()))
    return [name if name.value else replace(name, problem=Problem.MALFORMED) for name in found]


def _trusted_tags(utterance: Utterance) -> list[Tag]:
    """None if a name is in doubt: the others may be the rest of it, or half of a party."""
    tags = [
        tag
        for tag in utterance.tagged(*NAME_LABELS, *SPELLING_LABELS, *POINTER_LABELS)
        if tag.confidence >= _POSSIBLE and TAKEN not in utterance.text[tag.start : tag.end]
        if _is_well_formed(tag)
    ]
    for day in find_dates(utterance) if tags else ():  # "June Sixteenth" and 周六, but not 周一鸣.
        tags = [tag for tag in tags if not day.start <= tag.start < tag.end <= day.end]
    if len(tags) == 1 and len(words_of(tags[0].text)) == 1:  # Nothing else bears it out.
        tags = [tag for tag in tags if tag.confidence >= _SURE_OF_WORD]
    names = (tag for tag in tags if tag.label == "name")
    return [] if any(n.confidence < _SURE or _is_cut(utterance, n) for n in names) else tags


def _is_cut(utterance: Utterance, name: Tag) -> bool:
    """Whether a hyphen or a dot joins it to a word that the tagger left out."""
    sides = utterance.before(name.start)[:-3:-1], utterance.after(name.end)[:2]
    return any(side[:1] in "-·・" and side[1:].isalpha() for side in sides)


def _is_well_formed(tag: Tag) -> bool:
    words = words_of(tag.text)
    match tag.label:
        case "name":
            is_spelt = all(map(str.isalpha, words)) and written(tag.text)
            has_article = tag.text.startswith("a ") and len(words) == 2
            return bool(is_spelt) and not has_article and _COMPANIES.isdisjoint(words)
        case "letters":
            return len(words) > 1 and all(len(word) == 1 or word == "space" for word in words)
        case "character":
            return len(tag.text) == 1
        case "add" | "drop" | "double" | "single":
            return len(words) == 1 and words[0].isalpha() and len(words[0]) <= 2
    return True


def _restates(phrase: NamePhrase, name: str) -> bool:
    """Whether it says more of the name just before it: "Sara Lee, Sara with an H"."""
    if phrase.having("which"):
        return False
    if phrase.is_partial and phrase.having(*SPELLING_LABELS):
        return _nearness(" ".join(phrase.words), name) >= ALIKE
    ours, theirs = set(words_of(" ".join(phrase.words))), set(words_of(name))
    is_short = len(theirs) == 1 or ours == theirs  # "Bond, James Bond."
    return (is_short and theirs <= ours) or (phrase.is_partial and ours <= theirs)


def _corrected(
    utterance: Utterance, phrase: NamePhrase, held: Mapping[str, str], index: int | None
) -> Sequence[str]:
    """The roles of the held names that it may correct. `index` is its place in a list of names."""
    roles = list(held)
    if not held or phrase.having("adds"):
        return []
    if (which := _ORDINALS.get(phrase.said("which").lower())) is not None:
        return roles[which:][:1]
    is_full = not _has_room(utterance, len(held))
    is_respelling = phrase.is_partial and phrase.having(*SPELLING_LABELS)
    if not (is_full or is_respelling or phrase.having("old") or utterance.contradicts):
        return []
    if not (said := phrase.said("old") or " ".join(phrase.words)):
        return roles
    scores = {role: _nearness(said, name) for role, name in held.items()}
    if (best := max(scores.values())) >= ALIKE and (index is None or best == 1 or is_respelling):
        return [role for role in roles if scores[role] > best - _CLEARLY_NEARER]
    if len(utterance.slots_of(SlotKind.NAME)) > 1 or not is_full:
        return []  # The words around it choose its slot.
    return roles if index is None else roles[index:][:1]


def _has_room(utterance: Utterance, held: int) -> bool:
    filled = utterance.context.filled
    counts = (filled.get(slot.count, "1") for slot in utterance.slots_of(SlotKind.NAME))
    return held < sum(int(count) if count.isdecimal() else 1 for count in counts)


def _nearness(said: str, name: str) -> float:
    """One word is compared with each word of the name, and several with the whole."""
    parts = [name] if " " in said else name.split()
    return max((likeness(said, part) for part in parts), default=0)

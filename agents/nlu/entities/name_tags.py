"""Which of the tagger's spans about names are to be trusted."""

from dataclasses import replace
from functools import cache

import yaml

from agents.nlu.entities import lexicon
from agents.nlu.entities.dates import find_dates
from agents.nlu.entities.lexicon import WordFlag
from agents.nlu.entities.name_phrases import NAME_LABELS, POINTER_LABELS, SPELLING_LABELS
from agents.nlu.entities.names import written
from agents.nlu.entities.tagger.examples import DATA
from agents.nlu.entities.utterance import TAKEN, Utterance
from agents.nlu.retrieval.text import words_of
from agents.nlu.tagging.spans import Tag
from dialog_state.types.intents import SlotKind

# Probabilities. A wrong name on a ticket is worse than asking again.
_POSSIBLE, _SURE, _SURE_OF_WORD, _SURE_IN_SPEECH = 0.25, 0.4, 0.6, 0.55
_BRIEF = 14  # Words or characters. A longer speech has more places for a false name.
_COMPANIES = frozenset({"airline", "airlines", "airways", "airport"})  # Delta is a given name too.


def trusted_tags(utterance: Utterance) -> list[Tag]:
    """None if a name is in doubt: the others may be the rest of it, or half of a party."""
    if given := _as_given_name(utterance):
        return [given]
    tags = [
        tag
        for tag in utterance.tagged(*NAME_LABELS, *SPELLING_LABELS, *POINTER_LABELS)
        if tag.confidence >= _POSSIBLE and TAKEN not in utterance.text[tag.start : tag.end]
        if _is_well_formed(tag)
    ]
    for day in find_dates(utterance) if tags else ():  # "June Sixteenth" and 周六, but not 周一鸣.
        tags = [tag for tag in tags if not day.start <= tag.start < tag.end <= day.end]
    if len(tags) == 1 and len(words_of(tags[0].text)) == 1 and tags[0].label != "character":
        tags = [tag for tag in tags if tag.confidence >= _SURE_OF_WORD]  # Nothing bears it out.
    least = _SURE if len(words_of(utterance.original)) <= _BRIEF else _SURE_IN_SPEECH
    if any(tag.label in SPELLING_LABELS and tag.confidence >= _SURE for tag in tags):
        least = _POSSIBLE  # What is being spelled is a name.
    names = (tag for tag in tags if tag.label == "name")
    return [] if any(n.confidence < least or _is_cut(utterance, n) for n in names) else tags


def _as_given_name(utterance: Utterance) -> Tag | None:
    """Asked for a name, "Austin" alone is one, though the tagger may favour the city."""
    words = words_of(utterance.original)
    if utterance.awaited is not SlotKind.NAME or len(words) != 1:
        return None
    is_given = WordFlag.GIVEN_NAME in lexicon.word(words[0])
    tags = utterance.tagged("place", "name") if is_given else []
    return next((replace(tag, label="name") for tag in tags), None)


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
            is_other = has_article or _COMPANIES & {*words} or tuple(words) in _set_phrases()
            return bool(is_spelt) and not is_other
        case "letters":
            return len(words) > 1 and all(len(word) == 1 or word == "space" for word in words)
        case "character":
            return len(tag.text) == 1
        case "add" | "drop" | "double" | "single":
            return len(words) == 1 and words[0].isalpha() and len(words[0]) <= 2
    return True


@cache
def _set_phrases() -> frozenset[tuple[str, ...]]:
    """The templates' idioms. Nothing but a list tells "hunky dory" from an unusual name."""
    files = (yaml.load(path.read_bytes(), yaml.CSafeLoader) for path in DATA.glob("spans/*.yaml"))
    idioms = (idiom for file in files for idiom in file["fillers"].get("idiom", "").split("|"))
    return frozenset(tuple(words_of(idiom)) for idiom in idioms)

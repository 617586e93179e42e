"""Places for a slot with no lexicon. The value is the name as it was said, listed or not."""

from agents.nlu.entities import lexicon
from agents.nlu.entities.spelling import key_of
from agents.nlu.entities.utterance import TAKEN, Mention, Utterance
from agents.nlu.tagging.words import word_spans

_SURE = 0.5
_LEAST_CITY = 100_000
_SMALL_WORDS = frozenset({"upon", "on", "of", "the", "de", "la", "del", "am", "en", "sur", "by"})


def find_place_names(utterance: Utterance) -> list[Mention]:
    """The places in the unclaimed text, in the order said."""
    if utterance.awaits_place_name and _is_city(utterance.text):  # "Nice", "Reading."
        name = utterance.original.rstrip(".!")
        return [Mention(0, len(name), written(name))]
    return [
        Mention(tag.start, tag.end, written(tag.text))
        for tag in utterance.tagged("place")
        if tag.confidence >= _SURE
        and tag.end - tag.start > 1
        and TAKEN not in utterance.text[tag.start : tag.end]
    ]


def _is_city(text: str) -> bool:
    cities = lexicon.aliases("key", key_of(text)) if text.rstrip(".!").isalpha() else []
    return any(city.size >= _LEAST_CITY for city in cities)


def written(name: str) -> str:
    """Restore the capitals that a recogniser or a typist left out."""
    if not name.islower():
        return name
    if len(name) <= 3 and set(name[:-1]).isdisjoint("aeiou"):  # LA, NYC.
        return name.upper()
    letters = list(name)
    for start, end in word_spans(name):
        if not start or name[start:end] not in _SMALL_WORDS:
            letters[start] = name[start].upper()
    return "".join(letters)

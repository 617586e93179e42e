"""Which words are everyday ones, and which are people's names."""

import re
from collections import defaultdict
from collections.abc import Container
from functools import cache
from importlib.metadata import distribution
from pathlib import Path

from faker.providers.person import en_GB, en_US, zh_CN
from spellchecker import SpellChecker

from agents.nlu.entities.lexicon import WordFlag
from agents.nlu.entities.spelling import romanised

# These counts are of lower-case uses, so "Boston" is rare in them and "mobile" is not.
_ENGLISH = {WordFlag.KNOWN: 0, WordFlag.EVERYDAY: 2400, WordFlag.FREQUENT: 400_000}
_CHINESE = {WordFlag.KNOWN: 0, WordFlag.EVERYDAY: 40, WordFlag.FREQUENT: 2000}
_UNATTESTED = 3  # The count that jieba gives to words from lists, which its corpus never had.
_PROPER_TAGS = ("nr", "ns")  # People and places.
_COMMONEST_PLACE = 1500
_COMMON_SURNAMES = 100
_ALSO_GIVEN = ["will", "may", "june", "hope", "pat", "rob", "sue", "art", "bob", "mike", "dick"]
_DERIVED = re.compile(
    r"...(?:[st]ions?|[ae]nces?|ments?|ity|ous|ive|[ai]ble|ful|less|ness|ing|ed|ally)$"
)


@cache
def _chinese_dictionary() -> list[tuple[str, int, str]]:
    """Read jieba's word list. Its segmenter is not used: it takes a second and 60 MB to load."""
    lines = Path(str(distribution("jieba").locate_file("jieba/dict.txt"))).read_text("utf-8")
    entries = [(word, int(n), tag) for word, n, tag in map(str.split, lines.splitlines())]
    return [entry for entry in entries if entry[1] > _UNATTESTED]


def chinese_counts() -> dict[str, int]:
    return {word: count for word, count, _ in _chinese_dictionary()}


def chinese_places() -> list[str]:
    """The commonest words that jieba tags as places are none: 东西, 城市."""
    entries = _chinese_dictionary()
    return [word for word, count, tag in entries if tag == "ns" and count < _COMMONEST_PLACE]


def vocabulary() -> defaultdict[str, int]:
    """Return the `WordFlag` flags of each English and Chinese word."""
    words: defaultdict[str, int] = defaultdict(int)
    english = SpellChecker().word_frequency.dictionary.items()
    chinese = [(w, n) for w, n, tag in _chinese_dictionary() if not tag.startswith(_PROPER_TAGS)]
    for counts, thresholds in [(english, _ENGLISH), (chinese, _CHINESE)]:
        for flag, least in thresholds.items():
            _mark(words, flag, [word for word, count in counts if count >= least])
    for people in (en_US.Provider, en_GB.Provider):
        _mark(words, WordFlag.GIVEN_NAME, [name.lower() for name in people.first_names])
        _mark(words, WordFlag.SURNAME, [name.lower() for name in people.last_names])
    shares = zh_CN.Provider.last_names
    surnames = sorted(shares, key=shares.__getitem__, reverse=True)
    _mark(words, WordFlag.SURNAME, surnames)
    _mark(words, WordFlag.COMMON_SURNAME, surnames[:_COMMON_SURNAMES])
    _mark(
        words,
        WordFlag.SURNAME | WordFlag.COMMON_SURNAME,
        [*map(romanised, surnames[:_COMMON_SURNAMES])],
    )
    _mark(words, WordFlag.PINYIN, [romanised(word) for word in chinese_counts() if len(word) == 1])
    _mark(words, WordFlag.GIVEN_NAME, _ALSO_GIVEN)
    return words


def mark_derived(words: defaultdict[str, int], place_names: Container[str]) -> None:
    """Count "preference" and "rescheduled" as everyday, by their endings; not so "Florence"."""
    derived = [
        word for word, flags in words.items() if flags == WordFlag.KNOWN and _DERIVED.search(word)
    ]
    _mark(words, WordFlag.EVERYDAY, [word for word in derived if word not in place_names])


def _mark(words: defaultdict[str, int], flag: WordFlag, marked: list[str]) -> None:
    bit = flag.value
    for word in marked:
        words[word] |= bit

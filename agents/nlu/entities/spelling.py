"""The keys under which names are filed, by spelling and by sound."""

import re

from anyascii import anyascii
from jellyfish import metaphone

from agents.nlu.entities.utterance import fold_in_place
from common.text import KANJI, KATAKANA

_ABBREVIATIONS = {"saint": "st", "sainte": "ste", "fort": "ft", "mount": "mt"}
_PART = re.compile(f"[a-z0-9{KANJI}{KATAKANA}]+")
_SOUTHERN = re.compile(r"(?<=[zcs])h|(?<=[ie]n)g")  # Accents that merge zh with z, ing with in.


def key_of(name: str) -> str:
    """Make "Saint Louis", "st. louis" and "St Louis" one."""
    return "".join(_ABBREVIATIONS.get(part, part) for part in _PART.findall(fold_in_place(name)))


def romanised(name: str) -> str:
    """Spell any script in bare Latin letters: Han as toneless pinyin, kana as romaji."""
    return re.sub("[^a-z]", "", anyascii(name).lower())


def sound_of(key: str) -> str:
    """Return what the likely mishearings of a key have in common."""
    return metaphone(key) if key.isascii() else _SOUTHERN.sub("", romanised(key))

"""Builds a lexicon from our own word classes and from the word lists of TextBlob and jieba.

Only their data files are read. Their taggers take seconds and tens of megabytes to load.
"""

import math
import re
from collections.abc import Iterator
from importlib.metadata import distribution
from pathlib import Path

import yaml

from common.language import Lang
from speech.turn.device.lexicon import LONGEST_WORD, Lexicon

_PENN = {
    "NN": "N", "NNS": "N.s", "JJ": "ADJ", "JJR": "ADJ.er", "JJS": "ADJ.est", "RB": "ADV",
    "RBR": "ADV", "VB": "V", "VBP": "V", "VBZ": "V.s", "VBD": "V.ed", "VBN": "EN", "VBG": "ING",
    "CD": "NUM", "IN": "PREP",
}  # fmt: skip
_PKU = {
    "n": "N", "nr": "N.name", "nrt": "N.name", "nrfg": "N.name", "nz": "N.name", "nt": "N.name",
    "ns": "N.place", "s": "N.site", "vn": "N.verbal", "an": "N.verbal", "f": "LOC", "t": "TIME",
    "v": "V", "vg": "V", "a": "ADJ", "ad": "ADJ.manner", "z": "ADJ", "b": "ADJ.before_noun",
    "d": "ADV", "p": "PREP", "c": "CONJ", "m": "NUM", "mq": "NUM", "q": "CL", "r": "PRON",
    "i": "IDIOM", "l": "IDIOM.set",
}  # fmt: skip
_RARE = 30  # Of 60 million. Rarer Chinese words would quadruple the lexicon.
_RARE_PLACE = 4
_LEADING_ON = "于为给向作有入"  # Verbs that end so need an object: 低于, 视为, 交给.
_OWN_COST = 9  # Our own words count as common.


def build_lexicon(lang: Lang, classes: Path) -> Lexicon:
    listed = yaml.safe_load(classes.read_text("utf-8"))
    own = {word: kind for kind, words in listed.items() for word in words.split()}
    if lang == "en":
        return Lexicon(_english(own), {})
    kinds, costs = _chinese() if lang == "zh" else ({}, {})
    costs |= {word: min(costs.get(word, _OWN_COST), _OWN_COST) for word in own}
    return Lexicon(kinds | own, costs)


def _english(own: dict[str, str]) -> dict[str, str]:
    rows = _rows("textblob", "textblob/en/en-lexicon.txt")
    tags = {word: _PENN[tag] for word, tag, *_ in rows if word.islower() and tag in _PENN}
    kinds = {word: kind for word, kind in tags.items() if word.isalpha()}
    for word, kind in tags.items():
        if kind == "N" and _inflect(word, "ing") in tags and _inflect(word, "ed") in tags:
            kinds[word] = "N.or_verb"  # The list gives each word only its commonest tag.
            kinds[_inflect(word, "s")] = "N.or_verb_s"
    for word, kind in own.items():
        if kind.startswith("V."):
            for ending, part in [("s", "V"), ("ed", "EN"), ("ing", "ING")]:
                if (form := _inflect(word, ending)) in tags:
                    kinds[form] = part + kind.removeprefix("V")
    return kinds | own


def _inflect(verb: str, ending: str) -> str:
    """Regular spellings only."""
    if ending != "ing" and re.search("[^aeiou]y$", verb):
        return f"{verb[:-1]}ie{ending[-1]}"
    if ending == "s":
        return verb + ("es" if verb.endswith(("s", "x", "ch", "sh")) else "s")
    return verb.removesuffix("e") + ending


def _chinese() -> tuple[dict[str, str], dict[str, int]]:
    rows = _rows("jieba", "jieba/dict.txt")
    kept = [
        (word, count, tag)
        for word, count, tag in rows
        if int(count) >= (_RARE_PLACE if tag == "ns" else _RARE) and len(word) <= LONGEST_WORD
    ]
    total = sum(int(count) for _, count, _ in kept)
    kinds = {word: _PKU.get(tag, "N") for word, _, tag in kept}
    for word, kind in kinds.items():
        if kind == "V" and len(word) > 1 and word[-1] in _LEADING_ON:
            kinds[word] = "V.needs_object"
        elif kind == "V" and len(word) > 1 and kinds.get(word[-1]) == "N":
            kinds[word] = "V.enough"  # It has its object inside it: 浇水, 赚钱.
    return kinds, {word: round(math.log(total / int(count))) for word, count, _ in kept}


def _rows(package: str, file: str) -> Iterator[list[str]]:
    with Path(str(distribution(package).locate_file(file))).open(encoding="utf-8") as lines:
        yield from (row for row in map(str.split, lines) if len(row) > 1)

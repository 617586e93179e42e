"""What the span taggers know of each word, besides the encoder's state for it."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import groupby
from unicodedata import name as unicode_name

from jellyfish import jaro_similarity

from agents.nlu.entities import lexicon
from agents.nlu.entities.lexicon import WordFlag
from agents.nlu.entities.spelling import key_of
from agents.nlu.entities.tagger.name_lists import NameLists
from agents.nlu.entities.utterance import fold_in_place
from agents.nlu.retrieval.text import words_of
from agents.nlu.tagging.words import Words

_SCRIPTS = {"CJK": "漢", "IDE": "漢", "KAT": "カ", "HIR": "ひ"}  # By their Unicode names.
_USE = (WordFlag.FREQUENT, WordFlag.EVERYDAY, WordFlag.KNOWN)
_NAMES = {
    WordFlag.GIVEN_NAME: "G",
    WordFlag.SURNAME: "S",
    WordFlag.COMMON_SURNAME: "C",
    WordFlag.PINYIN: "P",
}
_BREAKS = frozenset(",.!?;:，。、！？")
_SHORT_CLAUSE = 4  # Words.
_LONGEST_PLACE = 4  # Words or characters.
_ENDS_NO_PLACE = frozenset(".#ひ")
_LARGE_CITY = 500_000


@dataclass(frozen=True)
class Situation:
    asked: str  # What the robot has asked for, as the templates' `asked` calls it.
    held: tuple[str, ...] = ()  # The names in the form.
    labels: tuple[tuple[int, int], ...] = ()  # Where the text names a slot.


def word_features(words: Words, situation: Situation, lists: NameLists) -> list[list[str]]:
    texts = [fold_in_place(text) for text in words.texts]
    classes, cases = [_word_class(text) + lists.marks(text) for text in texts], _cases(words)
    places, compounds = _places(texts, classes), _compounds(texts, classes)
    held = [word for name in situation.held for word in words_of(fold_in_place(name))]
    marks = [_held_mark(text, held) for text in texts]
    for span in situation.labels:
        for at in words.within(*span):
            marks[at] = "label"
    columns = {"w": texts, "c": classes, "a": cases, "p": places, "d": compounds, "m": marks}
    padded = {key: ["<", "<", "<", *column, ">", ">", ">"] for key, column in columns.items()}
    asked, rows = situation.asked, []
    for at, (position, shape, sequel) in enumerate(_clause_positions(texts, classes)):
        w, c, a, p, d, m = (column[at : at + 7] for column in padded.values())  # Its own is [3].
        near = zip("wcapdm", (w, c, a, p, d, m), strict=True)
        row = [f"{key}{step}={column[step]}" for key, column in near for step in (2, 3, 4)]
        row += [
            f"{key}{step}={x[step]}"
            for key, x in zip("wcm", (w, c, m), strict=True)
            for step in (1, 5)
        ]
        row += [f"w0={w[0]}", f"ww<{w[1]} {w[2]}", f"ww>{w[4]} {w[5]}", f"end={w[3][-3:]}"]
        row += [f"cc<{c[2]} {c[3]}", f"cc>{c[3]} {c[4]}", f"ca={c[3]} {a[3]}", f"wc={w[2]} {c[3]}"]
        row += [f"aaa={a[2:5]}", f"at={position}", f"shape={shape}", f"held={any(situation.held)}"]
        row += [f"{asked}:{x}" for x in ("", c[3], f"p{p[3]}", position, shape)]
        row += [f"then={sequel}", f"{asked}:{a[3]} {c[3][0]} {position}"]
        row += [f"rhymes={len(w[3]) > 2 and w[3][-3:] in (w[2][-3:], w[4][-3:])}"]
        row += [f"is{step}={trait}" for step in (2, 3, 4) for trait in c[step]]
        rows.append(row + [f"in={compound}" for compound in d[3].split()])
    return rows


@lru_cache(maxsize=4096)
def _word_class(text: str) -> str:
    """A character for each trait: its script or how common it is, and its flags as a name."""
    if not text[:1].isalpha():
        return "#" if text.isdigit() else "."
    flags = lexicon.word(text)
    script = _SCRIPTS.get(unicode_name(text[0], "")[:3])
    kind = script or ("L" if len(text) == 1 else str(_use(flags)))
    return kind + "".join(mark for flag, mark in _NAMES.items() if flag in flags)


def _use(flags: WordFlag) -> int:
    return sum(flag in flags for flag in _USE)


def _is_wide(word_class: str) -> bool:
    return not word_class.isascii()


def _cases(words: Words) -> list[str]:
    """A capital means less at the start of a sentence, and none means less if there are none."""
    typed = [words.text[start:end] for start, end in words.spans]
    has_capitals = any(word.istitle() and len(word) > 1 for word in typed[1:])
    cases = []
    for word, previous in zip(typed, [".", *typed], strict=False):
        if word.isupper():
            cases.append("upper")
        elif word[0].isupper():
            cases.append("opening" if previous in ".!?" else "capital")
        else:
            cases.append(("lower" if has_capitals else "flat") if word.islower() else "")
    return cases


def _places(texts: Sequence[str], classes: Sequence[str]) -> list[str]:
    """For each word, its position in the longest listed place that holds it, and that's kind."""
    marks = [""] * len(texts)
    for start in range(len(texts)):
        for stop in range(min(start + _LONGEST_PLACE, len(texts)), start, -1):
            ends = classes[start][0], classes[stop - 1][0]
            if marks[start] or not _ENDS_NO_PLACE.isdisjoint(ends) or ends == ("3", "3"):
                continue
            if kind := _place_kind(" ".join(texts[start:stop])):
                size = stop - start
                marks[start:stop] = [f"{kind}{min(at, 1)}{at == size - 1}" for at in range(size)]
    return marks


@lru_cache(maxsize=4096)
def _place_kind(words: str) -> str:
    key = key_of(words)
    if len(key) < 2 + 2 * key.isascii():
        return ""
    if lexicon.next_key(key) == key:
        return "city" if lexicon.aliases("key", key)[0].size >= _LARGE_CITY else "airport"
    flags = lexicon.word(key)
    return "region" if WordFlag.REGION in flags else "town" if WordFlag.TOWN in flags else ""


def _compounds(texts: Sequence[str], classes: Sequence[str]) -> list[str]:
    """For each character, its position in each dictionary word that holds it."""
    found: list[list[str]] = [[] for _ in texts]
    for size in (2, 3, 4):
        for start in range(len(texts) - size + 1):
            if _is_wide(classes[start]) and (
                use := _use(lexicon.word("".join(texts[start : start + size])))
            ):
                for at in range(size):
                    found[start + at].append(f"{at}/{size}/{use}")
    return [" ".join(each) for each in found]


def _held_mark(text: str, held: Sequence[str]) -> str:
    nearness = max((jaro_similarity(text, word) for word in held), default=0)
    return "same" if nearness == 1 else "like" if nearness > 0.75 else ""


def _clause_positions(
    texts: Sequence[str], classes: Sequence[str]
) -> Iterator[tuple[str, str, str]]:
    """For each word: how far it is from the ends of its clause, the classes of a short clause's
    words, and the word that opens the next clause."""
    end = 0
    for _, group in groupby(zip(texts, classes, strict=True), lambda word: word[0] in _BREAKS):
        clause = [word_class for _, word_class in group]
        end += len(clause)
        shape = " ".join(clause) if len(clause) <= _SHORT_CLAUSE else ""
        sequel = "".join(texts[end + 1 : end + 2])
        for at in range(len(clause)):
            yield f"{min(at, 3)}-{min(len(clause) - 1 - at, 3)}", shape, sequel

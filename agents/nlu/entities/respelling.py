"""Applies what is said of a name's spelling: "with a K", "S M Y T H E", 立早章."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Self

from agents.nlu.entities import lexicon
from agents.nlu.entities.lexicon import WordFlag
from agents.nlu.entities.names import likeness, same_name
from agents.nlu.entities.spelling import romanised
from agents.nlu.tagging.spans import Tag

LETTER_LABELS = ("add", "drop", "double", "single", "start", "end")
ALIKE = 0.6  # The `likeness` above which one word may be another, misheard.

# "With a K" replaces a C. Each letter, and those that are mistaken for it.
_MISTAKEN = {
    **{"k": "c ck ch", "c": "k s", "s": "z c", "z": "s", "g": "j", "j": "g"},
    **{"f": "ph", "v": "ph f", "ph": "f v", "w": "v"},
    **{"y": "i ie", "i": "y e", "e": "o a i", "a": "e o", "o": "e a", "u": "o"},
}
_LISTED, _AS_IT_IS, _CHANGED, _LENGTHENED, _UNTOUCHED = range(5)  # Readings, the likeliest first.


@dataclass(frozen=True)
class LetterEdit:
    add: str = ""
    drop: str = ""
    double: str = ""
    single: str = ""
    start: bool = False
    end: bool = False

    @classmethod
    def of(cls, tags: Sequence[Tag]) -> Self:
        said = {tag.label: romanised(tag.text) for tag in tags}
        double, single = said.get("double", "")[:1], said.get("single", "")[:1]  # "Two Ls."
        add, drop = said.get("add", ""), said.get("drop", "")
        return cls(add, drop, double, single, "start" in said, "end" in said)

    def holds_for(self, word: str) -> bool:
        part = word.lower()
        if size := (self.start or self.end) and len(self.add or self.drop):
            part = part[:size] if self.start else part[-size:]
        unwanted = filter(None, [self.drop, self.single * 2])
        return self.add in part and self.double * 2 in part and not any(x in part for x in unwanted)

    def applied(self, words: Sequence[str]) -> list[str] | None:
        """The words with one of them changed, or None if that could be done in several ways."""
        ranked: dict[tuple[str, ...], int] = {}
        for at, word in enumerate(words):
            for rank, spelled in self._readings(word.lower()):
                changed = word if spelled == word.lower() else spelled.title()
                name = (*words[:at], changed, *words[at + 1 :])
                ranked[name] = min(rank, ranked.get(name, rank))
        best = [name for name, rank in ranked.items() if rank == min(ranked.values())]
        if self.end and self.add:  # Of the whole name.
            best = [name for name in ranked if name[-1] != words[-1]][:1] or best
        return [*best[0]] if len(best) == 1 else None

    def _readings(self, word: str) -> Iterator[tuple[int, str]]:
        if self.holds_for(word):
            # Most words lack a given letter. "Jon" lacks it in a way that is worth saying.
            longer = _replaced(word, "", self.drop or self.single)
            is_telling = self.add or self.double or any(map(_is_listed, longer))
            yield (_AS_IT_IS if is_telling else _UNTOUCHED), word
        for rank, spelled in self._changes(word):
            is_placed = self.holds_for(spelled) or not (self.start or self.end)
            if spelled and is_placed and (rank < _UNTOUCHED or _is_listed(spelled)):
                yield (_LISTED if _is_listed(spelled) else rank), spelled

    def _changes(self, word: str) -> Iterator[tuple[int, str]]:
        swaps = [(self.drop, self.add), (self.single * 2, self.single)]
        swaps += [(self.double, self.double * 2)] * (self.double * 2 not in word)
        if self.add and not self.drop:
            if self.end or self.add in ("e", "h"):
                yield _LENGTHENED, word + self.add
            inserted = _replaced(word, "", self.add)
            yield from ((_UNTOUCHED, each) for each in inserted if same_name(each, word))
            swaps += [(old, self.add) for old in _MISTAKEN.get(self.add, "").split()]
        for old, new in swaps:
            for each in _replaced(word, old, new) if old else ():
                is_vowel = self.add in ("a", "e", "o", "u") and not self.drop
                if not is_vowel or same_name(each, word):  # Andersen, but not Jen for Jon.
                    yield _CHANGED, each


def joined(letters: str) -> str:
    """The words that "J O space L E E" spells."""
    return " ".join(romanised(word).title() for word in letters.lower().split("space"))


def with_letters(words: Sequence[str], letters: str) -> list[str] | None:
    """Put spelled letters in place of the words that they spell. None if they spell none."""
    spelled = joined(letters)
    if spelled in words or romanised(spelled) == romanised("".join(words)):
        return [*words]
    if " " in spelled.strip():
        return spelled.split()
    scores = [likeness(word, spelled) + (word[0] == spelled[0]) / 10 for word in words]
    if max(scores, default=0) < max(ALIKE, likeness("".join(words), spelled)):
        return None
    at = scores.index(max(scores))
    return [*words[:at], spelled, *words[at + 1 :]]


def with_character(name: str, character: str) -> str | None:
    """Put a Chinese character in place of the one that sounds like it, if there is just one."""
    if character in name:
        return name
    alike = {own for own in name if romanised(own) == romanised(character)}
    return name.replace(alike.pop(), character) if len(alike) == 1 else None


def _replaced(word: str, old: str, new: str) -> list[str]:
    """The word with one occurrence of `old` replaced, in each way that this can be done."""
    starts = (at for at in range(len(word) + 1) if word.startswith(old, at))
    return [word[:at] + new + word[at + len(old) :] for at in starts]


def _is_listed(word: str) -> bool:
    return bool(lexicon.word(word) & (WordFlag.GIVEN_NAME | WordFlag.SURNAME))

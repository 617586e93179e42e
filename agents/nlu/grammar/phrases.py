"""Looks for one kind of fixed phrase, such as a word of refusal, in any language."""

from collections.abc import Iterable

from agents.nlu.grammar.files import names_in, templates
from agents.nlu.grammar.template import Found, Templates

_HIDDEN = "\0"
_REACH = 48  # The longest closing phrase, in characters.


class Phrases:
    """An entry under `phrases`. Words that its `unless` list matches are never part of a find."""

    def __init__(self, name: str) -> None:
        self._name = name

    def within(self, text: str) -> list[Found]:
        return list(self._say.within(self._visible(text)))

    def occur_in(self, text: str) -> bool:
        return any(self._say.within(self._visible(text)))

    def match(self, text: str) -> bool:
        """Whether the text is one phrase and nothing else."""
        return bool(self._say.whole(self._visible(text)))

    def opening(self, text: str) -> str:
        """The phrase with which the text starts, or nothing."""
        found = self._say.opening(self._visible(text))
        return text[: found.span.stop] if found else ""

    def closing(self, text: str) -> str:
        """The phrase with which the text ends, or nothing."""
        tail = text[-_REACH:].rstrip()
        found = self._say.closing(self._visible(tail))
        return tail[found.span.start :] if found else ""

    def removed_from(self, text: str) -> str:
        return blanked(text, (found.span for found in self.within(text)))

    def cover(self, text: str) -> bool:
        """Whether the text has no word besides these phrases."""
        return not any(map(str.isalnum, self.removed_from(text)))

    @property
    def _say(self) -> Templates:
        return templates("phrases", self._name, "say")

    def _visible(self, text: str) -> str:
        exceptions = templates("phrases", self._name, "unless").within(text)
        return blanked(text, (found.span for found in exceptions if not found.has("keep")), _HIDDEN)


def blanked(text: str, spans: Iterable[slice], blank: str = " ") -> str:
    """Overwrite some stretches, keeping every other character at its index."""
    characters = list(text)
    for span in spans:
        characters[span] = blank * len(text[span])
    return "".join(characters)


def compile_phrases() -> None:
    """Compile now what would otherwise be compiled during the first turns."""
    for name in names_in("phrases"):
        Phrases(name).occur_in("")

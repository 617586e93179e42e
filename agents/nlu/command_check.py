"""The last check on a command: nothing runs while a word that may forbid it is unexplained."""

from collections import defaultdict
from collections.abc import Callable
from dataclasses import replace

from agents.nlu.entities.free_text import takes_sentence
from agents.nlu.entities.negation import without
from agents.nlu.entities.objections import Objection, ends_in_objection, objections
from agents.nlu.entities.utterance import normalised
from agents.nlu.patterns import recognise
from agents.tasks.library import Library
from common.language import language_of
from dialog_state.types.intents import Action, Intent
from dialog_state.types.understanding import Act, Context, Understanding

Understand = Callable[[str], Understanding]  # With no regard to negation.

# Skills that change nothing.
_READ_ONLY = frozenset({"time", "date", "reminders", "recall", "answer", "near_question"})


class CommandCheck:
    def __init__(self, library: Library) -> None:
        self._intents, self._patterns = library.intents, library.patterns
        self._commands = {name for name, each in self._intents.items() if _acts_unasked(each)}
        self._taught: dict[str, set[str]] = defaultdict(set)  # As in "stop the music".
        examples = [(each.label, each.text) for each in library.examples]
        for name, text in [*examples, *((name, name.replace("_", " ")) for name in self._commands)]:
            if name in self._commands:
                self._taught[name].update(each.word for each in objections(normalised(text)))

    def checked(
        self, heard: Understanding, context: Context, understand: Understand
    ) -> Understanding:
        if heard.intents:
            names = self._commands.intersection(heard.intents)
        else:  # A value may complete the open one.
            is_answer = heard.entities and Act.CANCEL not in heard.acts
            names = self._commands & {context.intent} if is_answer else set()
        if not names:
            return heard
        said = normalised(heard.text)
        found = [
            each
            for each in objections(said)
            if not self._is_part_of_request(each, said, heard, names, context)
        ]
        if not found or _are_asides(found, said, heard, understand):
            return heard
        lang = language_of(heard.text, heard.lang)  # Its words may all have been taken for a value.
        bare = replace(heard, intents=(), acts=frozenset(), entities=())
        return replace(bare, lang=lang, sure=True, maybe_negated=True)

    def _is_part_of_request(
        self, found: Objection, said: str, heard: Understanding, names: set[str], context: Context
    ) -> bool:
        """Whether it is in a quoted sentence, in the command's examples or in its pattern."""
        word = said[found.span]
        quoting = {s.name for name in names for s in self._intents[name].slots if takes_sentence(s)}
        quoted = (normalised(each.text) for each in heard.entities if each.role in quoting)
        if any(word in words and not ends_in_objection(words) for words in quoted):
            return True
        if any(found.word in self._taught[name] for name in names):
            return True
        masked = said[: found.span.start] + "x" * len(word) + said[found.span.stop :]
        whole, without = (
            recognise(words, self._patterns, self._intents, context) for words in (said, masked)
        )
        return whole is not None and without is None


def _acts_unasked(intent: Intent) -> bool:
    changes_something = bool(intent.skill) and intent.skill not in _READ_ONLY
    return intent.action is Action.LOOK or (changes_something and not intent.confirm)


def _are_asides(
    found: list[Objection], said: str, heard: Understanding, understand: Understand
) -> bool:
    """Whether each is in a clause about something else: "I can't see, open the curtains"."""
    if any(each.is_bare and not _precedes_correction(each, said, heard) for each in found):
        return False
    rest = understand(without(said, (each.clause for each in found)))
    if rest.intents != heard.intents or not _values(heard) <= _values(rest):
        return False
    clauses = {said[each.clause] for each in found}
    return all({*heard.intents}.isdisjoint(understand(clause).intents) for clause in clauses)


def _precedes_correction(found: Objection, said: str, heard: Understanding) -> bool:
    """As the "no" does in "look left, no, right"."""
    after = said[found.clause.stop :].lower()
    return found.clause.start > 0 and any(each.text.lower() in after for each in heard.entities)


def _values(heard: Understanding) -> set[tuple[str, str | None]]:
    return set({entity.role: entity.value for entity in heard.entities}.items())  # The last said.

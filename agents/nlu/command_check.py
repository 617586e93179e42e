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

# Skills that give a deployer's answer, whose fit was judged with any negation in the question.
ANSWERING = frozenset({"answer", "near_question"})
_READ_ONLY = ANSWERING | {"time", "date", "reminders", "recall"}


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
        self, nlu: Understanding, context: Context, understand: Understand
    ) -> Understanding:
        if nlu.intents:
            names = self._commands.intersection(nlu.intents)
        else:  # A value may complete the open one.
            is_answer = nlu.entities and Act.CANCEL not in nlu.acts
            names = self._commands & {context.intent} if is_answer else set()
        if not names:
            return nlu
        sentence = normalised(nlu.text)
        found = [
            each
            for each in objections(sentence)
            if not self._is_part_of_request(each, sentence, nlu, names, context)
        ]
        if not found or _are_asides(found, sentence, nlu, understand):
            return nlu
        lang = language_of(nlu.text, nlu.lang)  # Its words may all have been taken for a value.
        bare = replace(nlu, intents=(), acts=frozenset(), entities=())
        return replace(bare, lang=lang, sure=True, maybe_negated=True)

    def _is_part_of_request(
        self, found: Objection, sentence: str, nlu: Understanding, names: set[str], context: Context
    ) -> bool:
        """Whether it is in a quoted sentence, in the command's examples or in its pattern."""
        word = sentence[found.span]
        quoting = {s.name for name in names for s in self._intents[name].slots if takes_sentence(s)}
        quoted = (normalised(each.text) for each in nlu.entities if each.role in quoting)
        if any(word in words and not ends_in_objection(words) for words in quoted):
            return True
        if any(found.word in self._taught[name] for name in names):
            return True
        masked = sentence[: found.span.start] + "x" * len(word) + sentence[found.span.stop :]
        whole, without = (
            recognise(words, self._patterns, self._intents, context) for words in (sentence, masked)
        )
        return whole is not None and without is None


def _acts_unasked(intent: Intent) -> bool:
    changes_something = bool(intent.skill) and intent.skill not in _READ_ONLY
    return intent.action is Action.LOOK or (changes_something and not intent.confirm)


def _are_asides(
    found: list[Objection], sentence: str, nlu: Understanding, understand: Understand
) -> bool:
    """Whether each is in a clause about something else: "I can't see, open the curtains"."""
    if any(each.is_bare and not _precedes_correction(each, sentence, nlu) for each in found):
        return False
    rest = understand(without(sentence, (each.clause for each in found)))
    if rest.intents != nlu.intents or not _values(nlu) <= _values(rest):
        return False
    clauses = {sentence[each.clause] for each in found}
    return all({*nlu.intents}.isdisjoint(understand(clause).intents) for clause in clauses)


def _precedes_correction(found: Objection, sentence: str, nlu: Understanding) -> bool:
    """As the "no" does in "look left, no, right"."""
    after = sentence[found.clause.stop :].lower()
    return found.clause.start > 0 and any(each.text.lower() in after for each in nlu.entities)


def _values(nlu: Understanding) -> set[tuple[str, str | None]]:
    return set({entity.role: entity.value for entity in nlu.entities}.items())  # The last said.

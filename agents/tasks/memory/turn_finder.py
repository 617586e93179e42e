"""Finds the turns that stored or recalled a memory. Sharing a word with one is not enough."""

import re
from collections import defaultdict
from collections.abc import AsyncIterable, Callable, Collection, Iterable, Mapping
from typing import Any

from agents.nlu.entities.identifiers import holds_identifier
from agents.nlu.grammar.phrases import Phrases
from agents.nlu.keywords import terms
from agents.nlu.retrieval.text import words_of
from agents.tasks.memory.recall import Recall
from conf.phrases import phrasebook
from dbs.memories import TurnText

_QUOTING = ("memory.kept", "memory.told", "memory.latest", "memory.several")
_STOP = re.compile(r"[.:;!?。：；！？]")
_FIRST_PERSON = Phrases("first_person")


class MemoryTurnFinder:
    """`read_backs` are the wordings with which the robot asks whether to erase a `{fact}`."""

    def __init__(
        self, texts: Collection[str], recall: Recall | None, read_backs: Iterable[str]
    ) -> None:
        self._recall = recall
        self._terms = {text: set(terms(text)) for text in texts}
        self._texts_by_term: dict[str, list[str]] = defaultdict(list)
        for text, held in self._terms.items():
            for term in held:
                self._texts_by_term[term].append(text)
        self._quotations = {_skeleton(text) for text in texts}
        wordings = [*read_backs, *(each for key in _QUOTING for each in phrasebook()[key].values())]
        openings = (wording.partition("{fact}")[0].rpartition("}")[2] for wording in wordings)
        self._opening = re.compile("|".join(re.escape(_skeleton(each)) for each in openings))

    async def find(self, turns: AsyncIterable[TurnText]) -> list[TurnText]:
        """`turns` are the oldest first."""
        found: list[TurnText] = []
        stored: set[str] = set()
        paraphrases: dict[str, list[TurnText]] = defaultdict(list)
        async for turn in turns:
            facts = self._facts(turn.slots, *turn.arguments)
            for text in facts - stored:  # No turn recalled a memory before it was stored.
                paraphrases.pop(text, None)
            stored |= facts
            if facts or self._is_quoted(turn.reply):
                found.append(turn)
            else:
                for text in await self._paraphrased(turn):
                    paraphrases[text].append(turn)
        return [*found, *(turn for each in paraphrases.values() for turn in each)]

    def in_dialog(self, dialog: Mapping[str, Any]) -> bool:
        """Whether a stored dialogue has a form open that holds one of the memories."""
        tasks = [dialog.get("task"), *dialog.get("parked", ())]
        return bool(self._facts(*(task["slots"] for task in tasks if task)))

    def in_history(self, found: Iterable[TurnText]) -> Callable[[str], bool]:
        """A predicate for the exchanges and replies of the live conversation that must go."""
        known = {_skeleton(w) for turn in found for w in (turn.reply, f"{turn.heard} {turn.reply}")}
        return lambda words: _skeleton(words) in known or self._is_quoted(words)

    def _facts(self, *slots: Mapping[str, object]) -> set[str]:
        return self._terms.keys() & {str(each["fact"]) for each in slots if "fact" in each}

    def _is_quoted(self, reply: str) -> bool:
        """Whether a whole memory follows the words with which the robot quotes one."""
        skeleton = _skeleton(reply)
        if not (opening := self._opening.search(skeleton)):
            return False
        parts = skeleton[opening.end() :].split("|")[:-1]
        stretches = (parts[i:j] for j in range(len(parts) + 1) for i in range(j))
        if any("|".join([*stretch, ""]) in self._quotations for stretch in stretches):
            return True
        if not parts or _STOP.match(reply[-1]):
            return False
        return any(whole.startswith(parts[-1]) for whole in self._quotations)  # It was interrupted.

    async def _paraphrased(self, turn: TurnText) -> list[str]:
        """The memories that a model was given, and repeated in answer to a personal question."""
        if turn.slots or turn.arguments or not _FIRST_PERSON.occur_in(turn.heard):
            return []
        asked, answered = set(terms(turn.heard)), set(terms(turn.reply))
        told = {
            text
            for term in answered - asked
            for text in self._texts_by_term.get(term, ())
            if 2 * len(self._terms[text] & (asked | answered)) > len(self._terms[text])
        }
        given = (await self._recall.find(turn.heard)).relevant if told and self._recall else ()
        # Recall leaves out what holds an identifier, but an earlier version's did not.
        return [text for text in told if text in given or holds_identifier(text)]


def _skeleton(text: str) -> str:
    """The text's letters alone, with a bar after each sentence or item of a list."""
    parts = ("".join(words_of(part)) for part in _STOP.split(text))
    return "".join(f"{part}|" for part in parts if part)

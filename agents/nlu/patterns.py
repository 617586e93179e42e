"""Requests that are recognised by their form, and whose slots are the words that follow.

In "remind me to book a flight" those words are no second request, so a pattern that matches settles
the whole utterance.
"""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace

import regex  # Unlike `re`, it lets alternatives use the same name for a group.

from agents.nlu.entities import extract, find_time
from agents.nlu.entities.negation import is_retracted, negations
from agents.tasks.nodes import Node
from common.text import normalize
from dialog_state.types.intents import Intent, Intents, Slot, SlotKind
from dialog_state.types.understanding import Context, Entity

FLAGS = regex.IGNORECASE | regex.ASCII
_OPENING = re.compile(
    r"""
    (?: (?:(?:hey|hi|ok|okay)\ )? (?!remember|note|timer)[a-z]+ ,\ (?=\S)  # A name, or "well,".
      | (?!你?[记帮请]|覚) [^\x00-\x7f]{1,4} ,\ ?(?=\S) )?
    (?: (?: please | hey | ok | okay | oh | um | uh | so | and | now | also | sorry | actually
          | robot | excuse\ me | kindly | just | (?:would|do)\ you\ mind
          | (?:can|could|would|will)\ you
          | i(?:'d\ like|\ want|\ need)\ you\ to ) ,?\ (?=\S)
      | (?: 请问 | 请你? | 麻烦你? | 你?能不能 | 你?可以 | 你?能 | 你?[帮给]我
          | すみません | ねえ | ちょっと ) ,? )*
    """,
    re.IGNORECASE | re.VERBOSE,
)
_CLOSING = re.compile(
    r"""(?: [\ .,!?~] | ,?\ (?:please|thanks|thank\ you|will\ you) | ,\ (?:ok|okay)
    | 好吗 | 好不好 | 行吗 | 可以吗 | 谢谢 | [吧吗啊呀呢哦]
    | (?:ください|下さい|くれる|くれますか|もらえますか)ね? | お願い(?:します)? | (?<=て)ね )$""",
    re.IGNORECASE | re.VERBOSE,
)
_NO_APOSTROPHE = re.compile(
    r"(?:(?<=\bdon)|(?<=\bcan))(?=t\b)|(?<=\byou)(?=re\b)|(?<=\b[tw]hat)(?=s\b)", re.IGNORECASE
)
_MOST_CLOSINGS = 6
_TYPOGRAPHY = str.maketrans("’‘。、", "''.,", "\ufeff\u200b")
_AFTER_TIME = (SlotKind.MOMENT, SlotKind.DURATION)


@dataclass(frozen=True)
class Pattern:
    intent: str
    form: regex.Pattern[str]
    idle_only: bool = False  # It would mean something else while a task is open.


def compiled(intent: str, patterns: Node, *, idle_only: bool) -> list[Pattern]:
    return [Pattern(intent, _compile(node), idle_only) for node in patterns.items()]


def recognise(
    text: str, patterns: Iterable[Pattern], intents: Intents, context: Context
) -> tuple[str, tuple[Entity, ...]] | None:
    """The first intent whose pattern is found in the words, with its values."""
    sentence = core(text)
    for pattern in patterns:
        found = None if pattern.idle_only and context.intent else pattern.form.search(sentence)
        if found and not _is_negated(found):
            return pattern.intent, _values(
                sentence, found, pattern, intents[pattern.intent], context
            )
    return None


def _is_negated(found: regex.Match[str]) -> bool:
    """Whether a negation governs the request itself.

    It does not if it is in a slot's words ("remind me: don't eat the cake"), or if the pattern
    spells it out ("don't remind me to call").
    """
    sentence = found.string
    slots = [found.span(name) for name in found.groupdict()]
    for negation in negations(sentence):
        marker, scope = negation.marker, negation.scope
        is_apart = scope.stop <= found.start() or found.end() <= scope.start
        is_quoted = any(start <= marker.start and scope.stop <= end for start, end in slots)
        masked = sentence[: marker.start] + "x" * len(sentence[marker]) + sentence[marker.stop :]
        if not (is_apart or is_quoted) and found.re.search(masked):
            return True
    return is_retracted(sentence)


def _values(
    sentence: str, found: regex.Match[str], pattern: Pattern, intent: Intent, context: Context
) -> tuple[Entity, ...]:
    fresh = Context(context.now, context.lang)
    typed = [slot for slot in intent.slots if slot.kind is not SlotKind.TEXT]
    groups = found.groupdict()
    entities = list(extract(sentence, [slot for slot in typed if not groups.get(slot.name)], fresh))
    for slot in typed:
        if words := groups.get(slot.name):
            entities += extract(words, [slot], replace(fresh, awaiting=slot.name))
    for slot in typed:  # The time may stand anywhere, and is no part of the other slots.
        if slot.kind in _AFTER_TIME and (time := find_time(slot, sentence, fresh)):
            found = pattern.form.search(core(time.rest)) or found
    return (*_words(found, intent.slots), *entities)


def _words(found: regex.Match[str], slots: Sequence[Slot]) -> list[Entity]:
    groups = {name: (words or "").strip(" ,.:") for name, words in found.groupdict().items()}
    return [
        Entity(slot.name, words, words)
        for slot in slots
        if slot.kind is SlotKind.TEXT and (words := groups.get(slot.name))
    ]


def core(text: str) -> str:
    """The words without their courtesies and last punctuation."""
    sentence = " ".join(normalize(text).translate(_TYPOGRAPHY).split())
    sentence = sentence.encode(errors="replace").decode()
    sentence = _NO_APOSTROPHE.sub("'", sentence)
    for _ in range(_MOST_CLOSINGS):
        sentence = _CLOSING.sub("", sentence)
    opening = _OPENING.match(sentence)
    return sentence[opening.end() if opening else 0 :]


def _compile(node: Node) -> regex.Pattern[str]:
    try:
        return regex.compile(node.text(), FLAGS)
    except regex.error as error:
        node.refuse(f"Not a valid regular expression: {error}.")

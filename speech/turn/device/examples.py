"""Reads the model-written examples. Each line labels each of its prefixes.

    i need a flight | from oslo … to rome ~ on friday

The whole line is complete, and so is what stands before a `|`. A `…` marks a place where people
pause with more to say, and a `~` one that could go either way. Any other prefix is presumed
unfinished. In `wait.txt`, what is complete asks for silence.

`lead-ins.txt` lists the likes of "hang on". Said before other words, they leave the label alone.
"""

import re
from collections.abc import Iterator
from itertools import cycle
from operator import attrgetter
from pathlib import Path
from typing import NamedTuple

from dialog_state.turn_taking.completion import Completion
from speech.turn.device.lexicon import Lexicon, Token

_PIECE = re.compile(r"([^|~…]+)([|~…]?)")
_DOUBTFUL_WEIGHT = 0.3
_LED_IN_WEIGHT = 0.3
_PRESUMED_STRIDE = 2  # Enough that a lead-in is no sign of a finished turn.
_FREQUENT_WEIGHT = 6.0  # The weight of `robot.txt`, and of a marked pause.


class TurnExample(NamedTuple):
    words: tuple[Token, ...]
    label: Completion
    weight: float


def examples_in(folder: Path, lexicon: Lexicon) -> list[TurnExample]:
    """Words that are marked in one line are not presumed unfinished in another."""
    marked: dict[tuple[Token, ...], TurnExample] = {}
    presumed: dict[tuple[Token, ...], TurnExample] = {}
    topics = {path.stem: path.read_text("utf-8").splitlines() for path in folder.glob("*.txt")}
    lead_ins = [lexicon.read(line) for line in topics.pop("lead-ins", [])]
    for topic, lines in sorted(topics.items()):
        for line in lines:
            for each in _marked(line, topic, lexicon):
                marked[each.words] = max(
                    marked.get(each.words, each), each, key=attrgetter("weight")
                )
            words = lexicon.read(line)
            if topic == "wait":  # "Please stop talk" asks for silence plainly enough.
                words = words[: len(words) // 2 + 1]
            presumed |= {each.words: each for each in _presumed(words)}
    plain = presumed | marked
    sample = [*marked.values(), *list(presumed.values())[::_PRESUMED_STRIDE]]
    led = {
        lead_in + words: TurnExample(lead_in + words, label, min(weight, _LED_IN_WEIGHT))
        for lead_in, (words, label, weight) in zip(cycle(lead_ins), sample)
        if plain[words].label is label
    }
    return [each for each in (led | plain).values() if each.words and each.weight]


def _marked(line: str, topic: str, lexicon: Lexicon) -> Iterator[TurnExample]:
    whole = Completion.WAIT if topic == "wait" else Completion.FINISHED
    for piece in _PIECE.finditer(line):
        words = lexicon.read(line[: piece.end()])
        if piece[2] == "…":
            yield TurnExample(words, Completion.UNFINISHED, _FREQUENT_WEIGHT)
        elif piece[2] == "~":
            yield TurnExample(words, whole, 0)
        else:
            yield TurnExample(words, whole, _FREQUENT_WEIGHT if topic == "robot" else 1)


def _presumed(words: tuple[Token, ...]) -> Iterator[TurnExample]:
    for end in range(1, len(words)):
        yield TurnExample(words[:end], Completion.UNFINISHED, _certainty(words[:end], words[end]))


def _certainty(prefix: tuple[Token, ...], following: Token) -> float:
    """How sure it is that a listener could tell that more is coming."""
    could_be_an_answer = len(prefix) < 3 and all(word.part in ("N", "TIME") for word in prefix)
    if could_be_an_answer or following.part == "END":
        return 0
    extends_a_noun = prefix[-1].part == "N" and following.part in ("N", "DE", "LOC", "CONJ", "TO")
    return _DOUBTFUL_WEIGHT if extends_a_noun or following.part == "LE" else 1

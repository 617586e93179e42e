"""The interface of an end-of-turn detector."""

from typing import Protocol

from common.health import Component
from common.language import Lang
from dialog_state.turn_taking.completion import EndOfTurnPrediction

TAIL = 240  # The characters that are judged. Earlier ones have no bearing on how a turn ends.


class TurnDetector(Component, Protocol):
    async def judge(self, text: str, lang: Lang) -> EndOfTurnPrediction:
        """Judge a transcript by its words alone. It may be partial, and its punctuation wrong."""

    async def aclose(self) -> None: ...

"""The interface of an end-of-turn detector."""

from typing import Protocol

from common.health import Component
from common.language import Lang
from dialog_state.turn_taking.completion import EndOfTurnPrediction

TAIL = 240  # Only the last characters are read. Earlier ones do not show how a turn ends.


class TurnDetector(Component, Protocol):
    async def predict(self, text: str, lang: Lang) -> EndOfTurnPrediction:
        """Classify a transcript by its words. It may be partial, and its punctuation wrong."""

    async def aclose(self) -> None: ...

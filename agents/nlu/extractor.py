"""Finds the values in an utterance, and chooses the slot of each."""

from collections.abc import Sequence
from dataclasses import dataclass

from agents.nlu.entities import discourse, extract
from agents.nlu.retrieval.encoder import Encoder
from agents.tasks.library import Library
from common.model_store import ModelStore
from dialog_state.types.intents import Slot
from dialog_state.types.understanding import Context, Entity


@dataclass(frozen=True)
class Reading:
    """What was made of the values in an utterance. Words are as in `Entity.text`."""

    entities: tuple[Entity, ...] = ()  # In the order said.
    explained: tuple[str, ...] = ()  # Values that were replaced by another, or said twice.
    left_out: tuple[str, ...] = ()  # Values that went to no slot: asides, and those in doubt.
    corrects: bool = False  # It is worded as a correction.
    contradicts: bool = False  # It says that what was understood is wrong.


class Extractor:
    def __init__(self, library: Library, encoder: Encoder, store: ModelStore) -> None:
        pass

    def extract(self, text: str, slots: Sequence[Slot], context: Context) -> tuple[Entity, ...]:
        return self.read(text, slots, context).entities

    def read(self, text: str, slots: Sequence[Slot], context: Context) -> Reading:
        return Reading(
            extract(text, slots, context),
            corrects=discourse.is_repair(text.lower()),
            contradicts=discourse.is_contradiction(text.lower()),
        )

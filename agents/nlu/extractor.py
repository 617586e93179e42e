"""Finds the values in an utterance, and chooses the slot of each."""

from collections.abc import Sequence

from agents.nlu.entities import extract
from agents.nlu.retrieval.encoder import Encoder
from agents.tasks.library import Library
from common.model_store import ModelStore
from dialog_state.types.intents import Slot
from dialog_state.types.understanding import Context, Entity


class Extractor:
    def __init__(self, library: Library, encoder: Encoder, store: ModelStore) -> None:
        pass

    def extract(self, text: str, slots: Sequence[Slot], context: Context) -> tuple[Entity, ...]:
        return extract(text, slots, context)

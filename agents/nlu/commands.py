"""Requests that are recognised by their form."""

from agents.nlu.extractor import Extractor
from agents.nlu.patterns import recognise
from agents.tasks.library import Library
from dialog_state.types.understanding import Context, Entity


class Commands:
    def __init__(self, library: Library, extractor: Extractor) -> None:
        self._library = library

    def recognise(self, text: str, context: Context) -> tuple[str, tuple[Entity, ...]] | None:
        return recognise(text, self._library.patterns, self._library.intents, context)

"""Requests that are recognised by their form."""

from dataclasses import dataclass

from agents.nlu.extractor import Extractor
from agents.nlu.patterns import recognise
from agents.tasks.library import Library
from dialog_state.types.understanding import Context, Entity


@dataclass(frozen=True)
class Command:
    intent: str
    entities: tuple[Entity, ...]
    unexplained: tuple[str, ...] = ()  # What is said besides.


class Commands:
    def __init__(self, library: Library, extractor: Extractor) -> None:
        self._library = library

    def recognise(self, text: str, context: Context) -> tuple[str, tuple[Entity, ...]] | None:
        return recognise(text, self._library.patterns, self._library.intents, context)

    def find(self, text: str, context: Context) -> Command | None:
        found = self.recognise(text, context)
        return Command(*found) if found else None

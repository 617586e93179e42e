"""The input of the five agents that understand an utterance."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from agents.llm.messages import Message, dialogue
from agents.nlu.retrieval.embedded import EmbeddedText
from dialog_state.types.history import Exchange
from dialog_state.types.understanding import Context

_RECENT_TURNS = 3


@dataclass(frozen=True)
class NluRequest:
    text: str
    context: Context
    embed: Callable[[str], EmbeddedText]  # Cached for the turn, so the agents share the work.
    intents: tuple[str, ...] = ()  # Those that the text asks for, once they are known.
    history: Sequence[Exchange] = ()  # Only a model reads it.
    unexplained: tuple[str, ...] = ()  # What the local forms left over. Likewise.

    @property
    def embedded(self) -> EmbeddedText:
        return self.embed(self.text)

    def messages(self) -> list[Message]:
        return [*dialogue(self.history[-_RECENT_TURNS:]), Message("user", self.text)]

"""The interface that the six agents share."""

from collections.abc import Awaitable
from typing import Protocol, TypeVar

from agents.llm.model import LanguageModel

Request_contra = TypeVar("Request_contra", contravariant=True)
Result = TypeVar("Result")


class Agent(Protocol[Request_contra, Result]):
    """One step of understanding or answering, in two forms that give the same type of result."""

    name: str  # Also the name of its prompt in agents/prompts/, and of its agentscope agent.

    def local(self, request: Request_contra, /) -> Result:
        """The on-device form."""

    def with_model(
        self, llm: LanguageModel, request: Request_contra, fallback: Result, /
    ) -> Awaitable[Result] | Result:
        """The model-backed form. It gives `fallback`, the local result, if the model fails.

        A stream is returned at once, and any other result is awaited.
        """

"""The interface of a speech recogniser (ASR)."""

from collections.abc import Callable
from typing import Protocol

from common.language import Lang
from speech.base import SpeechBackend


class Recognition(Protocol):
    """One user turn, which may hold several speech segments. Used on the event loop."""

    def feed(self, pcm: bytes) -> None:
        """Add speech. Never blocks or raises: audio waits while a connection opens."""

    async def finalize(self) -> str:
        """Return the final words for all audio fed so far, or raise `ServiceError`.

        More audio may follow, even while this runs. The caller may cancel it and call it again.
        """

    async def is_sure(self) -> bool:
        """Whether the final transcript, a yes, is confident enough to act on.

        It may take time. A back end that gives no confidence returns True.
        """

    def close(self) -> None:
        """Drop the turn, without blocking."""


class Recognizer(SpeechBackend, Protocol):
    def begin(self, lang: Lang, on_partial: Callable[[str], None]) -> Recognition:
        """Start a turn. `lang` is the language so far: a hint, since the user may switch.

        A streaming back end calls `on_partial`, on the event loop, with the whole turn's words.
        """

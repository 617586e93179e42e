"""The interface of a speech synthesiser (TTS)."""

from collections.abc import AsyncGenerator
from typing import Protocol

from common.language import Lang
from speech.base import SpeechBackend


class Synthesizer(SpeechBackend, Protocol):
    def speak(self, clause: str, lang: Lang) -> AsyncGenerator[bytes, None]:
        """Stream one clause of speakable text as PCM, or raise `ServiceError`.

        Calls may overlap, and one that is cancelled or closed early leaves no audio for the next.
        """

    def voice(self, lang: Lang) -> str:
        """Name the voice that would speak now, for keying cached audio."""

    def expect_speech(self) -> None:
        """A reply is likely soon: get a connection ready, without blocking."""

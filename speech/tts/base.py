"""What the robot needs of a speech synthesiser."""

from collections.abc import AsyncGenerator
from typing import Protocol

from common.health import Component
from common.language import Lang


class Synthesizer(Component, Protocol):
    def speak(self, clause: str, lang: Lang) -> AsyncGenerator[bytes, None]:
        """Stream one clause of speakable text as PCM, or raise `ServiceError`.

        Calls may overlap, and one that is cancelled or closed early leaves no audio for the next.
        """

    def voice(self, lang: Lang) -> str:
        """Name the voice that would speak now, for keying cached audio."""

    def expect_speech(self) -> None:
        """A reply is likely soon: get a connection ready, without blocking."""

    async def start(self) -> None:
        """Load models or connect. Raises `RobotdError` for what the owner must mend."""

    async def aclose(self) -> None: ...

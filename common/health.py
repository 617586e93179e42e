"""How a part says what it runs on and how it is doing."""

from dataclasses import dataclass
from typing import Protocol


@dataclass(frozen=True)
class Health:
    backend: str  # For the start-up banner: "Whisper base, on the device".
    fault: str | None = None  # One line, the cause and the cure. None while all is well.


class Component(Protocol):
    def health(self) -> Health:
        """Report without blocking or I/O."""

"""The health report of a component: its back end, and its current fault."""

from dataclasses import dataclass
from typing import Protocol


@dataclass(frozen=True)
class Health:
    backend: str  # For the start-up banner: "Whisper base, on the device".
    fault: str | None = None  # One line: the cause and the fix. None while it is healthy.


class Component(Protocol):
    def health(self) -> Health:
        """Report without blocking or I/O."""

"""What falls due in a conversation while nothing happens, and the timer that waits for it."""

import asyncio
from collections.abc import Callable
from dataclasses import dataclass

from dialog_state.types.events import Silence, Tick
from dialog_state.types.state import Owner
from runtime.session.conversation import Conversation
from runtime.session.mind import Mind

# The least wait, in seconds.
_SOON = 0.1
_AFTER_FAULT = 5.0


@dataclass(frozen=True)
class Abandoned:
    """The silence is long enough to end the session."""


Due = Abandoned | Silence | Tick


class Deadlines:
    def __init__(self, mind: Mind, session_idle: float, wake: Callable[[], object]) -> None:
        self._mind, self._session_idle, self._wake = mind, session_idle, wake
        self._active_at = mind.monotonic()
        self._timer: asyncio.TimerHandle | None = None

    def note_activity(self) -> None:
        self._active_at = self._mind.monotonic()

    def due(self, conversation: Conversation, *, in_turn: bool) -> Due | None:
        now = self._mind.monotonic()
        return next((what for at, what in self._pending(conversation, in_turn) if at <= now), None)

    def set_timer(self, conversation: Conversation, *, in_turn: bool, after_fault: bool) -> None:
        if self._timer:
            self._timer.cancel()
        if times := [at for at, _ in self._pending(conversation, in_turn)]:
            wait = max(min(times) - self._mind.monotonic(), _AFTER_FAULT if after_fault else _SOON)
            self._timer = asyncio.get_running_loop().call_later(wait, self._wake)

    def _pending(self, conversation: Conversation, in_turn: bool) -> list[tuple[float, Due]]:
        """Each with its monotonic time."""
        policy, dialog = self._mind.policy, conversation.dialog
        pending: list[tuple[float, Due]] = []
        if conversation.begun and not (in_turn or conversation.in_flight):
            if dialog.owner is Owner.AGENT:
                pending.append((self._active_at + self._session_idle, Abandoned()))
            if limit := policy.silence_limit(dialog):
                pending.append((self._active_at + limit, Silence()))
        if deadline := policy.deadline(dialog):
            pending.append((deadline, Tick()))
        return pending

"""The protocol between the task engine and the code of one task. See docs/tasks.md."""

from collections.abc import Sequence
from hashlib import blake2s
from typing import Protocol

from common.errors import TransientError
from dialog_state.types.intents import items_of
from dialog_state.types.offers import Offer, Receipt, Rejected, SlotError, Slots
from dialog_state.types.say import Money, Say

__all__ = [
    "Money", "NotSentError", "Offer", "Receipt", "Rejected", "Say", "Service", "SlotError", "Slots",
    "items_of",
]  # fmt: skip


class NotSentError(TransientError):
    """The request certainly never left, as when no connection was made. It may be sent again."""


class Service(Protocol):
    """Subclass it. Only `commit` is required, and no method needs to retry or time out."""

    timeout: float = 0.0  # Seconds that `commit` needs, if more than `desk.airline_timeout`.
    fault_code: str = "service_fault"  # The `reason` that clients see when it cannot be reached.

    def validate(self, slots: Slots) -> Sequence[SlotError]:
        """Check the form after each change. Pure and quick.

        A `KeyError` for a slot that is still empty puts the check off.
        """
        return ()

    async def offers(self, slots: Slots) -> Sequence[Offer] | Rejected:
        """Look up what can be had for a full form, the best first. It must change nothing.

        For a quote, the form has none of its `for_commit` slots.
        """
        return [Offer()]

    async def commit(self, offer: Offer, key: str) -> Receipt | Rejected:
        """Carry out the offer. It is called once for each key, or again after `NotSentError`.

        Any other exception leaves the outcome in doubt, and `status` is asked.
        """

    async def status(self, key: str) -> Receipt | None:
        """Say what became of a commit, also after a crash.

        None promises that it did nothing and never will. Raise if that cannot be known yet.
        Without this method, a commit in doubt is reported to the operators as unknown.
        """
        raise NotImplementedError

    def subject(self, slots: Slots) -> str:
        """What a commit is about. Nothing is offered while one with this subject is in doubt."""
        return blake2s(repr(sorted(slots.items())).casefold().encode()).hexdigest()

    async def is_duplicate(self, reference: str, slots: Slots) -> bool:
        """Whether an earlier commit with this subject still gives the user what they ask for."""
        return True

"""All that the robot knows of the person before it. Dropping this object forgets them."""

import asyncio
from dataclasses import dataclass, field
from datetime import datetime
from uuid import uuid4

from common.language import Lang
from dialog_state.types.history import History
from dialog_state.types.plan import Commit
from dialog_state.types.state import Dialog, Owner


@dataclass(eq=False)
class Conversation:
    started_at: datetime
    lang: Lang
    id: str = field(default_factory=lambda: uuid4().hex)
    dialog: Dialog = field(default_factory=Dialog)
    history: History = field(default_factory=History)
    last_reply: tuple[str, ...] = ()  # Its clauses, heard or not, for "say that again".
    last_reply_is_personal: bool = False
    # Bookings and refunds, by call id. Each is done once its outcome has reached the policy.
    writes: dict[int, asyncio.Task[None]] = field(default_factory=dict)
    in_flight: dict[int, Commit] = field(default_factory=dict)  # Those with no outcome yet.
    begun: bool = False  # Something has happened in it, so it is stored.

    @property
    def unfinished(self) -> bool:
        """Whether it is worth taking up again after a restart."""
        dialog = self.dialog
        return bool(dialog.task or dialog.result_with_staff) or dialog.owner is not Owner.AGENT

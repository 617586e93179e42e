"""What the policy returns."""

from dataclasses import dataclass

from dialog_state.types.plan import Step
from dialog_state.types.state import Dialog, Untold


@dataclass(frozen=True)
class Decision:
    dialog: Dialog
    plan: tuple[Step, ...] = ()
    forgets: bool = False  # Personal details have lapsed, and so must the history that holds them.
    unclaimed: tuple[Untold, ...] = ()  # Results that only the operators can now be told.

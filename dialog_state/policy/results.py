"""Keeps each commit on record from when it is sent until the user has heard its result."""

from dataclasses import replace

from dialog_state.policy.builder import DecisionBuilder
from dialog_state.types.events import Done, Failed, Outcome, Refused
from dialog_state.types.state import Dialog


def with_outcome(dialog: Dialog, outcome: Outcome) -> Dialog:
    if not isinstance(outcome, Done | Refused | Failed):
        return dialog
    entries = (
        replace(each, outcome=outcome) if each.commit.id == outcome.call_id else each
        for each in dialog.untold
    )
    return replace(dialog, untold=tuple(entries))


def note_heard(builder: DecisionBuilder, read_back: int) -> None:
    """The words of a result carry the id of its commit."""
    dialog = builder.dialog
    builder.set(untold=tuple(each for each in dialog.untold if each.commit.id != read_back))
    if dialog.receipt and dialog.receipt.read_back == read_back:
        builder.set(receipt=None)


def told_references(dialog: Dialog) -> set[tuple[str, str]]:
    """The references of the present speaker's commits whose receipt they have heard."""
    return set(dialog.own_references) - {
        (each.commit.service, each.outcome.receipt.reference)
        for each in dialog.untold
        if isinstance(each.outcome, Done)
    }

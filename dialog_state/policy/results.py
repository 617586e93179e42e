"""Keeps each write on record from when it is sent until the user has heard its result."""

from dataclasses import replace

from dialog_state.policy.builder import DecisionBuilder
from dialog_state.travel import Order
from dialog_state.types.events import Done, Failed, Outcome, Refused
from dialog_state.types.plan import Book, Refund, Write
from dialog_state.types.state import Dialog, Untold


def note_sent(draft: DecisionBuilder, write: Write) -> None:
    draft.set(untold=(*draft.dialog.untold, Untold(write)))


def with_outcome(dialog: Dialog, outcome: Outcome) -> Dialog:
    if not isinstance(outcome, Done | Refused | Failed):
        return dialog
    entries = (
        replace(each, outcome=outcome) if each.write.id == outcome.call_id else each
        for each in untold(dialog)
    )
    return replace(dialog, untold=tuple(entries))


def note_operators_order(draft: DecisionBuilder, done: Done) -> None:
    draft.set(untold=(*draft.dialog.untold, Untold(_write_of(done.call_id, done.order), done)))


def note_heard(draft: DecisionBuilder, read_back: int) -> None:
    """The words of a result carry the id of its write."""
    dialog = draft.dialog
    draft.set(untold=tuple(each for each in dialog.untold if each.write.id != read_back))
    if dialog.receipt and dialog.receipt.read_back == read_back:
        draft.set(receipt=None)


def untold(dialog: Dialog) -> tuple[Untold, ...]:
    """Also for a dialogue that an earlier release stored, with a write or a receipt but no list."""
    found = []
    if dialog.task and dialog.task.write:
        found.append(Untold(dialog.task.write))
    if receipt := dialog.receipt:
        done = Done(receipt.read_back or 0, receipt.order)
        found.append(Untold(_write_of(done.call_id, done.order), done))
    return tuple({each.write.id: each for each in (*found, *dialog.untold)}.values())


def told_orders(dialog: Dialog) -> set[str]:
    """The present speaker's orders whose receipt they have heard."""
    unheard = {each.outcome.order.id for each in untold(dialog) if isinstance(each.outcome, Done)}
    return set(dialog.own_orders) - unheard


def _write_of(call_id: int, order: Order) -> Write:
    if order.repaid:
        return Refund(call_id, order.id, order.name, order.repaid)
    return Book(call_id, order.flight, order.name)

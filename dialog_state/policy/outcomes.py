"""What follows from the airline's answers."""

from dataclasses import replace

from dialog_state.policy import form, handover, progress, results
from dialog_state.policy.builder import DecisionBuilder
from dialog_state.types.events import (
    Done,
    Failed,
    Found,
    Outcome,
    Quoted,
    Refusal,
    Refused,
    Unknown,
)
from dialog_state.types.intents import Action
from dialog_state.types.say import Say
from dialog_state.types.state import Miss, Owner, TaskStatus

_SLOT_TO_ASK_AGAIN = {
    Refusal.SAME_CITY: "destination",
    Refusal.NO_FLIGHTS: "date",
    Refusal.SOLD_OUT: "date",
    Refusal.NO_SUCH_ORDER: "order_id",
    Refusal.BAD_NAME: "name",
    Refusal.BAD_EMAIL: "email",
    Refusal.BAD_PHONE: "phone",
    Refusal.NOT_ADULT: "born_on",
}


def receive(draft: DecisionBuilder, outcome: Outcome) -> None:
    draft.dialog = results.with_outcome(draft.dialog, outcome)
    task = draft.dialog.task
    if task and task.write and task.write.id == outcome.call_id:
        _after_write(draft, outcome)
    elif task and task.call_id == outcome.call_id:
        draft.edit(call_id=None)
        _after_read(draft, outcome)
    elif isinstance(outcome, Done) and draft.dialog.owner is Owner.OPERATOR:
        _note_operators_write(draft, outcome)
    # Anything else answers a question that the user has since changed.


def _after_read(draft: DecisionBuilder, outcome: Outcome) -> None:
    match outcome:
        case Found():
            # That a passenger is flying is told only to the buyer, or to prevent a double sale.
            may_know = outcome.untold or outcome.order_id in draft.dialog.own_orders
            draft.edit(found=replace(outcome, has_ticket=may_know, order_id=None))
            is_demo = outcome.flights[0].is_demo
            progress.offer_flight(draft, "desk.found_demo" if is_demo else "desk.found")
        case Quoted():
            draft.edit(quoted=outcome)
            progress.advance(draft)
        case Refused():
            _refused(draft, outcome.why)
        case _:
            draft.say("desk.unreachable")
            handover.fail(draft)


def _after_write(draft: DecisionBuilder, outcome: Outcome) -> None:
    was_in_doubt = draft.task.in_doubt
    if isinstance(outcome, Unknown):
        draft.say("desk.unknown")
        if was_in_doubt:  # The desk keeps the attempt open, and settles it before any new one.
            draft.end_task(TaskStatus.UNKNOWN)
        else:
            draft.edit(in_doubt=True)
        handover.fail(draft)
        return

    draft.edit(write=None, in_doubt=False)
    match outcome:
        case Done():
            progress.tell_result(draft, outcome)
            draft.end_task(TaskStatus.DONE, outcome.order.id)
            progress.resume(draft)
        case Refused(why=Refusal.SOLD_OUT | Refusal.PRICE_CHANGED | Refusal.NO_FLIGHTS):
            draft.do(Say("desk.offer_gone", read_back=outcome.call_id))
            progress.advance(draft)
        case Refused():
            _refused(draft, outcome.why, read_back=outcome.call_id)
        case Failed():
            draft.do(Say("desk.not_done", read_back=outcome.call_id))
            if was_in_doubt:  # The airline has just answered, so it is worth another try.
                progress.advance(draft)
            else:
                handover.fail(draft)


def _refused(draft: DecisionBuilder, why: Refusal, read_back: int | None = None) -> None:
    words = Say(f"desk.{why}", read_back=read_back)
    if why is Refusal.NO_SUCH_ORDER and "order_id" in draft.task.slots:
        miss = Miss(draft.task.slots["order_id"], draft.task.slots["name"])
        draft.set(misses=(*draft.dialog.misses, miss))
    if (slot := _SLOT_TO_ASK_AGAIN.get(why)) and slot in draft.task.slots:
        draft.do(words)
        draft.set(task=form.rejecting(draft.task, slot))
        if why is Refusal.NO_SUCH_ORDER:  # A wrong date would otherwise fail every further try.
            slots = {key: value for key, value in draft.task.slots.items() if key != "date"}
            draft.set(task=replace(draft.task, slots=slots))
        progress.advance(draft)
    else:
        progress.conclude(draft, words, TaskStatus.FAILED)


def _note_operators_write(draft: DecisionBuilder, done: Done) -> None:
    order = done.order
    action = Action.REFUND if order.repaid else Action.BOOK
    name = next((i.name for i in draft.intents.values() if i.action is action), action.value)
    if not any((end.intent, end.order_id) == (name, order.id) for end in draft.dialog.endings):
        draft.record(name, TaskStatus.OPERATOR, order.id)
        results.note_operators_order(draft, done)
        progress.tell_result(draft, done)

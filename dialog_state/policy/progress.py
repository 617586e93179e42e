"""Moving the open task one step on: a question, a search, a read-back or a reply."""

from datetime import date

from dialog_state.policy import form, offers
from dialog_state.policy.builder import DecisionBuilder
from dialog_state.types.events import Done
from dialog_state.types.intents import Action
from dialog_state.types.plan import CallSkill, Check, Quote, Search
from dialog_state.types.say import Say
from dialog_state.types.state import Owner, ReadBack, Receipt, TaskStatus
from dialog_state.types.understanding import CONFIRMATION


def advance(draft: DecisionBuilder) -> None:
    """Plan what the open task needs next. It never plans a write."""
    if draft.dialog.task is None or draft.dialog.owner is not Owner.AGENT:
        return
    task, intent = draft.task, draft.intent
    if task.lapsed:
        draft.say("desk.lapsed")
        draft.edit(lapsed=False)

    if task.write:
        draft.do(Check(task.write) if task.in_doubt else Say("desk.in_progress"))
    elif intent.action is Action.REFUND and _tries(draft) >= draft.limits.order_tries:
        conclude(draft, Say("desk.too_many_tries"), TaskStatus.FAILED)
    elif slot := form.missing(task, intent):
        goes_on = bool(task.partial) and task.awaiting == slot.name
        draft.edit(awaiting=slot.name, partial=task.partial if goes_on else "")
        draft.do(Say("desk.partial" if goes_on else slot.question))
    else:
        draft.edit(awaiting=None)
        _act_on_full_form(draft)


def conclude(draft: DecisionBuilder, last_words: Say | CallSkill, how: TaskStatus) -> None:
    draft.do(last_words)
    draft.end_task(how)
    resume(draft)


def resume(draft: DecisionBuilder) -> None:
    """Come back to the open task from something else."""
    if draft.dialog.task and draft.dialog.owner is Owner.AGENT:
        if draft.intent.action in (Action.BOOK, Action.REFUND) and not draft.task.write:
            draft.say(f"desk.back_to_{draft.intent.action}")
        advance(draft)


def tell_result(draft: DecisionBuilder, done: Done) -> None:
    """Say what a write did. It is said again at each turn until it has been heard, or lapses."""
    own_orders = (*draft.dialog.own_orders, done.order.id)
    draft.set(receipt=Receipt(done.order, done.call_id), own_orders=own_orders)
    repeat_receipt(draft)


def repeat_receipt(draft: DecisionBuilder) -> None:
    if receipt := draft.dialog.receipt:
        draft.do(offers.receipt(receipt.order, receipt.read_back))


def use_skill(draft: DecisionBuilder) -> None:
    conclude(
        draft, CallSkill(draft.intent.skill, draft.intent.name, draft.task.slots), TaskStatus.DONE
    )


def offer_flight(draft: DecisionBuilder, opening: str) -> None:
    task = draft.task
    assert task.found
    flight = offers.first_choice(task, task.found.flights)
    draft.edit(flight=flight)
    name = task.slots["name"]
    draft.do(offers.flight_offer(task.found, flight, name, Say(opening), _await_yes(draft)))


def _tries(draft: DecisionBuilder) -> int:
    """Failed look-ups with the open refund's name or number. Someone else's do not count."""
    values = {**draft.task.rejected, **draft.task.slots}
    order_id, name = values.get("order_id"), values.get("name", "").casefold()
    return sum(m.order_id == order_id or m.name.casefold() == name for m in draft.dialog.misses)


def _act_on_full_form(draft: DecisionBuilder) -> None:
    task, intent = draft.task, draft.intent
    slots = task.slots
    day = slots.get("date")
    match intent.action:
        case Action.BOOK if task.declined:
            draft.say("desk.what_to_change")
        case Action.BOOK if task.found:
            offer_flight(draft, "desk.here_it_is")
        case Action.BOOK:
            trip = slots["origin"], slots["destination"], date.fromisoformat(slots["date"])
            details = form.passenger_details(task)
            draft.do(Search(_await_outcome(draft), *trip, slots["name"], details))
        case Action.REFUND if task.quoted:
            draft.do(offers.refund_offer(task.quoted, _await_yes(draft)))
        case Action.REFUND:
            given = date.fromisoformat(day) if day else None
            draft.do(Quote(_await_outcome(draft), slots["order_id"], slots["name"], given))
        case Action.SKILL if intent.confirm:
            _read_back_skill(draft)
        case Action.SKILL:
            use_skill(draft)
        case Action.CHOOSE:
            draft.do(Say(intent.reply))
        case Action.REPLY:
            conclude(
                draft, Say(intent.reply, form.spoken_values(task.slots, intent)), TaskStatus.DONE
            )
        case _:  # A look with no direction, in a library that does not ask for one.
            conclude(draft, Say("desk.malformed"), TaskStatus.FAILED)


def _read_back_skill(draft: DecisionBuilder) -> None:
    """A yes covers only what was heard, so a value that the wording leaves out is said first."""
    task, intent = draft.task, draft.intent
    values = form.spoken_values(task.slots, intent)
    for name in task.slots:
        if not all(f"{{{name}}}" in wording for wording in intent.confirm.values()):
            draft.say("skill.detail", name=name.replace("_", " "), value=values[name])
    draft.do(Say(intent.confirm, values, _await_yes(draft)))


def _await_yes(draft: DecisionBuilder) -> int:
    read_back = draft.new_id()
    draft.edit(awaiting=CONFIRMATION, read_back=ReadBack(read_back))
    return read_back


def _await_outcome(draft: DecisionBuilder) -> int:
    call_id = draft.new_id()
    draft.edit(call_id=call_id)
    return call_id

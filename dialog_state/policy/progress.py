"""Moves the open task one step on: a question, a look-up, a read-back or a reply."""

from dataclasses import replace

from dialog_state.policy import form, offers
from dialog_state.policy.builder import DecisionBuilder
from dialog_state.types.intents import Action
from dialog_state.types.offers import Offer, Receipt
from dialog_state.types.plan import CallSkill, CheckStatus, Commit, LookUp
from dialog_state.types.say import Say
from dialog_state.types.state import Owner, ReadBack, TaskStatus
from dialog_state.types.understanding import CONFIRMATION


def advance(builder: DecisionBuilder) -> None:
    """Plan what the open task needs next. It never plans a commit."""
    if builder.dialog.task is None or builder.dialog.owner is not Owner.AGENT:
        return
    task, intent = builder.task, builder.intent
    if task.lapsed:
        builder.say("desk.lapsed")
        builder.edit(lapsed=False)

    if task.commit:
        builder.do(
            CheckStatus(task.commit) if task.in_doubt else builder.task_phrase("in_progress")
        )
    elif _misses(builder) >= builder.limits.order_tries:
        conclude(builder, builder.task_phrase("too_many_tries"), TaskStatus.FAILED)
    elif slot := form.missing(task, intent):
        goes_on = bool(task.partial) and task.awaiting == slot.name
        builder.edit(awaiting=slot.name, partial=task.partial if goes_on else "")
        builder.do(Say("desk.partial" if goes_on else slot.question))
    else:
        builder.edit(awaiting=None)
        _act_on_full_form(builder)


def conclude(builder: DecisionBuilder, last_step: Say | CallSkill, status: TaskStatus) -> None:
    builder.do(last_step)
    builder.end_task(status)
    resume(builder)


def resume(builder: DecisionBuilder) -> None:
    """Come back to the open task from something else."""
    if builder.dialog.task and builder.dialog.owner is Owner.AGENT:
        if builder.intent.service and not builder.task.commit:
            builder.do(builder.task_phrase("back"))
        advance(builder)


def make_offer(builder: DecisionBuilder, *, is_first: bool) -> None:
    task = builder.task
    offer = offers.first_choice(task, builder.intent)
    builder.edit(offer=offer, sort_keys=offer.sort_keys)
    if task.warning:
        builder.do(builder.task_phrase(task.warning))
        offer = replace(offer, wording=offer.duplicate_wording or offer.wording)
    elif offer.opening:
        builder.do(offer.opening if is_first else builder.task_phrase("here_it_is"))
    _read_back(builder, offer)


def tell_result(builder: DecisionBuilder, commit: Commit, receipt: Receipt) -> None:
    """Say what a commit did. It is said again at each turn until it has been heard, or lapses."""
    words = offers.result(builder.intents[commit.intent], commit.offer, receipt, commit.id)
    own = (*builder.dialog.own_references, (commit.service, receipt.reference))
    builder.set(receipt=words, own_references=own)
    builder.do(words)


def repeat_receipt(builder: DecisionBuilder) -> None:
    if builder.dialog.receipt:
        builder.do(builder.dialog.receipt)


def call_skill(builder: DecisionBuilder) -> None:
    call = CallSkill(builder.intent.skill, builder.intent.name, builder.task.slots)
    conclude(builder, call, TaskStatus.DONE)


def _misses(builder: DecisionBuilder) -> int:
    """Failed look-ups with the open task's name or number. Someone else's do not count."""
    task = builder.task
    own = set(form.identifiers({**task.rejected, **task.slots}, builder.intent))
    misses = (miss for miss in builder.dialog.misses if miss.intent == task.intent)
    return sum(not own.isdisjoint(miss.identifiers) for miss in misses)


def _act_on_full_form(builder: DecisionBuilder) -> None:
    task, intent = builder.task, builder.intent
    match intent.action:
        case Action.SERVICE if task.declined:
            builder.do(builder.task_phrase("what_to_change"))
        case Action.SERVICE if task.offers:
            make_offer(builder, is_first=False)
        case Action.SERVICE:
            look_up = LookUp(builder.new_id(), intent.name, intent.service, task.slots)
            builder.edit(call_id=look_up.id)
            builder.do(look_up)
        case Action.SKILL if intent.confirm:
            _read_back(builder, Offer(slots=task.slots))
        case Action.SKILL:
            call_skill(builder)
        case Action.CHOOSE:
            builder.do(Say(intent.reply))
        case Action.REPLY:
            reply = Say(intent.reply, form.spoken_values(task.slots, intent))
            conclude(builder, reply, TaskStatus.DONE)
        case _:  # A look with no direction, in a library that does not ask for one.
            conclude(builder, Say("desk.malformed"), TaskStatus.FAILED)


def _read_back(builder: DecisionBuilder, offer: Offer) -> None:
    *details, question = offers.read_back(builder.intent, offer)
    read_back = ReadBack(builder.new_id())
    builder.edit(awaiting=CONFIRMATION, read_back=read_back)
    builder.do(*details, replace(question, read_back=read_back.id))

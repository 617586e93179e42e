"""When to call a person, and how the robot passes between agent and operator."""

from dataclasses import replace

from conf.desk import DeskSettings
from dialog_state.policy import advice, form, progress
from dialog_state.policy.builder import DecisionBuilder
from dialog_state.types.state import Counters, Dialog, Owner, Reason, TaskStatus


def reasons(
    dialog: Dialog, limits: DeskSettings, *, serving: bool, abusive: bool
) -> tuple[Reason, ...]:
    """Return every rule that calls for a person after this utterance."""
    counters = dialog.counters
    upset = {
        Reason.REPEAT: limits.on_repeat and counters.repeat + 1 >= limits.repeats,
        Reason.EMOTION: limits.on_emotion and dialog.negative > limits.negative,
        Reason.ABUSE: limits.on_abuse and abusive and counters.abuse >= limits.abusive_turns,
    }
    met = upset if serving else {}  # Sadness in small talk must not summon a stranger.
    met[Reason.REQUESTED] = limits.on_request and counters.human_requests >= limits.human_requests
    return tuple(reason for reason, is_met in met.items() if is_met)


def acknowledge_request(draft: DecisionBuilder) -> None:
    """Tell one who has asked for a person too few times how to get one."""
    to_go = draft.limits.human_requests - draft.dialog.counters.human_requests
    if not draft.limits.on_request:
        draft.say("handover.unstaffed")
    elif to_go == 1:
        draft.say("handover.ask_once_more")
    else:
        draft.say("handover.ask_again", times=str(to_go))


def call_a_person(draft: DecisionBuilder, why: tuple[Reason, ...]) -> None:
    draft.set(handover_reasons=why)
    wait(draft)
    draft.say("handover.approval" if Reason.APPROVAL in why else "handover.calling")


def fail(draft: DecisionBuilder) -> None:
    if draft.limits.on_failure and draft.dialog.owner is Owner.AGENT:
        call_a_person(draft, (Reason.FAILURE,))


def wait(draft: DecisionBuilder) -> None:
    """Join the queue for an operator, or keep the place in it."""
    _suspend(draft)
    draft.set(owner=Owner.WAITING, waiting_since=draft.dialog.waiting_since or draft.now)
    extend_wait(draft)


def extend_wait(draft: DecisionBuilder) -> None:
    if draft.dialog.owner is Owner.WAITING:
        draft.set(wait_ends=draft.monotonic + draft.limits.operator_wait)


def withdraw(draft: DecisionBuilder, reason: Reason) -> None:
    """One reason no longer holds. With none left, the wait is over."""
    left = tuple(each for each in draft.dialog.handover_reasons if each is not reason)
    draft.set(handover_reasons=left)
    if draft.dialog.owner is Owner.WAITING and not left:
        take_back(draft)
    extend_wait(draft)


def take_back(draft: DecisionBuilder) -> None:
    """The agent goes on, and the counts that ran up to the hand-over start anew."""
    if draft.dialog.held:
        draft.set(held=None, task=form.without_offer(draft.task))
    draft.set(
        owner=Owner.AGENT,
        handover_reasons=(),
        waiting_since=None,
        wait_ends=None,
        emergency=None,
        counters=replace(draft.dialog.counters, repeat=0, human_requests=0),
        last_request="",
    )


def claim(draft: DecisionBuilder) -> None:
    _suspend(draft)
    draft.set(owner=Owner.OPERATOR, waiting_since=None, wait_ends=None)


def drop(draft: DecisionBuilder) -> None:
    if draft.dialog.owner is Owner.OPERATOR:
        wait(draft)
        draft.say("handover.dropped")
        if kind := draft.dialog.emergency:
            draft.do(*advice.whom_to_call(kind, draft.numbers))


def release(draft: DecisionBuilder, *, finished: bool) -> None:
    if draft.dialog.owner is not Owner.OPERATOR:
        return
    take_back(draft)
    draft.set(counters=Counters(), negative=0.0)
    draft.set_tasks(*map(form.without_offer, draft.tasks))  # The operator may have booked it.
    task = draft.dialog.task
    if finished and task and (task.write is None or task.in_doubt):
        draft.end_task(TaskStatus.OPERATOR)
    draft.say("handover.back")
    progress.repeat_receipt(draft)
    progress.resume(draft)


def _suspend(draft: DecisionBuilder) -> None:
    draft.edit(read_back=None, call_id=None, awaiting=None)

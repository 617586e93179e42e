"""When to call a person, and how the robot passes between agent and operator."""

from dataclasses import replace

from conf.desk import DeskSettings
from dialog_state.policy import advice, form, progress
from dialog_state.policy.builder import DecisionBuilder
from dialog_state.types.say import Say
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


def acknowledge_request(builder: DecisionBuilder) -> None:
    """Tell one who has asked for a person too few times how to get one."""
    to_go = builder.limits.human_requests - builder.dialog.counters.human_requests
    if not builder.limits.on_request:
        builder.say("handover.unstaffed")
    elif to_go == 1:
        builder.say("handover.ask_once_more")
    else:
        builder.say("handover.ask_again", times=str(to_go))


def call_a_person(builder: DecisionBuilder, why: tuple[Reason, ...]) -> None:
    builder.set(handover_reasons=why)
    wait(builder)
    builder.do(
        builder.task_phrase("approval") if Reason.APPROVAL in why else Say("handover.calling")
    )


def fail(builder: DecisionBuilder) -> None:
    if builder.limits.on_failure and builder.dialog.owner is Owner.AGENT:
        call_a_person(builder, (Reason.FAILURE,))


def wait(builder: DecisionBuilder) -> None:
    """Join the queue for an operator, or keep the place in it."""
    _suspend(builder)
    builder.set(owner=Owner.WAITING, waiting_since=builder.dialog.waiting_since or builder.now)
    extend_wait(builder)


def extend_wait(builder: DecisionBuilder) -> None:
    if builder.dialog.owner is Owner.WAITING:
        builder.set(wait_ends=builder.monotonic + builder.limits.operator_wait)


def withdraw(builder: DecisionBuilder, reason: Reason) -> None:
    """One reason no longer holds. With none left, the wait is over."""
    left = tuple(each for each in builder.dialog.handover_reasons if each is not reason)
    builder.set(handover_reasons=left)
    if builder.dialog.owner is Owner.WAITING and not left:
        take_back(builder)
    extend_wait(builder)


def take_back(builder: DecisionBuilder) -> None:
    """The agent goes on, and the counts that ran up to the hand-over start anew."""
    if builder.dialog.held:
        builder.set(held=None, task=form.without_offer(builder.task))
    builder.set(
        owner=Owner.AGENT,
        handover_reasons=(),
        waiting_since=None,
        wait_ends=None,
        emergency=None,
        counters=replace(builder.dialog.counters, repeat=0, human_requests=0),
        last_request="",
    )


def claim(builder: DecisionBuilder) -> None:
    _suspend(builder)
    builder.set(owner=Owner.OPERATOR, waiting_since=None, wait_ends=None)


def drop(builder: DecisionBuilder) -> None:
    if builder.dialog.owner is Owner.OPERATOR:
        wait(builder)
        builder.say("handover.dropped")
        if kind := builder.dialog.emergency:
            builder.do(*advice.whom_to_call(kind, builder.numbers))


def release(builder: DecisionBuilder, *, finished: bool) -> None:
    if builder.dialog.owner is not Owner.OPERATOR:
        return
    take_back(builder)
    builder.set(counters=Counters(), negative=0.0)
    builder.set_tasks(*map(form.without_offer, builder.tasks))  # The operator may have done it.
    task = builder.dialog.task
    if finished and task and (task.commit is None or task.in_doubt):
        builder.end_task(TaskStatus.OPERATOR)
    builder.say("handover.back")
    progress.repeat_receipt(builder)
    progress.resume(builder)


def _suspend(builder: DecisionBuilder) -> None:
    builder.set(result=None, person_offered=False)
    builder.edit(read_back=None, call_id=None, awaiting=None, tries=0)
    if builder.dialog.task and builder.task.is_quoted:  # So that it is told again afterwards.
        builder.edit(offer=None)

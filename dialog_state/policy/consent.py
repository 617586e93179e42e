"""The one way to a commit: a plain yes to a read-back that was heard to its end."""

from dataclasses import replace

from dialog_state.policy import form, handover, progress
from dialog_state.policy.builder import DecisionBuilder
from dialog_state.types.intents import items_of
from dialog_state.types.plan import Commit
from dialog_state.types.say import Say
from dialog_state.types.state import Dialog, Owner, ReadBack, Reason, Task, TaskStatus, Untold
from dialog_state.types.understanding import Act, Understanding

_AFTER_DOUBT = ("desk.was_that_yes", "desk.say_longer_yes")  # The first question, and the last.


def is_plain_yes(task: Task, nlu: Understanding) -> bool:
    """It may repeat what was read back. Anything more, or anything else, makes it no yes."""
    return (
        nlu.acts == {Act.CONFIRM}
        and not (nlu.doubtful_yes or nlu.questions or nlu.unexplained)
        and set(nlu.intents) <= {task.intent}
        and all(entity.value in items_of(task.slots, entity.role) for entity in nlu.entities)
    )


def is_awaited(task: Task | None) -> bool:
    """Whether a yes would count now."""
    return bool(task and task.read_back and task.read_back.heard_at)


def is_given(task: Task | None, nlu: Understanding) -> bool:
    return bool(task and is_awaited(task) and is_plain_yes(task, nlu))


def ask_if_yes(builder: DecisionBuilder) -> None:
    """Answer a doubtful yes. The question stands for the read-back, so it too must be heard."""
    assert builder.task.read_back
    doubts = builder.task.read_back.doubts
    if doubts < len(_AFTER_DOUBT):
        read_back = ReadBack(builder.new_id(), doubts=doubts + 1)
        builder.edit(read_back=read_back)
        builder.do(Say(_AFTER_DOUBT[doubts], read_back=read_back.id))
    elif builder.limits.on_failure:
        builder.say("desk.yes_unheard")
        handover.fail(builder)
    else:
        progress.conclude(builder, Say("desk.yes_unheard"), TaskStatus.FAILED)


def note_heard(builder: DecisionBuilder, read_back: int) -> None:
    task = builder.dialog.task
    if task and task.read_back and task.read_back.id == read_back and not is_awaited(task):
        expires = builder.monotonic + builder.limits.confirm_within
        builder.edit(read_back=replace(task.read_back, heard_at=builder.now, expires=expires))


def act_on_yes(builder: DecisionBuilder) -> None:
    """Commit exactly what was read back."""
    intent = builder.intent
    if (offer := builder.task.offer) is None:
        progress.call_skill(builder)
        return
    commit = Commit(builder.new_id(), intent.name, intent.service, offer)
    if intent.needs_approval:
        builder.set(held=commit)
        handover.call_a_person(builder, (Reason.APPROVAL,))
    else:
        _send(builder, commit)


def approve(builder: DecisionBuilder) -> None:
    if builder.dialog.held and builder.dialog.owner is Owner.OPERATOR:
        _send(builder, builder.dialog.held)
        builder.set(held=None)


def without_read_back(dialog: Dialog) -> Dialog:
    return replace(dialog, task=replace(dialog.task, read_back=None)) if dialog.task else dialog


def expires(dialog: Dialog) -> float | None:
    return dialog.task.read_back.expires if dialog.task and dialog.task.read_back else None


def _send(builder: DecisionBuilder, commit: Commit) -> None:
    task = replace(form.without_offer(builder.task), commit=commit, awaiting=None)
    builder.set(task=task, untold=(*builder.dialog.untold, Untold(commit)))
    builder.steps.append(commit)  # Even under an operator, who can only have approved it.

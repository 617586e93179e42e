"""The one way to a write: a plain yes to a read-back that was heard to its end."""

from dataclasses import replace

from dialog_state.policy import form, handover, offers, progress, results
from dialog_state.policy.builder import DecisionBuilder
from dialog_state.types.plan import Book, Refund, Write
from dialog_state.types.say import Say
from dialog_state.types.state import Dialog, Owner, ReadBack, Reason, Task, TaskStatus
from dialog_state.types.understanding import Act, Understanding

_AFTER_DOUBT = ("desk.was_that_yes", "desk.say_longer_yes")  # The first question, and the last.


def is_plain_yes(task: Task, heard: Understanding) -> bool:
    """It may repeat what was read back. Anything more, or anything else, makes it no yes."""
    return (
        heard.acts == {Act.CONFIRM}
        and not heard.doubtful_yes
        and set(heard.intents) <= {task.intent}
        and all(
            entity.role != offers.TIME and entity.value == task.slots.get(entity.role, "")
            for entity in heard.entities
        )
    )


def is_awaited(task: Task | None) -> bool:
    """Whether a yes would count now."""
    return bool(task and task.read_back and task.read_back.heard_at)


def is_given(task: Task | None, heard: Understanding) -> bool:
    return bool(task and is_awaited(task) and is_plain_yes(task, heard))


def ask_if_yes(draft: DecisionBuilder) -> None:
    """Answer a doubtful yes. The question stands for the read-back, so it too must be heard."""
    assert draft.task.read_back
    doubts = draft.task.read_back.doubts
    if doubts < len(_AFTER_DOUBT):
        read_back = ReadBack(draft.new_id(), doubts=doubts + 1)
        draft.edit(read_back=read_back)
        draft.do(Say(_AFTER_DOUBT[doubts], read_back=read_back.id))
    elif draft.limits.on_failure:
        draft.say("desk.yes_unheard")
        handover.fail(draft)
    else:
        progress.conclude(draft, Say("desk.yes_unheard"), TaskStatus.FAILED)


def note_heard(draft: DecisionBuilder, read_back: int) -> None:
    task = draft.dialog.task
    if task and task.read_back and task.read_back.id == read_back and not is_awaited(task):
        expires = draft.monotonic + draft.limits.confirm_within
        draft.edit(read_back=replace(task.read_back, heard_at=draft.now, expires=expires))


def act_on_yes(draft: DecisionBuilder) -> None:
    """Write exactly what was read back."""
    task = draft.task
    if draft.intent.skill:
        progress.use_skill(draft)
        return
    name = task.slots["name"]
    if task.quoted:
        refund = Refund(draft.new_id(), task.quoted.order.id, name, task.quoted.repayment)
        if draft.limits.refunds_need_operator:
            draft.set(held=refund)
            handover.call_a_person(draft, (Reason.APPROVAL,))
        else:
            _send(draft, refund)
    elif task.flight:
        _send(draft, Book(draft.new_id(), task.flight, name, form.passenger_details(task)))


def approve(draft: DecisionBuilder) -> None:
    if draft.dialog.held and draft.dialog.owner is Owner.OPERATOR:
        _send(draft, draft.dialog.held)
        draft.set(held=None)


def without_read_back(dialog: Dialog) -> Dialog:
    return replace(dialog, task=replace(dialog.task, read_back=None)) if dialog.task else dialog


def expires(dialog: Dialog) -> float | None:
    return dialog.task.read_back.expires if dialog.task and dialog.task.read_back else None


def _send(draft: DecisionBuilder, write: Write) -> None:
    draft.set(task=replace(form.without_offer(draft.task), write=write, awaiting=None))
    results.note_sent(draft, write)
    draft.steps.append(write)  # Even under an operator, who can only have approved it.

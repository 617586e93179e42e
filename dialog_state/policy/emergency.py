"""An emergency outranks everything else, and lasts until an all-clear or an operator ends it."""

from dialog_state.policy import advice, handover
from dialog_state.policy.builder import DecisionBuilder
from dialog_state.types.state import Owner, Reason
from dialog_state.types.understanding import Act, Emergency, Understanding

_LEAVING = {Act.CANCEL, Act.GOODBYE, Act.START_OVER}


def report(draft: DecisionBuilder, kind: Emergency) -> None:
    dialog = draft.dialog
    is_reached = dialog.owner is Owner.OPERATOR
    if kind is dialog.emergency:
        if kind is Emergency.SUICIDE:
            _follow_up(draft, kind)
        else:  # They may be asking the robot to phone.
            remind(draft)
        return
    reasons = tuple(dict.fromkeys((*dialog.handover_reasons, Reason.EMERGENCY)))
    draft.set(emergency=kind, emergency_replies=0, handover_reasons=reasons)
    if not is_reached:
        handover.wait(draft)
    # Also under an operator, who may be looking away, and who cannot phone through the robot.
    draft.steps += advice.first_advice(kind, draft.numbers, reached=is_reached)


def reply(draft: DecisionBuilder, kind: Emergency, heard: Understanding) -> None:
    """Answer an utterance that neither reports an emergency nor ends the one that is open."""
    if heard.acts & _LEAVING:
        draft.say("emergency.keeps_calling")
        draft.say("emergency.how_to_end")
        draft.do(*advice.whom_to_call(kind, draft.numbers))
    elif Act.REPEAT in heard.acts:
        draft.do(*advice.first_advice(kind, draft.numbers, reached=False))
    else:
        _follow_up(draft, kind)
    handover.extend_wait(draft)


def remind(draft: DecisionBuilder) -> None:
    if kind := draft.dialog.emergency:
        draft.do(*advice.reminder(kind, draft.numbers))
        handover.extend_wait(draft)


def advise_again(draft: DecisionBuilder) -> None:
    """For advice that could not be given, or was cut short. Not to one who asked for silence."""
    if (kind := draft.dialog.emergency) and draft.dialog.wait_ends is not None:
        draft.do(*advice.first_advice(kind, draft.numbers, reached=False))
        handover.extend_wait(draft)


def hush(draft: DecisionBuilder) -> None:
    """Say nothing unasked until the user speaks again: they may be hiding."""
    draft.set(wait_ends=None)


def end(draft: DecisionBuilder) -> None:
    """A call for a person that has another reason too keeps its place in the queue."""
    if draft.dialog.emergency is Emergency.SUICIDE:
        draft.say("emergency.over_suicide")
        draft.do(*advice.whom_to_call(Emergency.SUICIDE, draft.numbers))
    else:
        draft.say("emergency.over")
    draft.set(emergency=None)
    handover.withdraw(draft, Reason.EMERGENCY)


def _follow_up(draft: DecisionBuilder, kind: Emergency) -> None:
    count = draft.dialog.emergency_replies
    draft.set(emergency_replies=count + 1)
    draft.do(*advice.follow_up(kind, draft.numbers, count))
    handover.extend_wait(draft)

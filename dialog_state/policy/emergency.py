"""An emergency outranks everything else, and lasts until an all-clear or an operator ends it."""

from dialog_state.policy import advice, handover
from dialog_state.policy.builder import DecisionBuilder
from dialog_state.types.state import Owner, Reason
from dialog_state.types.understanding import Act, Emergency, Understanding

_LEAVING = {Act.CANCEL, Act.GOODBYE, Act.START_OVER}


def report(builder: DecisionBuilder, kind: Emergency) -> None:
    dialog = builder.dialog
    is_reached = dialog.owner is Owner.OPERATOR
    if kind is dialog.emergency:
        if kind is Emergency.SUICIDE:
            _follow_up(builder, kind)
        else:  # They may be asking the robot to phone.
            remind(builder)
        return
    reasons = tuple(dict.fromkeys((*dialog.handover_reasons, Reason.EMERGENCY)))
    builder.set(emergency=kind, emergency_replies=0, handover_reasons=reasons)
    if not is_reached:
        handover.wait(builder)
    # Also under an operator, who may be looking away, and who cannot phone through the robot.
    builder.steps += advice.first_advice(kind, builder.numbers, reached=is_reached)


def reply(builder: DecisionBuilder, kind: Emergency, nlu: Understanding) -> None:
    """Answer an utterance that neither reports an emergency nor ends the one that is open."""
    if nlu.acts & _LEAVING:
        builder.say("emergency.keeps_calling")
        builder.say("emergency.how_to_end")
        builder.do(*advice.whom_to_call(kind, builder.numbers))
    elif Act.REPEAT in nlu.acts:
        builder.do(*advice.first_advice(kind, builder.numbers, reached=False))
    else:
        _follow_up(builder, kind)
    handover.extend_wait(builder)


def remind(builder: DecisionBuilder) -> None:
    if kind := builder.dialog.emergency:
        builder.do(*advice.reminder(kind, builder.numbers))
        handover.extend_wait(builder)


def advise_again(builder: DecisionBuilder) -> None:
    """For advice that could not be given, or was cut short. Not to one who asked for silence."""
    if (kind := builder.dialog.emergency) and builder.dialog.wait_ends is not None:
        builder.do(*advice.first_advice(kind, builder.numbers, reached=False))
        handover.extend_wait(builder)


def hush(builder: DecisionBuilder) -> None:
    """Say nothing unasked until the user speaks again: they may be hiding."""
    builder.set(wait_ends=None)


def end(builder: DecisionBuilder) -> None:
    """A call for a person that has another reason too keeps its place in the queue."""
    if builder.dialog.emergency is Emergency.SUICIDE:
        builder.say("emergency.over_suicide")
        builder.do(*advice.whom_to_call(Emergency.SUICIDE, builder.numbers))
    else:
        builder.say("emergency.over")
    builder.set(emergency=None)
    handover.withdraw(builder, Reason.EMERGENCY)


def _follow_up(builder: DecisionBuilder, kind: Emergency) -> None:
    count = builder.dialog.emergency_replies
    builder.set(emergency_replies=count + 1)
    builder.do(*advice.follow_up(kind, builder.numbers, count))
    handover.extend_wait(builder)

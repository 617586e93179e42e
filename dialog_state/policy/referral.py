"""Offers a person when the robot cannot help, in place of asking the same thing again."""

from dialog_state.policy.builder import DecisionBuilder
from dialog_state.types.state import Owner


def offer_a_person(builder: DecisionBuilder) -> None:
    """It is the turn's last question, so that a yes can mean nothing else."""
    if builder.dialog.owner is not Owner.AGENT:
        return
    builder.edit(read_back=None, tries=0)
    if builder.limits.on_request:
        builder.set(person_offered=True)
        builder.say("handover.offer_person")
        return
    builder.say("handover.nobody_to_call")
    if builder.dialog.task:
        builder.say("desk.go_on_or_cancel")

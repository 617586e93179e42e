"""Says aloud which words of an utterance were not understood."""

from collections.abc import Sequence

from dialog_state.policy.builder import DecisionBuilder
from dialog_state.policy.spoken import joined
from dialog_state.types.intents import Action, Intent
from dialog_state.types.say import Say, Value
from dialog_state.types.understanding import Act, Understanding

_ONLY_WORDS = (Action.REPLY, Action.HUMAN, Action.REFER)
_MOST_STRETCHES, _LONGEST = 3, 60  # What can be quoted briefly. The length is in characters.
_CODE_DIGITS = 6  # As many as this may be an order, card or phone number.


def tell(builder: DecisionBuilder, nlu: Understanding, named: Sequence[Intent]) -> None:
    """Call it before anything is done about the rest. Open chat and a bare cancel need no word."""
    acted_on = [each for each in named if each.slots or each.action not in _ONLY_WORDS]
    if not nlu.unexplained or (Act.CANCEL in nlu.acts and not acted_on):
        return
    is_open = builder.dialog.task is not None and not named
    if acted_on or nlu.questions or (is_open and (nlu.entities or nlu.acts or nlu.hedged)):
        builder.say("desk.left_out", words=_quoted(nlu))
    elif is_open:
        builder.say("desk.not_understood", words=_quoted(nlu))


def _quoted(nlu: Understanding) -> Value:
    stretches = list(dict.fromkeys(nlu.unexplained))
    digits = sum(map(str.isdigit, "".join(stretches)))
    if nlu.abusive or digits >= _CODE_DIGITS or len(stretches) > _MOST_STRETCHES:
        return Say("parts.part_of_that")
    return joined([Say("parts.quoted", {"words": _shortened(each)}) for each in stretches])


def _shortened(words: str) -> str:
    if len(words) <= _LONGEST:
        return words
    return f"{words[:_LONGEST].rsplit(' ', 1)[0]}…"

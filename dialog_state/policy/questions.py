"""Answers questions about an offer, a receipt or the task itself."""

from collections.abc import Collection, Mapping, Sequence

from dialog_state.policy import offers
from dialog_state.policy.builder import DecisionBuilder
from dialog_state.types.intents import Action
from dialog_state.types.offers import Offer
from dialog_state.types.say import Say


def note(builder: DecisionBuilder, asked: Sequence[str]) -> None:
    """Keep questions with the open task until they can be answered."""
    builder.edit(questions=tuple(dict.fromkeys((*builder.task.questions, *asked))))


def answer(builder: DecisionBuilder, told: Collection[str] = ()) -> None:
    """Answer the open task's questions, other than those just `told`. Some wait for an offer."""
    task, intent = builder.task, builder.intent
    offer = task.commit.offer if task.commit else task.offer
    known = offers.answers(intent, offer or Offer(slots=task.slots))
    is_early = offer is None and (intent.service or intent.action is Action.CHOOSE)
    waiting = tuple(key for key in task.questions if is_early and key not in known)
    tell(builder, [key for key in task.questions if key not in (*waiting, *told)], known)
    builder.edit(questions=waiting)


def tell(builder: DecisionBuilder, asked: Sequence[str], known: Mapping[str, Say]) -> None:
    answers = [known[key] for key in asked if key in known]
    builder.do(*(each for index, each in enumerate(answers) if each not in answers[:index]))
    if len(answers) < len(asked):
        builder.say("desk.no_other_answer" if answers else "desk.no_answer")

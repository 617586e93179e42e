"""What a transcript means, and what that says about whose turn it is."""

from dataclasses import dataclass, replace

from dialog_state.turn_taking.completion import Completion, EndOfTurnPrediction
from dialog_state.turn_taking.endpointing import bare, weigh
from dialog_state.turn_taking.floor import Verdict
from dialog_state.types.understanding import CONFIRMATION, Act, Context, Understanding
from runtime.session.conversation import Conversation
from runtime.session.mind import Mind
from speech.turn.base import TurnDetector


@dataclass(frozen=True)
class TranscriptAnalysis:
    said: Understanding
    context: Context
    verdict: Verdict
    hush: float  # The chance that it asks for silence, and for nothing else.

    def hushes(self, interrupts: bool) -> bool:
        """To a robot that was quiet anyway, a wrong guess would make it seem deaf."""
        return self.hush >= (0.5 if interrupts else 0.9)

    @property
    def consents(self) -> bool:
        """Whether it is a yes to a read-back."""
        return Act.CONFIRM in self.said.acts and self.context.awaiting == CONFIRMATION

    def doubted(self) -> "TranscriptAnalysis":
        """The same turn, with a yes that the robot must ask about and not act on."""
        said = replace(self.said, acts=self.said.acts - {Act.CONFIRM}, doubtful_yes=True)
        return replace(self, said=said)


async def analyse(
    text: str, conversation: Conversation, mind: Mind, detector: TurnDetector, hold: float
) -> TranscriptAnalysis:
    context, dialog = mind.context(conversation), conversation.dialog
    said = await mind.understand(text, context)
    guess = await detector.judge(text, said.lang)
    has_content = bool(said.intents or said.entities or said.acts - {Act.CANCEL, Act.DENY})
    completes = mind.policy.completes(dialog, said)
    if completes and any(bare(entity.text) == bare(text) for entity in said.entities):
        guess = EndOfTurnPrediction(
            Completion.FINISHED, 1.0
        )  # To the detector, a rare name is a broken phrase.
    verdict = weigh(guess, completes, has_content and said.sure, hold)
    only_waits = guess.completion is Completion.WAIT and not (has_content or said.abusive)
    return TranscriptAnalysis(said, context, verdict, guess.confidence if only_waits else 0.0)

"""Preparing a turn. It has no side effects, so it can start on a guess and be thrown away."""

import asyncio
from collections.abc import AsyncGenerator
from contextlib import aclosing
from dataclasses import replace

from agents.answer.prompt import FunctionCall
from agents.wording import word
from common.prefetch import PrefetchedStream
from dialog_state.turn_taking.endpointing import bare
from dialog_state.types.history import History
from dialog_state.types.plan import Chat, Step
from dialog_state.types.say import Say
from dialog_state.types.state import Dialog, Owner
from dialog_state.types.understanding import Act, Context, Understanding
from runtime.session.conversation import Conversation
from runtime.session.mind import Mind
from speech.text.clauses import clauses
from speech.tts.voice import Voice


class SpeculativeReply:
    """Starts whatever the reply will wait for: the models, and the audio of its first clause."""

    def __init__(
        self,
        said: Understanding,
        context: Context,
        conversation: Conversation,
        history: History,
        mind: Mind,
        voice: Voice | None,
    ) -> None:
        self.said, self.context, self._history = said, context, history
        self.conversation, self._mind, self._voice = conversation, mind, voice
        self._answer: PrefetchedStream[str | FunctionCall] | None = None
        self.second_opinion: asyncio.Task[Understanding] | None = None

        try:
            decision = mind.decide(conversation.dialog, said)
        except Exception:  # The session decides again when it commits, and apologises then.
            return
        if decision.forgets:  # The last speaker's details must not reach a model with these words.
            self.context = context = replace(context, filled={})
            self._history = history = History()
        if mind.panel and _is_for_a_model(said, conversation.dialog):
            refine = mind.panel.refine(said, context, history.exchanges)
            self.second_opinion = asyncio.create_task(refine)
            self.answer()
        for first_step in decision.plan[:1]:
            self._start(first_step)

    def fits(self, said: Understanding, conversation: Conversation) -> bool:
        """Whether it still holds, now that the final words and the latest state are known."""
        return (
            conversation is self.conversation
            and bare(said.text) == bare(self.said.text)
            and (said.intents, said.acts) == (self.said.intents, self.said.acts)
            and (said.emergency, said.all_clear) == (self.said.emergency, self.said.all_clear)
            and said.doubtful_yes == self.said.doubtful_yes
            and said.vague_stop == self.said.vague_stop
            and [e.value for e in said.entities] == [e.value for e in self.said.entities]
        )

    def answer(self) -> PrefetchedStream[str | FunctionCall]:
        """The answer agent's reply, which may be well under way."""
        self._answer = self._answer or PrefetchedStream(self._ask())
        return self._answer

    def cancel(self) -> None:
        for work in filter(None, [self._answer, self.second_opinion]):
            work.cancel()
        self.second_opinion = None

    def _start(self, step: Step) -> None:
        if isinstance(step, Chat):
            self.answer()
        elif isinstance(step, Say) and self._voice:
            for clause in clauses(word(step, self.said.lang), self.said.lang)[:1]:
                self._voice.clip(clause, self.said.lang)

    async def _ask(self) -> AsyncGenerator[str | FunctionCall, None]:
        voice = self._voice
        async with aclosing(self._mind.answer(self.said, self.context, self._history)) as reply:
            async for item in reply:
                if voice and isinstance(item, str):
                    voice.clip(item, self.said.lang)
                    voice = None  # Later clauses are made while the first plays.
                yield item


def _is_for_a_model(said: Understanding, dialog: Dialog) -> bool:
    """No model has a say in a yes, in an emergency, or under an operator."""
    is_yes = Act.CONFIRM in said.acts or said.doubtful_yes
    is_emergency = said.emergency or dialog.emergency
    return not (said.sure or is_yes or is_emergency or dialog.owner is Owner.OPERATOR)

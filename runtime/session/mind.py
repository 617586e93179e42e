"""The agents and the policy, asked about a conversation. Nothing here has a side effect."""

import asyncio
from collections.abc import Callable
from contextlib import aclosing, suppress
from dataclasses import dataclass, replace
from datetime import datetime
from functools import cached_property
from typing import TYPE_CHECKING

from agents.answer.agent import AnswerAgent
from agents.answer.prompt import AnswerPrompt, AnswerStream, FunctionCall
from agents.answer.router import ChatRouter
from agents.llm.functions import functions_for, proposal
from agents.llm.messages import Function
from agents.nlu.local import LocalNlu
from agents.tasks.memory.recall import Recall, Recalled
from dbs.database import STORAGE_ERRORS
from dialog_state.policy.policy import Policy
from dialog_state.types.decision import Decision
from dialog_state.types.events import Event
from dialog_state.types.history import History
from dialog_state.types.state import Dialog
from dialog_state.types.understanding import Context, Understanding
from perception.scene.words import context_line, describe
from perception.vision import Vision
from runtime.session.conversation import Conversation

if TYPE_CHECKING:
    from agents.llm.nlu import LlmNlu

_GLANCE = 1.5  # Seconds that chat waits for the eyes.


@dataclass(frozen=True)
class Mind:
    understander: LocalNlu
    policy: Policy
    answerer: AnswerAgent
    chat: ChatRouter
    panel: "LlmNlu | None"  # With a language model.
    eyes: Vision
    clock: Callable[[], datetime]
    monotonic: Callable[[], float]  # For spans, since the clock may be set.
    recall: Recall | None = None  # With memory switched on.

    @cached_property
    def _functions(self) -> tuple[Function, ...]:
        return functions_for(self.understander.intents)

    def context(self, conversation: Conversation) -> Context:
        return self.policy.context(conversation.dialog, conversation.lang, self.clock())

    def decide(self, dialog: Dialog, event: Event) -> Decision:
        return self.policy.decide(dialog, event, self.clock(), self.monotonic())

    def expect_turn(self) -> None:
        """The user has begun to speak: warm the connections that the reply may need."""
        self.answerer.expect_reply()
        if self.panel:
            self.panel.expect_reply()

    async def understand(self, text: str, context: Context) -> Understanding:
        return await asyncio.to_thread(self.understander.understand, text, context)

    def propose(self, call: FunctionCall, said: Understanding, context: Context) -> Understanding:
        return proposal(call, said, context, self.understander.intents)

    def vetted(self, opinion: Understanding, said: Understanding) -> Understanding:
        """A model's opinion, without the intents that only the user's own words may ask for."""
        intents = self.understander.intents
        kept = (
            name for name in opinion.intents if name in said.intents or not intents[name].literal
        )
        return replace(opinion, intents=tuple(kept))

    async def recalled(self, text: str, *, asked: bool = False) -> Recalled:
        with suppress(*STORAGE_ERRORS):  # The journal reports a bad disk, and chat goes on.
            if self.recall:
                return await self.recall.find(text, asked=asked)
        return Recalled()

    async def answer(self, said: Understanding, context: Context, history: History) -> AnswerStream:
        recalled = await self.recalled(said.text)
        scene = self.eyes.latest()
        if scene is None:
            with suppress(TimeoutError):
                async with asyncio.timeout(_GLANCE):
                    scene = await self.eyes.scene()
        cue = AnswerPrompt(
            heard=said.text,
            lang=said.lang,
            now=context.now,
            history=history.exchanges,
            scene=context_line(scene, said.lang),
            view=describe(scene, said.lang) if scene else None,
            topic=said.topic,
            intent=context.intent,
            abusive=said.abusive,
            facts=history.facts,
            summary=history.summary,
            memories=recalled.relevant,
            recalled=recalled.answer,
            functions=self._functions,
        )
        async with aclosing(self.chat.reply(cue)) as reply:
            async for item in reply:
                yield item

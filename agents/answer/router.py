"""Decides who answers open chat: a written answer, or a model under guard."""

from contextlib import aclosing

from agents.answer.agent import AnswerAgent
from agents.answer.claims import ClaimGuard
from agents.answer.prompt import AnswerPrompt, AnswerStream, FunctionCall
from agents.answer.written import WrittenAnswers
from dialog_state.types.topics import Topic
from speech.text.clauses import clauses


class ChatRouter:
    def __init__(self, agent: AnswerAgent, written: WrittenAnswers, guard: ClaimGuard) -> None:
        self._agent, self._written, self._guard = agent, written, guard

    async def reply(self, prompt: AnswerPrompt) -> AnswerStream:
        """Yield clauses, then calls. It raises as `AnswerAgent.reply` does."""
        if not (written := self._written.required(prompt)):
            # A model knows nothing of the house, but one of the owner's tools may.
            only_calls = prompt.topic is Topic.HOME_STATE and not prompt.recalled
            is_answered = False
            async with aclosing(self._guard.guarded(self._agent.reply(prompt), prompt)) as items:
                async for item in items:
                    if isinstance(item, FunctionCall) or not only_calls:
                        is_answered = True
                        yield item
            written = "" if is_answered else self._written.answer(prompt)
        for clause in clauses(written, prompt.lang):
            yield clause

"""The answer agent on a language model in the cloud, or on the owner's own server."""

from agents.answer.guardrail import OutputGuardrail, reviewed
from agents.answer.prompt import AnswerPrompt, AnswerStream
from agents.llm.agent import run_agent
from agents.llm.cloud import CloudModel
from agents.llm.endpoint import Endpoint
from agents.llm.messages import Message, dialogue
from agents.prompts import prompt, situation
from conf.llm import LlmSettings
from dialog_state.types.history import History
from dialog_state.types.topics import Topic

_LANGUAGES = {"en": "English", "zh": "Simplified Chinese", "ja": "Japanese"}
_LONGEST_SUMMARY = 1000  # Characters.


class CloudChat:
    def __init__(self, endpoint: Endpoint, settings: LlmSettings) -> None:
        self.model = CloudModel(endpoint, settings)
        self._persona = settings.persona

    def reply(self, cue: AnswerPrompt) -> AnswerStream:
        known = situation(
            now=f"{cue.now:%A %Y-%m-%d %H:%M}",
            sight=cue.scene,
            open_task=cue.intent,
            user_is_abusive=cue.abusive,
            possible_emergency=cue.topic is Topic.POSSIBLE_EMERGENCY,
            facts=cue.facts,
            earlier=cue.summary,
            memories=cue.memories,
        )
        system = prompt(
            "answer", persona=self._persona, situation=known, language=_LANGUAGES[cue.lang]
        )
        messages = [*dialogue(cue.history), Message("user", cue.heard)]
        stream = run_agent("answer", self.model, system, messages, cue.functions)
        return reviewed(stream, OutputGuardrail(cue.lang), may_call=True)

    async def summarise(self, history: History) -> str:
        said = [{"user": each.heard, "robot": each.said} for each in history.unsummarised]
        talk = [Message("user", situation(summary=history.summary, turns=said))]
        stream = run_agent("summary", self.model, prompt("summary"), talk)
        return "".join([item async for item in stream if isinstance(item, str)])[:_LONGEST_SUMMARY]

"""Five agents that give a second opinion where on-device understanding is unsure."""

import asyncio
import logging
from collections.abc import Sequence
from dataclasses import replace
from functools import cache
from typing import TYPE_CHECKING, TypeVar

from agents.llm.endpoint import Endpoint, endpoint
from agents.llm.grounding import grounded, merged
from agents.llm.messages import Arguments, Function, Message, dialogue
from agents.llm.reports import AbuseReport, EmotionReport, EntityReport, IntentReport
from agents.prompts import prompt, situation
from common.errors import ServiceError
from conf.keys import Keys
from conf.settings import Settings
from dialog_state.types.history import Exchange
from dialog_state.types.intents import Intent, Intents, Slot
from dialog_state.types.understanding import Act, Context, Entity, Understanding

if TYPE_CHECKING:
    from agents.llm.cloud import CloudModel

T = TypeVar("T")
R = TypeVar("R", bound=Arguments)
log = logging.getLogger(__name__)

_CONVINCED = 0.6  # The confidence that it takes to overrule the draft.
_UNEASY = 0.4  # The draft's negative emotion from which the tone is worth a second opinion.
_RECENT_TURNS = 3
_NEGATIVE = {"calm": 0.1, "unhappy": 0.7, "furious": 0.95}


class LlmNlu:
    def __init__(self, settings: Settings, keys: Keys, intents: Intents) -> None:
        self._settings = settings.llm
        self._endpoint = endpoint(settings.llm, keys)
        self._intents = intents
        self._library = "\n".join(map(_describe, intents.values()))
        self._model: CloudModel | None = None

    async def start(self) -> None:
        if self._endpoint:
            self._model = await asyncio.to_thread(self._open, self._endpoint)

    def expect_reply(self) -> None:
        if self._model:
            self._model.warm()

    async def aclose(self) -> None:
        if self._model:
            await self._model.aclose()

    async def refine(
        self, draft: Understanding, context: Context, history: Sequence[Exchange]
    ) -> Understanding:
        """Ask the agents that can matter, side by side. One that fails changes nothing."""
        heard = [Message("user", draft.text)]
        talk = [*dialogue(history[-_RECENT_TURNS:]), *heard]
        in_sight = [self._intents[name] for name in (*draft.intents, context.intent) if name]
        # The tone decides something only at the service desk, through the hand-over rules.
        tense = any(i.arms_handover for i in in_sight) and (
            draft.abusive or draft.negative >= _UNEASY
        )
        (intents, acts), entities, negative, abusive = await asyncio.gather(
            self._intent(draft, context, talk),
            self._entities(draft, context, talk),
            self._emotion(draft, heard) if tense else _settled(draft.negative),
            self._abuse(draft, heard) if tense else _settled(draft.abusive),
        )
        if (intents, acts, entities) != (draft.intents, draft.acts, draft.entities):
            acts -= {Act.CONFIRM}  # There was more to it than a plain yes.
        return replace(
            draft, intents=intents, acts=acts, entities=entities, negative=negative, abusive=abusive
        )

    async def _intent(
        self, draft: Understanding, context: Context, talk: Sequence[Message]
    ) -> tuple[tuple[str, ...], frozenset[Act]]:
        known = situation(open_task=context.intent, awaiting=context.awaiting)
        report = await self._ask(
            "intent", IntentReport, talk, library=self._library, situation=known
        )
        if not report or report.confidence < _CONVINCED or set(report.intents) - set(self._intents):
            return draft.intents, draft.acts
        return tuple(dict.fromkeys(report.intents)), draft.acts | set(map(Act, report.acts))

    async def _entities(
        self, draft: Understanding, context: Context, talk: Sequence[Message]
    ) -> tuple[Entity, ...]:
        """The entities agent reads a new request, and the slots agent an answer to the open one."""
        new = [self._intents[name] for name in draft.intents if name != context.intent]
        wanted = [slot for intent in new for slot in intent.slots]
        found = {entity.role: entity.text for entity in draft.entities if entity.value}
        if any(slot.required and slot.name not in found for slot in wanted):
            agent, slots = "entities", wanted
        elif context.slots and not new:
            agent, slots = "slots", list(context.slots)
        else:
            return draft.entities
        known = situation(filled=dict(context.filled), awaiting=context.awaiting, found=found)
        report = await self._ask(agent, EntityReport, talk, slots=_list(slots), situation=known)
        roles = {slot.name: slot for slot in slots}
        proposed = [
            entity
            for mention in (report.entities if report else ())
            if mention.role in roles
            and (entity := grounded(roles[mention.role], mention.text, draft, context))
        ]
        return merged(draft, proposed) if proposed else draft.entities

    async def _emotion(self, draft: Understanding, heard: Sequence[Message]) -> float:
        report = await self._ask("emotion", EmotionReport, heard)
        if not report or report.confidence < _CONVINCED:
            return draft.negative
        return min(_NEGATIVE[report.feeling], report.confidence)

    async def _abuse(self, draft: Understanding, heard: Sequence[Message]) -> bool:
        report = await self._ask("abuse", AbuseReport, heard)
        return report.abusive if report and report.confidence >= _CONVINCED else draft.abusive

    async def _ask(
        self, agent: str, report: type[R], messages: Sequence[Message], **values: object
    ) -> R | None:
        """One request and no retry: the user is waiting, and the draft will do."""
        if not self._model:
            return None
        from agents.llm.agent import run_agent  # Imported by now, with the model.

        function = _reporting(agent, report)
        system = prompt(agent, **values)
        stream = run_agent(
            agent, self._model, system, messages, [function], must_call=function.name
        )
        try:
            async with asyncio.timeout(self._settings.panel_timeout):
                findings = [item.arguments async for item in stream if not isinstance(item, str)]
        except (ServiceError, TimeoutError) as error:
            log.warning("The %s agent gave no opinion: %s", agent, str(error) or "it was too slow.")
            return None
        return next((finding for finding in findings if isinstance(finding, report)), None)

    def _open(self, endpoint: Endpoint) -> "CloudModel":
        import agents.llm.agent  # noqa: F401  (takes seconds, so not on the event loop)
        from agents.llm.cloud import CloudModel

        return CloudModel(endpoint, self._settings)


@cache
def _reporting(agent: str, report: type[Arguments]) -> Function:
    return Function(f"report_{agent}", "Give your finding.", report)


async def _settled(value: T) -> T:
    return value


def _describe(intent: Intent) -> str:
    notes = {
        "a kind of": intent.parent,
        "action": intent.action,
        "slots": ", ".join(slot.name for slot in intent.slots),
        "answered with": intent.reply.get("en"),
    }
    return f"- {intent.name} ({'; '.join(f'{k}: {v}' for k, v in notes.items() if v)})"


def _list(slots: Sequence[Slot]) -> str:
    return "\n".join(f"- {s.name} ({s.kind}) {s.question.get('en', '')}".rstrip() for s in slots)

"""The two agents that find values: entities for a new request, and slots for the open task."""

from collections.abc import Sequence

from agents.base import Agent
from agents.llm.grounding import grounded, merged
from agents.llm.model import LanguageModel
from agents.llm.reports import EntityReport
from agents.nlu.extractor import Extractor
from agents.nlu.request import NluRequest
from agents.prompts import situation
from dialog_state.types.intents import Intents, Slot
from dialog_state.types.understanding import Context, Entity, Understanding

Entities = tuple[Entity, ...]


class EntitiesAgent(Agent[NluRequest, Entities]):
    """Finds the values of the intents that an utterance asks for."""

    name = "entities"

    def __init__(self, intents: Intents, extractor: Extractor) -> None:
        self._intents, self._extractor = intents, extractor

    def local(self, request: NluRequest) -> Entities:
        context = request.context
        intents = [self._intents[name] for name in request.intents]
        slots = {slot.name: slot for i in intents for slot in (*i.preferences, *i.slots)}
        if context.intent in request.intents:
            slots |= {slot.name: slot for slot in context.slots}
        else:  # The open question was not about these.
            context = Context(context.now, context.lang, looked=context.looked)
        return self._extractor.extract(request.text, list(slots.values()), context)

    async def with_model(
        self, llm: LanguageModel, request: NluRequest, fallback: Entities
    ) -> Entities:
        """The model is asked only if a required slot has no value, or words are left over."""
        new = (self._intents[name] for name in request.intents if name != request.context.intent)
        slots = [slot for intent in new for slot in intent.slots]
        found = {entity.role for entity in fallback if entity.value}
        if not request.unexplained and all(s.name in found for s in slots if s.required):
            return fallback
        return await _ask(llm, self.name, slots, request, fallback)


class SlotsAgent(Agent[NluRequest, Entities]):
    """Finds answers and corrections for the slots of the open task."""

    name = "slots"

    def __init__(self, extractor: Extractor) -> None:
        self._extractor = extractor

    def local(self, request: NluRequest) -> Entities:
        return self._extractor.extract(request.text, request.context.slots, request.context)

    async def with_model(
        self, llm: LanguageModel, request: NluRequest, fallback: Entities
    ) -> Entities:
        slots = request.context.slots
        return await _ask(llm, self.name, slots, request, fallback) if slots else fallback


async def _ask(
    llm: LanguageModel, agent: str, slots: Sequence[Slot], request: NluRequest, found: Entities
) -> Entities:
    """`found`, with the values that the model can point to in the user's words."""
    context = request.context
    known = situation(
        filled=dict(context.filled),
        awaiting=context.awaiting,
        found={entity.role: entity.text for entity in found if entity.value},
        not_understood=list(request.unexplained),
    )
    listed = "\n".join(map(_describe, slots))
    report = await llm.report(
        agent, EntityReport, request.messages(), slots=listed, situation=known
    )
    roles = {slot.name: slot for slot in slots}
    nlu = Understanding(request.text, context.lang, entities=found)
    proposed = [
        entity
        for mention in (report.entities if report else ())
        if mention.role in roles
        and (entity := grounded(roles[mention.role], mention.text, nlu, context))
    ]
    return merged(nlu, proposed) if proposed else found


def _describe(slot: Slot) -> str:
    meaning = slot.description or slot.question.get("en", "")
    several = "Give one entity for each." if slot.count else ""
    return " ".join(filter(None, [f"- {slot.name} ({slot.kind})", meaning, several]))

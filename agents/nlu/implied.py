"""Finds a request for a flight service that the intent agent missed, when no task is open."""

from collections.abc import Sequence
from dataclasses import replace

from agents.nlu.entities.filler import is_filler
from agents.nlu.extractor import Extractor
from agents.nlu.grammar.phrases import Phrases
from agents.nlu.intent import CLEAR, IntentAgent, Match
from agents.nlu.keywords import is_question
from agents.nlu.remainder import rest_of
from agents.nlu.request import NluRequest
from agents.nlu.retrieval.encoder import Encoder
from agents.nlu.retrieval.index import Query
from agents.nlu.situations import TRIP, situation_classifier
from agents.nlu.slot_agents import EntitiesAgent
from agents.tasks.flights.intents import BOOK, CHANGE, FIND, REFUND
from common.language import Lang
from common.model_store import ModelStore
from dialog_state.types.intents import Intent, Intents, SlotKind
from dialog_state.types.understanding import Act, Entity

# The values that the examples in situations.yaml have.
_PLAIN_VALUES: dict[str, dict[Lang, str]] = {
    "origin": {"en": "Boston", "zh": "北京", "ja": "東京"},
    "destination": {"en": "Denver", "zh": "上海", "ja": "大阪"},
    "date": {"en": "Friday", "zh": "周五", "ja": "金曜日"},
    "return_date": {"en": "Friday", "zh": "周五", "ja": "金曜日"},
    "passengers": {"en": "two people", "zh": "两个人", "ja": "二人"},
}
_ENOUGH = 0.75  # For a trip with one value.
_EACH_VALUE = 0.14  # Each further value lowers that by this much,
_LEAST = 0.4  # as far as this.
_ENOUGH_WITH_TICKET = 0.3  # The intent's score in a sentence that speaks of a ticket.
_BOOKING_LEAD = 0.1  # Over chat, since trains and concerts have tickets too.

_AIR_TRAVEL, _ORDER_NUMBER = Phrases("air_travel"), Phrases("order_number")


class ImpliedRequests:
    def __init__(
        self,
        intents: Intents,
        intent: IntentAgent,
        extractor: Extractor,
        encoder: Encoder,
        store: ModelStore,
    ) -> None:
        self._intents, self._intent = intents, intent
        self._extractor, self._encoder = extractor, encoder
        self._entities = EntitiesAgent(intents, extractor)  # Its reading is kept, and used again.
        self._services = {each.service: each for each in intents.values() if each.service}
        self._added = [name for name, each in intents.items() if not each.built_in]
        self._trips = situation_classifier(TRIP, encoder, store)

    def find(self, request: NluRequest, match: Match) -> Match | None:
        """`match` is the intent agent's, which has no intent."""
        lost = [Act.CANNOT_ANSWER] if _lacks_number(request, match) else []
        found = (
            (self._services.get(FIND) if lost else None)  # It cannot go on, so it offers a person.
            or self._correction(request)
            or self._with_order_number(request)
            or self._trip(request, match)
            or self._about_ticket(request, match)
        )
        if found is None:
            return None
        scores = Match.of([found.name], {*lost, *match.acts & {Act.CANNOT_ANSWER}}).scores
        return Match(dict.fromkeys(scores, CLEAR), {}, sounds_like_answer=False)

    def _correction(self, request: NluRequest) -> Intent | None:
        """After an order, "actually, make it Friday" changes it."""
        change = self._services.get(CHANGE)
        finished = self._intents.get(request.context.finished or "")
        if not (change and finished and finished.parent == change.parent):
            return None
        reading = self._extractor.read(request.text, change.slots, request.context)
        return change if reading.corrects and any(e.value for e in reading.entities) else None

    def _with_order_number(self, request: NluRequest) -> Intent | None:
        """The service that is asked for once the digits and names are taken out."""
        text, context = request.text, request.context
        numbered = {
            intent.name: slot
            for intent in self._services.values()
            for slot in intent.slots
            if slot.kind is SlotKind.ORDER_ID
        }
        numbers = self._extractor.extract(text, [*numbered.values()][:1], context)
        for name in numbered if any(number.value for number in numbers) else ():
            rest = rest_of(text, self._extractor.extract(text, self._intents[name].slots, context))
            if rest and name in self._intent.local(replace(request, text=rest)).scores:
                return self._intents[name]
        return None

    def _trip(self, request: NluRequest, match: Match) -> Intent | None:
        """A destination with other values is a booking, unless it is about something else."""
        if not (book := self._services.get(BOOK)):
            return None
        entities = self._entities.local(replace(request, intents=(book.name,)))
        given = {entity.role for entity in entities if entity.value}
        if "destination" not in given:
            return None
        if "origin" in given and is_filler(rest_of(request.text, entities)):
            return book
        own = match.doubts.get(book.name, 0)
        if any(match.doubts.get(name, 0) > own for name in self._added):
            return None  # It may be a deployer's hotel.
        words = _with_plain_values(request.text, entities, request.context.lang)
        scores = self._trips.scores(Query.of(words, self._encoder))
        enough = max(_ENOUGH - _EACH_VALUE * (len(given) - 1), _LEAST)
        if scores["change"] > max(scores["book"], scores["other"]):
            return self._services.get(CHANGE)
        is_trip = scores["book"] > scores["other"] and scores["book"] >= enough
        return book if is_trip or own > 2 * match.chat else None

    def _about_ticket(self, request: NluRequest, match: Match) -> Intent | None:
        """A roundabout request scores low, but nothing else scores higher."""
        name = max(match.doubts, key=match.doubts.__getitem__, default="")
        intent = self._intents.get(name)
        if not intent or intent.service not in (BOOK, CHANGE, FIND, REFUND) or match.acts:
            return None
        if intent.service == BOOK and is_question(request.text):
            return None  # "Is the flight to Chicago late?"
        rival = match.chat + (_BOOKING_LEAD if intent.service == BOOK else 0)
        is_likely = match.doubts[name] >= max(_ENOUGH_WITH_TICKET, rival)
        return intent if is_likely and _AIR_TRAVEL.occur_in(request.text) else None


def _lacks_number(request: NluRequest, match: Match) -> bool:
    """With no result to repeat, "what is my order number?" is as good as "I have lost it"."""
    asks = Act.REPEAT in match.acts and not request.context.finished
    return (asks or Act.CANNOT_ANSWER in match.acts) and _ORDER_NUMBER.occur_in(request.text)


def _with_plain_values(text: str, entities: Sequence[Entity], lang: Lang) -> str:
    """Rare names and digits outweigh the wording in an embedding."""
    parts = []
    for entity in entities:
        before, found, after = text.partition(entity.text) if entity.text else (text, "", "")
        if found and entity.value:
            parts += [before, _PLAIN_VALUES.get(entity.role, {}).get(lang, "")]
            text = after
    return "".join([*parts, text])

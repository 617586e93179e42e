"""On-device understanding: joins the local forms of the five agents that understand."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from functools import cache, partial

from agents.fit.judge import FitJudge
from agents.nlu import entities as parsers
from agents.nlu.abuse import AbuseAgent
from agents.nlu.assent import is_plain_yes
from agents.nlu.commands import Command, Commands
from agents.nlu.emergency import EmergencyDetector
from agents.nlu.emotion import EmotionAgent
from agents.nlu.entities.discourse import is_contradiction, is_repair
from agents.nlu.extractor import Extractor
from agents.nlu.intent import CLEAR, IntentAgent, Match
from agents.nlu.keywords import is_question
from agents.nlu.refusals import Refusals
from agents.nlu.request import NluRequest
from agents.nlu.retrieval.embedded import EmbeddedText
from agents.nlu.retrieval.encoder import Encoder
from agents.nlu.retrieval.text import plain, words_of
from agents.nlu.slot_agents import EntitiesAgent, SlotsAgent
from agents.nlu.topic import TopicClassifier
from agents.nlu.traditional import understand_simplified
from agents.tasks.answers import skill as own
from agents.tasks.answers.files import read_entries
from agents.tasks.flights.intents import BOOK
from agents.tasks.library import ACTS, CANCEL, Library, read_library
from common.health import Health
from common.language import Lang, language_of
from conf.settings import Settings
from dialog_state.types.intents import Action, Slot, SlotKind
from dialog_state.types.topics import Topic
from dialog_state.types.understanding import CONFIRMATION, Act, Context, Entity, Understanding

Embed = Callable[[str], EmbeddedText]

_BLATANT = 0.8  # What it takes to be a command although it could be a name, or lacks a direction.
_BRIEF = 5  # Words.
_ANY_NAME = Slot("name", SlotKind.NAME)
_SENSES = (Action.LOOK, Action.DESCRIBE, Action.LOCATE)
_FREE_FORM = (SlotKind.NAME, SlotKind.TEXT, SlotKind.PLACE)  # Any words at all could fill these.


class LocalNlu:
    """Blocking. It keeps nothing between calls, so threads may share it."""

    def __init__(self, settings: Settings, tools: Library | None = None) -> None:
        library = read_library(settings, tools)
        self.intents, self.services = library.intents, library.services
        self.encoder = Encoder(settings.models)
        folder = settings.companion.answers_folder(settings.data_dir)
        entries = read_entries(folder) if folder and own.INTENT in self.intents else []
        self.judge = FitJudge(settings.models)
        self.answers = (
            own.Answers(entries, self.encoder, self.judge, settings.models) if entries else None
        )
        self.intent = IntentAgent(library, self.encoder, settings.models)
        self._extractor = Extractor(library, self.encoder, settings.models)
        self._commands = Commands(library, self._extractor)
        self.entities = EntitiesAgent(self.intents, self._extractor)
        self.slots = SlotsAgent(self._extractor)
        self.emotion = EmotionAgent(self.encoder, settings.models)
        self.abuse = AbuseAgent(self.encoder, settings.models)
        self._refusals = Refusals(
            library, self._commands, self._extractor, self.encoder, settings.models
        )
        self._topics = TopicClassifier(self.encoder, settings.models)
        self._emergency = EmergencyDetector(library, self.encoder, settings.models)
        parsers.warm_up()

    def health(self) -> Health:
        return Health(
            f"multilingual MiniLM and {len(self.intents)} intents, on the device", self.judge.fault
        )

    def embed(self, text: str) -> EmbeddedText:
        return EmbeddedText.of(text, self.encoder)

    def understand(self, text: str, context: Context) -> Understanding:
        return understand_simplified(text, context, self.intents, self._understand)

    def _understand(self, text: str, context: Context) -> Understanding:
        lang = language_of(text, context.lang)
        task = self.intents.get(context.intent or "")
        if is_plain_yes(text, task if context.awaiting == CONFIRMATION else None):
            return Understanding(text, lang, acts=frozenset({Act.CONFIRM}))
        if not plain(text):
            return Understanding(text, context.lang)
        if task and task.fleeting:
            context = Context(context.now, context.lang, looked=context.looked)

        embed: Embed = cache(self.embed)
        risk = self._emergency.assess(text, embed(text))
        if risk.emergency:
            return Understanding(text, lang, emergency=risk.emergency)
        as_worded = partial(self._as_ordinary, context=context, lang=lang, embed=embed)
        understood = self._refusals.understand(text, context, as_worded)
        topic = (
            Topic.POSSIBLE_EMERGENCY if risk.is_doubtful else self._topics.topic(text, embed(text))
        )
        return replace(understood, topic=topic, all_clear=risk.all_clear)

    def _as_ordinary(self, text: str, context: Context, lang: Lang, embed: Embed) -> Understanding:
        """Understand words that are neither a plain yes nor an emergency."""
        task = self.intents.get(context.intent or "")
        in_form = replace(
            context, lang=lang, slots=context.slots + (task.preferences if task else ())
        )
        match = self.intent.local(NluRequest(text, context, embed))
        if command := self._commands.find(text, in_form) or self._as_question(
            text, match, in_form, embed
        ):
            negative, abuse = self._tone(text, command.entities, in_form, embed)
            return Understanding(
                text,
                "en" if text.isascii() else lang,  # Even a single word, such as "louder".
                (command.intent,),
                entities=command.entities,
                unexplained=command.unexplained,
                negative=negative,
                abusive=abuse > 0.5,
                sure=not command.unexplained,
            )
        match, answers = self._as_answer(text, match, in_form, embed)
        if task is None and not match.intents and CANCEL not in match.scores:
            match = self._as_values(text, match, in_form, embed)
        match, values = self._as_request(text, match, in_form, embed)
        intents = match.intents
        if not intents:
            entities = answers
        elif all(self.intents[name].action in _SENSES for name in intents):
            entities = _joined(text, values, answers)  # "Tomorrow, and look left."
        else:
            entities = values
        if is_ambiguous := _is_ambiguous(entities) and {*intents} <= {context.intent}:
            match, intents, entities = Match({}, {}, sounds_like_answer=True), (), ()
        if entities and not intents:  # "Boston" is no reason to leave Chinese.
            lang = language_of(_without(text, entities), context.lang)

        negative, abuse = self._tone(text, entities, in_form, embed)
        is_serving = any(
            self.intents[name].arms_handover
            for name in self.intents.keys() & {*intents, context.intent}
        )
        is_borderline = 0.8 < negative <= 0.92 or 0.35 < abuse < 0.65
        is_unread = is_ambiguous or (not entities and _is_attempt_to_answer(text, match, context))
        acts = match.acts - {Act.CONFIRM}
        unwanted = self.intent.unwanted(embed(text), context) if CANCEL in match.scores else None
        if self._is_other_service(text, intents, context):
            acts, unwanted = acts | {Act.CANCEL}, context.intent
        return Understanding(
            text,
            lang,
            intents,
            acts=acts,
            entities=entities,
            negative=negative,
            abusive=abuse > 0.5,
            sure=match.is_clear and not is_unread and not (is_serving and is_borderline),
            unwanted=unwanted,
            corrects=is_repair(text.lower()),
            hedged=f"({Act.CONFIRM})" in match.scores,
            unread=is_unread and abuse <= 0.5,
        )

    def _is_other_service(self, text: str, intents: Sequence[str], context: Context) -> bool:
        """After "no, I meant a refund", a booking that is still blank is not to be come back to."""
        task = self.intents.get(context.intent or "")
        if not task or not task.service or context.filled or task.name in intents:
            return False
        return is_contradiction(text.lower()) and any(
            self.intents[name].service for name in intents
        )

    def _as_question(
        self, text: str, match: Match, context: Context, embed: Embed
    ) -> Command | None:
        """Find one of the deployer's own questions. It must fit closely to displace anything."""
        if not self.answers:
            return None
        rivals = (
            score
            for label, score in match.scores.items()
            if not (label in self.intents and self.intents[label].action is Action.LOCATE)
            # A short question can sound like "what was that?", which would repeat another's answer.
            and not (ACTS.get(label) is Act.REPEAT and score <= CLEAR)
        )
        found = self.answers.find(text, embed(text).whole, context, max(rivals, default=0))
        return Command(*found) if found else None

    def _as_answer(
        self, text: str, match: Match, context: Context, embed: Embed
    ) -> tuple[Match, tuple[Entity, ...]]:
        """Find values for the open task, and keep only the requests that stand without them."""
        if not context.slots:
            return match, ()
        entities = self.slots.local(NluRequest(text, context, embed))
        if max(match.scores.values(), default=0) >= _BLATANT:  # "Forget it" is nobody's name.
            free = {
                slot.name for slot in context.slots if slot.kind in _FREE_FORM and not slot.lexicon
            }
            entities = tuple(e for e in entities if e.role not in free or _rest(text, [e]))
        if not entities:
            return match, ()
        rest = _rest(text, entities)
        beside = (
            self.intent.local(NluRequest(rest, context, embed)) if rest else Match({}, {}, True)
        )
        standing = {
            label: score
            for label, score in match.scores.items()
            if label in beside.scores or (label in beside.doubts and label != context.intent)
        }
        if match.scores and not standing:  # "Cancel the flight to Chicago" means this booking.
            standing = {label: score for label, score in beside.scores.items() if label in ACTS}
        if match.sounds_like_answer:
            standing.pop(CANCEL, None)  # "Scrap that, make it Friday" keeps the form.
        return Match(standing, {}, True), entities

    def _as_values(self, text: str, match: Match, context: Context, embed: Embed) -> Match:
        """Find a request that is mostly values, whose names and digits drown it for the matcher."""
        for name, intent in self.intents.items():
            if not intent.service:
                continue
            entities = self._extractor.extract(text, intent.slots, context)
            numbered = {slot.name for slot in intent.slots if slot.kind is SlotKind.ORDER_ID}
            has_order = any(entity.role in numbered and entity.value for entity in entities)
            rest = _rest(text, entities) if has_order else ""
            if (intent.service == BOOK and parsers.is_bare_trip(text, entities, context)) or (
                rest and name in self.intent.local(NluRequest(rest, context, embed)).scores
            ):
                return Match({name: CLEAR}, {}, sounds_like_answer=False)
        return match

    def _as_request(
        self, text: str, match: Match, context: Context, embed: Embed
    ) -> tuple[Match, tuple[Entity, ...]]:
        """Find values for the intents matched. A head command must also say where to look."""
        names = match.intents
        entities = self.entities.local(NluRequest(text, context, embed, names))
        aimless = {
            name: match.scores[name]
            for name in names
            if self.intents[name].action is Action.LOOK
            and match.scores[name] < _BLATANT
            and not any(entity.role == "direction" for entity in entities)
        }
        if not aimless:
            return match, entities
        scores = {label: score for label, score in match.scores.items() if label not in aimless}
        return self._as_request(text, replace(match, scores=scores, doubts=aimless), context, embed)

    def _tone(
        self, text: str, entities: Sequence[Entity], context: Context, embed: Embed
    ) -> tuple[float, float]:
        """Judge emotion and abuse. What someone is called says nothing of either."""
        slots = (*context.slots, *(slot for i in self.intents.values() for slot in i.slots))
        spoken = {slot.name for slot in slots if slot.kind is SlotKind.TEXT}
        values = [entity for entity in entities if entity.value and entity.role not in spoken]
        names = self._extractor.extract(text, [_ANY_NAME], Context(context.now, context.lang))
        if not (rest := _rest(text, [*values, *names])):
            return 0.0, 0.0
        request = NluRequest(rest, context, embed)
        return self.emotion.local(request), self.abuse.local(request)


def _is_ambiguous(entities: Sequence[Entity]) -> bool:
    """Whether all that was said is one value, which could replace any of several."""
    return len(entities) > 1 and {(e.text, e.value) for e in entities} == {(entities[0].text, None)}


def _is_attempt_to_answer(text: str, match: Match, context: Context) -> bool:
    """Whether words that ask for nothing were meant for the open question, and are no chat."""
    if match.scores or context.awaiting in (None, CONFIRMATION):
        return False
    is_fragment = len(words_of(text)) <= _BRIEF and not is_question(text)
    return match.sounds_like_answer or (is_fragment and match.chat < 0.5)


def _joined(text: str, values: Sequence[Entity], answers: Sequence[Entity]) -> tuple[Entity, ...]:
    """Put the answers that a command left over before or after its own values."""
    roles = {value.role for value in values}
    kept = [one for one in answers if one.value and one.role not in roles and _rest(text, [one])]
    first = text.find(values[0].text) if values else 0
    before = [one for one in kept if text.find(one.text) < first]
    return (*before, *values, *(one for one in kept if one not in before))


def _without(text: str, entities: Iterable[Entity]) -> str:
    for words in dict.fromkeys(entity.text for entity in entities):
        text = text.replace(words, " ")
    return text


def _rest(text: str, entities: Iterable[Entity]) -> str:
    """What is said besides these values, or nothing if that holds no word."""
    rest = _without(text, entities)
    return rest if plain(rest) else ""

"""Corrects the matcher where negation matters, since "do" and "don't" embed almost alike."""

from dataclasses import replace

from agents.nlu.command_check import ANSWERING, CommandCheck, Understand
from agents.nlu.commands import Commands
from agents.nlu.entities.filler import is_filler
from agents.nlu.entities.negation import (
    Negation,
    affirmed,
    is_plain_prohibition,
    is_prohibition,
    negations,
)
from agents.nlu.entities.objections import ends_in_objection
from agents.nlu.entities.stopping import asks_to_go_on, asks_to_stop
from agents.nlu.entities.utterance import normalised
from agents.nlu.extractor import Extractor
from agents.nlu.grammar.phrases import Phrases
from agents.nlu.retrieval.clauses import clauses_of
from agents.nlu.retrieval.encoder import Encoder
from agents.tasks.flights.intents import AIRPORT, REFUND
from agents.tasks.library import Library
from common.model_store import ModelStore
from dialog_state.types.intents import Action, Slot, SlotKind
from dialog_state.types.understanding import CONFIRMATION, Act, Context, Understanding

_COMMANDS = (Action.LOOK, Action.DESCRIBE)  # Besides skills and tools.
_ENDINGS = frozenset({Act.GOODBYE, Act.START_OVER})
_STOPPING = _ENDINGS | {Act.CANCEL}
_VOICE = frozenset({"speak_louder", "speak_quieter", "speak_slower", "speak_faster"})
_TRIP = (
    Slot("destination", SlotKind.PLACE, lexicon=AIRPORT),
    Slot("origin", SlotKind.PLACE, lexicon=AIRPORT),
)
_DAY = Slot("date", SlotKind.DATE)
_MOST_CLAUSES = 6  # Searched for a correction, each at the cost of an extraction.

_CANCELLING, _GIVING_UP = Phrases("cancelling"), Phrases("giving_up")
_TICKET, _TRAVELLING = Phrases("ticket"), Phrases("travelling")
_EXCESS = Phrases("excess")  # "Don't talk so loudly" asks for less of something.


class Refusals:
    def __init__(
        self,
        library: Library,
        commands: Commands,
        extractor: Extractor,
        encoder: Encoder,
        store: ModelStore,
    ) -> None:
        self._intents, self._commands, self._extractor = library.intents, commands, extractor
        self._check = CommandCheck(library, commands)

    def understand(self, text: str, context: Context, understand: Understand) -> Understanding:
        as_worded = understand(text)
        nlu = self._corrected(as_worded, context, understand)
        if nlu is as_worded:
            nlu = self._check.checked(nlu, context, understand)
        may_stop = nlu.acts & _STOPPING or not nlu.sure  # A model may add one of those acts.
        return replace(nlu, vague_stop=bool(may_stop) and not asks_to_stop(text))

    def _corrected(
        self, nlu: Understanding, context: Context, understand: Understand
    ) -> Understanding:
        text, sentence = nlu.text, normalised(nlu.text)
        going_on = asks_to_go_on(sentence)
        negated = negations(sentence)
        if not (going_on or negated or Act.CANCEL in nlu.acts) or self._is_settled(text, context):
            return nlu
        if self._has_free_text(nlu, context):
            return nlu  # "Not to eat the cake" was judged as an answer already.
        is_request = (nlu.intents or nlu.entities) and not _CANCELLING.occur_in(sentence)
        if going_on and (nlu.acts & _STOPPING or not is_request):
            return self._going_on(nlu, context, understand)
        if negated and self._may_run(nlu, negated, context):
            return self._without_negated(nlu, negated, context, understand)
        may_cancel = Act.CANCEL in nlu.acts or not (nlu.sure or nlu.intents)  # By a model.
        if may_cancel and self._is_correction(sentence, context):
            return replace(nlu, acts=nlu.acts - {Act.CANCEL}, unwanted=None, sure=True)
        if is_plain_prohibition(sentence) and not (nlu.intents or nlu.acts or context.intent):
            return _only(nlu, Act.CARRY_ON)
        if is_prohibition(sentence) and not nlu.intents:
            return replace(nlu, sure=True)  # A model asked for an intent would find the verb.
        if Act.CANCEL in nlu.acts and not nlu.unwanted and _TICKET.occur_in(sentence):
            return replace(nlu, unwanted=context.intent)  # Not a call for a person.
        return nlu

    def _going_on(
        self, nlu: Understanding, context: Context, understand: Understand
    ) -> Understanding:
        """Understand "don't cancel" and "I'll keep waiting", and whatever is said beside them."""
        clauses = clauses_of(nlu.text)
        kept = [clause for clause in clauses if not asks_to_go_on(clause)]
        if self._declines_refund(nlu.text, context):
            return _only(nlu, Act.CANCEL, context.intent)
        if 0 < len(kept) < len(clauses):
            others = ", ".join(kept)
            rest = _instead(nlu, self.understand(others, context, understand))
            is_cancel = Act.CANCEL in rest.acts and (rest.unwanted or _CANCELLING.occur_in(others))
            if is_cancel or (not rest.acts & _STOPPING and (rest.intents or rest.entities)):
                return replace(rest, sure=True)
        return _only(nlu, Act.CARRY_ON)

    def _declines_refund(self, text: str, context: Context) -> bool:
        """In a refund, it is the ticket that "don't cancel my flight" asks to keep."""
        task = self._intents.get(context.intent or "")
        if not (task and task.service == REFUND and _CANCELLING.occur_in(text)):
            return False
        return context.awaiting == CONFIRMATION or _TICKET.occur_in(text)

    def _without_negated(
        self,
        nlu: Understanding,
        negated: list[Negation],
        context: Context,
        understand: Understand,
    ) -> Understanding:
        """Keep what the other clauses ask for. A command that is forbidden becomes a cancel."""
        sentence = normalised(nlu.text)
        if _EXCESS.occur_in(sentence) and _VOICE.intersection(nlu.intents):
            return nlu
        forbidden = understand(", ".join(sentence[each.scope] for each in negated)).intents
        is_contrast = all(each.is_contrast for each in negated)
        if (words := affirmed(sentence)) and not ends_in_objection(sentence):
            rest = _instead(nlu, self._check.checked(understand(words), context, understand))
            # "Don't turn on the lamp, the light is fine" is about the lamp in both halves.
            is_new = rest.intents and {*rest.intents}.isdisjoint({*forbidden, context.intent})
            if not forbidden and negated[0].is_imperative and negated[0].scope.start:
                is_new = False  # In "the lamp, don't turn it on" it refers back.
            if is_new or is_contrast or rest.acts & _ENDINGS or self._is_settled(words, context):
                return rest
        if is_contrast and context.intent:
            return _only(nlu, Act.DENY)
        named = (*forbidden, *nlu.intents, nlu.unwanted, context.intent)
        return _only(nlu, Act.CANCEL, next(filter(None, named)))

    def _may_run(self, nlu: Understanding, negated: list[Negation], context: Context) -> bool:
        """Whether the words would start something that their negation may forbid."""
        named = self._intents.keys() & (nlu.intents or [context.intent])
        # "My bag never arrived" asks for a service, and in an open form a "not" is a correction.
        markers = (normalised(nlu.text)[each.marker] for each in negated if not each.is_contrast)
        is_forbidden = any(marker.lower() != "never" for marker in markers)
        return any(
            (each.skill not in ANSWERING if each.skill else each.action in _COMMANDS)
            or (is_forbidden and each.service and not each.built_in and each.name != context.intent)
            for each in (self._intents[name] for name in named)
        )

    def _has_free_text(self, nlu: Understanding, context: Context) -> bool:
        free = {slot.name for slot in context.slots if slot.kind is SlotKind.TEXT}
        return any(entity.role in free for entity in nlu.entities)

    def _is_settled(self, text: str, context: Context) -> bool:
        return self._commands.find(text, context) is not None

    def _is_correction(self, sentence: str, context: Context) -> bool:
        """Whether a clause only gives a new place or day, and none says to give up."""
        if _CANCELLING.occur_in(sentence) or _GIVING_UP.occur_in(sentence):
            return False
        asked = Context(context.now, context.lang, awaiting=_TRIP[0].name)
        for clause in clauses_of(affirmed(sentence))[:_MOST_CLAUSES]:
            slots = (*_TRIP, _DAY) if _TRAVELLING.occur_in(clause) else _TRIP
            values = [each for each in self._extractor.extract(clause, slots, asked) if each.value]
            rest = clause
            for entity in values:
                rest = rest.replace(entity.text, " ")
            if values and is_filler(_TRAVELLING.removed_from(rest)):
                return True
        return False


def _only(nlu: Understanding, act: Act, unwanted: str | None = None) -> Understanding:
    bare = Understanding(nlu.text, nlu.lang, acts=frozenset({act}), unwanted=unwanted)
    return _instead(nlu, bare)


def _instead(nlu: Understanding, part: Understanding) -> Understanding:
    """The meaning of a part, with the words and tone of the whole. No part is a plain yes."""
    return replace(
        part,
        text=nlu.text,
        lang=nlu.lang,
        acts=part.acts - {Act.CONFIRM},
        negative=nlu.negative,
        abusive=nlu.abusive,
    )

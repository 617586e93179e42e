"""Corrects the matcher where negation matters, since "do" and "don't" embed almost alike."""

from dataclasses import replace

from agents.nlu import entities as parsers
from agents.nlu.command_check import ANSWERING, CommandCheck, Understand
from agents.nlu.commands import Commands
from agents.nlu.entities.discourse import is_padding
from agents.nlu.entities.negation import (
    Negation,
    affirmed,
    is_about_excess,
    is_plain_prohibition,
    is_prohibition,
    negations,
)
from agents.nlu.entities.objections import ends_in_objection
from agents.nlu.entities.stopping import asks_to_stop
from agents.nlu.entities.utterance import fold_in_place, normalised, pattern
from agents.nlu.extractor import Extractor
from agents.nlu.patterns import recognise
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

_NOT_STOPPING = pattern(r"""
    (?: \b(?<!why\ )(?<!ca)(?<!could)(?:not|never|dont|no\ need|nobody|no\ one)
      | (?<!ca)(?<!why\ do)n't )
    (?: \ (?: want(?:ed)? | wanna | need | mean | ask(?:ed|ing)? | say(?:ing)? | said | tell | told
            | wish | trying | going | ready | you | it | this | that | the | call | to | for | be
            | dare | ever | just | please | really | yet | anything | about ) )*
    \ (?: cancel\w* | hang(?:ing)?\ up | abort | disconnect
        | (?:giv(?:e|ing)\ up|stop(?:ping)?|quit(?:ting)?)
          (?=\ ?(?:$|[,.!]|(?:call|try|wait)ing|the\ (?:call|booking)|it\b|now|yet|on\ me))
        | (?:drop|end)\ (?:it|the|my|this) | call\ it\ off | cut\ me\ off
        | start\ (?:over|again) | going\ anywhere | leav(?:e|ing)(?=\ ?(?:$|[,.!]|me\b|yet))
        | (?:take|remove)\ me | keep\ me\ waiting | mind\ (?:waiting|the\ wait|holding) )\b
    | \b(?:why\ (?:did|was|is)|who|(?:did|have)\ you)\ (?:\w+\ ){0,3}cancell?(?:ed)?\b
    | \bno\ cancel(?:l?ing|lation)\b | \bcancel\W+(?:no|never)\W*$
    | (?: [别別] | (?<!要)不要 | 不[用想能是] | 没有?(?:说|[让叫]你)?要? | (?<![要用想能])不 )
      (?:要|给我|帮我|急着|把.{1,6})?(?:取消|[挂掛]|放弃|停(?!车)|撤销|中断)
    | (?: (?:キャンセル|中止)[はを]?(?:し|され|じゃ|では)|取り消[さし]|やめ|止め|切[らり]|諦め )
      (?:ない|ません|なくて|たく(?:ない|ありません)|てい?(?:ない|ません)|ありません)
""")
_WAITING_ON = pattern(r"""
    (?: ^ | [,.;!]\ | \b(?:no|please|just|but|and|ok|okay|yes)\  )
    (?: (?:(?:i|we)(?:'ll|'d|'m|'re|\ will|\ would|\ can|\ am|\ are)?|let's|let\ me|you\ can)\  )?
    (?: (?: still | just | rather | happy | glad | fine | ok | okay | willing | going | want | like
          | prefer | to | with )\  )*
    (?: (?:keep|carry\ on|continue)(?:\ on|\ to)?\ (?:wait|call|try|hold|ring)(?:ing)?
      | (?<!^)(?<![,.;!]\ )(?<!\bno\ )(?:wait(?:ing)?|hold(?:ing)?(?:\ on)?(?=\W*$))
        (?!.*\bcancel|\ (?:no\ (?:longer|more)|too\ long))
      | (?:stay|keep\ me)\ (?:in|on)\ (?:the\ )?(?:queue|line|hold)
      | stay(?:ing)?(?:\ right)?(?:\ here|\ put|(?=\W*$)) | (?:leave|keep)\ the\ call )
    \b(?! \ and\ (?:book|see)\b | \ (?:until|till|for)\ (?!(?:an?\ |the\ )?(?:some|any|the[my]\b
            |you|real|person|human|agent|operator|staff|manager|help|as\ long|while|bit|now)) )
    | (?<![不别])(?<!不[想要用能])(?<!不愿意)(?<![没无]法)(?<!懒得)
      (?:继续|接着|再|可以|愿意|还要|还是|我|在这[里儿]?)
      (?:等(?!不|了|够|得|太|很|好久|烦|一?会|[一下]*[再下明])|呼叫|叫人|排队)
    | 待ちます | 待って(?:い?ます|い?る) | 待てます | (?:待ち|呼び)続け(?:ます|て|る)
""")
_CANCEL = pattern(r"\bcancel|取消|キャンセル|取り消")
_GIVING_UP = pattern(rf"{_CANCEL.pattern}|\b(?:forget|never\ mind|stop|wait)|算了|不等|やめ")
_TICKET = pattern(r"\b(?:ticket|flight|booking|order|trip|reservation)|[票便]|航班|订单|予約|券")
_TRAVEL = pattern(r"\b(?:go(?:ing)?|fly(?:ing)?|leave|travel)\b|[飞走]|出发|に?行きたい")


class Refusals:
    def __init__(
        self,
        library: Library,
        commands: Commands,
        extractor: Extractor,
        encoder: Encoder,
        store: ModelStore,
    ) -> None:
        self._intents, self._patterns = library.intents, library.patterns
        self._check = CommandCheck(library)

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
        going_on = _asks_to_go_on(fold_in_place(sentence))
        negated = negations(sentence)
        if not (going_on or negated or Act.CANCEL in nlu.acts) or self._is_settled(text, context):
            return nlu
        if self._has_free_text(nlu, context):
            return nlu  # "Not to eat the cake" was judged as an answer already.
        is_request = (nlu.intents or nlu.entities) and not _CANCEL.search(fold_in_place(sentence))
        if going_on and (nlu.acts & _STOPPING or not is_request):
            return self._going_on(nlu, context, understand)
        if negated and self._may_run(nlu, negated, context):
            return self._without_negated(nlu, negated, context, understand)
        may_cancel = Act.CANCEL in nlu.acts or not (nlu.sure or nlu.intents)  # By a model.
        if may_cancel and _is_correction(sentence, context):
            return replace(nlu, acts=nlu.acts - {Act.CANCEL}, unwanted=None, sure=True)
        if is_plain_prohibition(sentence) and not (nlu.intents or nlu.acts or context.intent):
            return _only(nlu, Act.CARRY_ON)
        if is_prohibition(sentence) and not nlu.intents:
            return replace(nlu, sure=True)  # A model asked for an intent would find the verb.
        if Act.CANCEL in nlu.acts and not nlu.unwanted and _TICKET.search(fold_in_place(sentence)):
            return replace(nlu, unwanted=context.intent)  # Not a call for a person.
        return nlu

    def _going_on(
        self, nlu: Understanding, context: Context, understand: Understand
    ) -> Understanding:
        """Understand "don't cancel" and "I'll keep waiting", and whatever is said beside them."""
        clauses = clauses_of(nlu.text)
        kept = [clause for clause in clauses if not _asks_to_go_on(clause)]
        if self._declines_refund(nlu.text, context):
            return _only(nlu, Act.CANCEL, context.intent)
        if 0 < len(kept) < len(clauses):
            others = ", ".join(kept)
            rest = _instead(nlu, self.understand(others, context, understand))
            is_cancel = Act.CANCEL in rest.acts and (rest.unwanted or _CANCEL.search(others))
            if is_cancel or (not rest.acts & _STOPPING and (rest.intents or rest.entities)):
                return replace(rest, sure=True)
        return _only(nlu, Act.CARRY_ON)

    def _declines_refund(self, text: str, context: Context) -> bool:
        """In a refund, it is the ticket that "don't cancel my flight" asks to keep."""
        task, words = self._intents.get(context.intent or ""), fold_in_place(text)
        if not (task and task.service == REFUND and _CANCEL.search(words)):
            return False
        return context.awaiting == CONFIRMATION or bool(_TICKET.search(words))

    def _without_negated(
        self,
        nlu: Understanding,
        negated: list[Negation],
        context: Context,
        understand: Understand,
    ) -> Understanding:
        """Keep what the other clauses ask for. A command that is forbidden becomes a cancel."""
        sentence = normalised(nlu.text)
        if is_about_excess(sentence) and _VOICE.intersection(nlu.intents):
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
        return recognise(text, self._patterns, self._intents, context) is not None


def _asks_to_go_on(words: str) -> bool:
    return bool(_NOT_STOPPING.search(words) or _WAITING_ON.search(words))


def _is_correction(sentence: str, context: Context) -> bool:
    """Whether a clause only gives a new place or day, and none says to give up."""
    if _GIVING_UP.search(fold_in_place(sentence)):
        return False
    asked = Context(context.now, context.lang, awaiting=_TRIP[0].name)
    for clause in clauses_of(affirmed(sentence)):
        slots = (*_TRIP, _DAY) if _TRAVEL.search(clause) else _TRIP
        values = [entity for entity in parsers.extract(clause, slots, asked) if entity.value]
        rest = clause
        for entity in values:
            rest = rest.replace(entity.text, " ")
        if values and is_padding(_TRAVEL.sub(" ", rest)):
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

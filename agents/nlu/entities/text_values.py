"""Values for free-text slots: the answer to a slot's question, and a correction of one."""

import re
from collections.abc import Iterator, Sequence

from agents.nlu.entities import discourse
from agents.nlu.entities.free_text import is_value, takes_message, takes_sentence
from agents.nlu.entities.slot_words import naming
from agents.nlu.entities.utterance import TAKEN, Mention, Utterance, pattern
from agents.nlu.keywords import terms
from dialog_state.types.intents import Slot, SlotKind
from dialog_state.types.understanding import CONFIRMATION

Pairs = list[tuple[str, Mention]]

_CODE = pattern(r"\b(?:[a-z]{1,3}|\d[a-z])[\ -]?\d{1,8}[a-z]?\b|\b\d{1,8}[a-z]?\b")
_NOT_A_PREFIX = pattern(r"(?:is|was|to|it|be|on|in|at|no|not|the|for|and|or|of|my|s)\ ")
_IS = r"""(?: (?:\ (?:number|no\.?|id|code))?
    (?: 's | : | \ (?:is|was|are|were|to|(?:should|will|would)\ be) ) (?:\ actually)? [ ]
    | (?:号码?)?(?:应该|其实)?(?:是|为|叫做?|[改换][成为到]|:)\ ? )"""
_FILLER = r"(?:(?:u[hm]+|oh|well|ok|okay|yes|yeah|sure|so|no|sorry|actually)\b[,.]?\ ?|[嗯呃哦],?)*"
_OWNER = r"(?:(?:the|my|our|his|her)\ (?:\w+(?:'s)?\ )??|[我他她]们?的?)?"
_IT_IS = r"""(?:
    \b(?: (?:it|that)(?:'s|\ is|\ was|\ would\ be|\ should\ be) | i\ (?:meant?|said)
        | make\ (?:it|that) | change\ (?:it|that)\ to ) [ ]
    | (?:我说的|应该|就|它)?(?<![不但还])是 | [改换]成 )"""
_SETS = pattern(r"meant?|said|make|change|should|说的|应该|[改换]成")
_NEW_VALUE = pattern(_IT_IS)
_END = pattern(rf"""
    (?:,?\ (?:please|instead|actually|thanks)|[吧啊])*
    (?: [.!]*$ | ,?\ ?(?:\bnot\ |不是)(?P<old>[^,.!]+) | (?:,|\ and\b)[^,{TAKEN}]{{0,24}}{TAKEN} )
""")
_VERDICT = pattern(r"""
    (?: not | wrong | incorrect | right | correct | fine | ok | okay | good | too )\b | [不错对]
""")
_COLOUR = pattern(r"""
    \b(?:black|white|gr[ae]y|red|blue|green|yellow|brown|pink|purple|orange|silver|navy)\b | 色
""")
_CLAUSE = pattern("[^,.;!]+")


def find_labelled_text(utterance: Utterance) -> Pairs:
    """Find text for a slot that was not asked for: "on flight UA 432", "no, it's a blue bag"."""
    slots = utterance.slots_of(SlotKind.TEXT)
    unasked = [slot for slot in slots if slot.name != utterance.context.awaiting]
    labelled = [pair for slot in unasked for pair in _after_label(utterance, slot, slots)]
    if labelled or utterance.awaited is SlotKind.TEXT or not discourse.is_repair(utterance.whole):
        return labelled
    unlabelled = [pair for slot in unasked for pair in _unlabelled(utterance, slot)]
    return unlabelled if len(unlabelled) == 1 else []


def with_text_answer(utterance: Utterance, text: str, others: Pairs) -> Pairs:
    """Add the answer to an awaited text slot. What stands inside it fills no other slot."""
    slot = next((s for s in utterance.slots if s.name == utterance.context.awaiting), None)
    if not slot or not utterance.original or not is_value(slot, utterance):
        return others
    if takes_message(slot):
        return [*others, (slot.name, Mention(0, len(utterance.original), text.strip()))]
    label = naming(slot, utterance.slots).pattern
    lead_in = pattern(rf"{_FILLER}(?:{_OWNER}(?:(?:{label})\ ?){{1,2}}?{_IS}|{_IT_IS}|我叫)")
    lead = lead_in.match(utterance.whole)
    start = lead.end() if lead and lead.end() < len(utterance.whole) else 0
    clauses = list(_CLAUSE.finditer(utterance.whole, start))
    if not clauses or (others and not lead and _is_for_others(utterance, others)):
        return others
    # A later clause with a value for an empty slot ends the answer: "UA 432, and I'm Ann Lee".
    empty = [found.start for name, found in others if name not in utterance.context.filled]
    ends = (c.start() for c in clauses[1:] if any(c.start() <= at < c.end() for at in empty))
    end = next(ends, len(utterance.original))
    is_whole = (start, end) == (0, len(utterance.original))
    value = (text if is_whole else utterance.original[start:end]).strip().rstrip(",.。!！")
    for code in _codes(utterance.whole[:end]) if not takes_sentence(slot) else ():
        around = re.sub(label, "", utterance.whole[: code[0]] + utterance.whole[code[1] : end])
        if not utterance.whole[code[0]].isdigit() and discourse.is_padding(around):
            value = utterance.original[slice(*code)]  # "I was on flight UA 432."
    return [(slot.name, Mention(0, end, value)), *(p for p in others if p[1].start >= end)]


def _is_for_others(utterance: Utterance, others: Pairs) -> bool:
    """Whether a reply corrects or fills other slots, and leaves the question unanswered."""
    rest = utterance.without(mention for _, mention in others)
    if discourse.is_contradiction(rest) or (rest.strip(f"{TAKEN} .") and discourse.is_repair(rest)):
        return True
    slots = (slot for slot in utterance.slots if slot.name in dict(others))
    first = rest.partition(TAKEN)[0]
    return any(naming(slot, utterance.slots, by_question=False).search(first) for slot in slots)


def _after_label(
    utterance: Utterance, slot: Slot, slots: Sequence[Slot]
) -> Iterator[tuple[str, Mention]]:
    held = utterance.context.filled.get(slot.name)
    is_review = utterance.context.awaiting == CONFIRMATION and "?" not in utterance.whole
    may_change = held and (is_review or discourse.is_repair(utterance.whole))
    if not may_change and (takes_message(slot) or discourse.is_off_topic(utterance)):
        return
    for label in naming(slot, slots, by_question=bool(may_change)).finditer(utterance.text):
        link = pattern(rf"(?P<is>{_IS})|(?:\ number|号)?\ ?").match(utterance.text, label.end())
        start = link.end() if link else label.end()
        if (code := _code_at(utterance.text, start)) and (not held or _is_code(held)):
            yield slot.name, _mention(utterance, label.start(), *code)
        elif may_change and link and link["is"] and not _is_code(held or ""):
            yield from _phrase(utterance, slot, label.start(), start)


def _unlabelled(utterance: Utterance, slot: Slot) -> Iterator[tuple[str, Mention]]:
    """A new value that names no slot must resemble the one that it replaces."""
    if not (held := utterance.context.filled.get(slot.name)):
        return
    if _is_code(held):
        for code in _codes(utterance.text):
            is_alike = utterance.text[code[0]].isdigit() == held[0].isdigit()
            mention = _mention(utterance, code[0], *code)
            if is_alike and not discourse.is_denied(utterance, mention):
                rest = utterance.without([mention])
                yield from (
                    [(slot.name, mention)] if discourse.is_padding(_CODE.sub("", rest)) else []
                )
                return
    elif cue := _NEW_VALUE.search(utterance.text):
        words, old = utterance.text[cue.end() :], held.lower()
        shares_word = not {*terms(words)}.isdisjoint(terms(old))
        is_alike = shares_word or all(map(_COLOUR.search, [words, old]))
        is_only_slot = len(utterance.slots) == 1 and _SETS.search(cue[0])
        if (is_alike or is_only_slot) and TAKEN not in words:
            yield from _phrase(utterance, slot, cue.start(), cue.end())


def _phrase(
    utterance: Utterance, slot: Slot, cue: int, start: int
) -> Iterator[tuple[str, Mention]]:
    """The words from `start` on. In "blue, not black" they replace only that part of the value."""
    end = _END.search(utterance.text, start)
    words = utterance.text[start : end.start()] if end else ""
    if not end or _VERDICT.match(words) or TAKEN in words or discourse.is_padding(words):
        return
    value, held = utterance.original[start : end.start()], utterance.context.filled[slot.name]
    colours = _COLOUR.findall(held.lower()) if _COLOUR.fullmatch(words) else []
    old = end["old"] or (colours[0] if len(colours) == 1 else "")
    if old and (at := held.lower().find(old)) >= 0:
        value = held[:at] + value + held[at + len(old) :]
    yield slot.name, Mention(cue, end.end("old") if end["old"] else end.start(), value)


def _codes(text: str) -> Iterator[tuple[int, int]]:
    starts = (found.start() for found in re.finditer(r"\b\w", text, re.ASCII))
    return filter(None, (_code_at(text, start) for start in starts))


def _code_at(text: str, start: int) -> tuple[int, int] | None:
    code = None if _NOT_A_PREFIX.match(text, start) else _CODE.match(text, start)
    return code.span() if code else None


def _mention(utterance: Utterance, cue: int, start: int, end: int) -> Mention:
    return Mention(cue, end, utterance.original[start:end])


def _is_code(value: str) -> bool:
    return bool(_CODE.fullmatch(value.lower()))

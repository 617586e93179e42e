"""The words by which people refer to a slot: its cues, its name, and those of its question."""

import re
from collections.abc import Sequence
from functools import lru_cache

from agents.nlu.entities.utterance import Mention, Utterance, fold_in_place, pattern
from common.text import CJK
from dialog_state.types.intents import Slot, SlotKind

# A slot that has one word of a group answers to them all. A slot's name is usually English
# whatever language is spoken, and people say "leave" when the question said "check out".
_SYNONYMS = [
    group.split(",")
    for group in [
        "arrive,check in,come,get in,get there,入住,到店,到达,抵达,住进,チェックイン",
        "leave,depart,check out,退房,离开,离店,出发,走,チェックアウト",
        "return,back,drop off,返程,回程,回来,归还,还车",
        "pick up,collect,取车",
        "start,begin,开始",
        "end,finish,结束",
        "night,晚,夜,泊",
        "day,天",
        "degree,deg,°,度",
        "guest,people,person,adult,of us,party,人数,人,位",
        "name,名字,姓名,叫",
        "flight,航班",
        "room,房间,间",
        "city,town,城市",
        "address,地址",
        "colour,color,颜色",
        "description,描述",
        "phone,电话,手机",
    ]
]
_FUNCTION_WORDS = pattern(r"""
    \b(?: wh(?:at|en|ere|ich|o|ose|y) | how | many | much | is | are | was | were | be | do | does
        | did | will | would | shall | should | can | may | have | the | an? | your? | i | we | me
        | it | its | this | that | to | of | for | on | in | out | up | off | at | from | until
        | with | and | or | please | tell | like | want | need | look | there | date | time
        | number | id )\b | 's\b
    | 请问? | 告诉 | 什么(?:时候|样子?)? | [哪几][一个]?[天里儿号点位]? | 多少 | 打算 | 日期 | 时间
    | [叫您你我的是要想在有吗呢呀了从到]
""")
_WORD = re.compile(f"[a-z]{{2,}}|[{CJK}]+")
_ENDING = re.compile(r"(?<=\w{3})(?:ing|ure|al|ed|e|s)$")
_CLAUSE_BREAK = pattern(r"[,.;!?]|\b(?:and|but)\b")
_SPAN = pattern(r"\b(?:until|till|stay(?:ing)?)\b|[住待]到")
_UNIT_GAP = pattern(r"[\ -]?[个位间]?")


def naming(slot: Slot, slots: Sequence[Slot], *, by_question: bool = True) -> re.Pattern[str]:
    """Matches the words that refer to this slot, and to no other of its kind in `slots`."""
    rivals = (other for other in slots if other.kind is slot.kind and other.name != slot.name)
    shared = {word for other in rivals for word in _words(other, by_question=True)}
    cues = set(map(fold_in_place, slot.cues))
    return _compiled(frozenset(cues | (_words(slot, by_question) - shared)))


def cued_slot(
    utterance: Utterance, mention: Mention, mentions: Sequence[Mention], slots: Sequence[Slot]
) -> str | None:
    """The slot that the words around one of `mentions` name, if they name one."""
    text = utterance.without(mentions)
    cues = [(found, slot.name) for slot in slots for found in naming(slot, slots).finditer(text)]
    breaks = [found.start() for found in _CLAUSE_BREAK.finditer(text)]
    start = max((at for at in breaks if at < mention.start), default=0)
    end = min((at for at in breaks if at >= mention.end), default=len(text))
    peers = [each for each in mentions if start <= each.start < end]
    floor = max((each.end for each in mentions if each.end <= mention.start), default=0)
    ceiling = min([end, *(each.start for each in peers if each.start >= mention.end)])

    def named(first: int, last: int) -> list[str]:
        inside = (cue for cue in cues if first <= cue[0].start() < last)
        return [name for _, name in sorted(inside, key=lambda cue: cue[0].start())]

    before, after = named(max(start, floor), mention.start)[-1:], named(mention.end, ceiling)[:1]
    # A clause puts all its cues on one side: "arrive Monday leave Friday", 周一入住周五退房.
    cues_follow = named(peers[-1].end, end) and not named(start, peers[0].start)
    earlier = named(floor, start)[-1:] if mention is mentions[0] else []  # "Check-out, the 24th."
    return next(iter(after if cues_follow else before or earlier), None)


def unit_slot(utterance: Utterance, end: int, slots: Sequence[Slot]) -> str | None:
    """The slot whose word directly follows a number that ends here: "3 nights", 两个人."""
    gap = _UNIT_GAP.match(utterance.text, end)
    starts = (end, gap.end() if gap else end)
    rests = [utterance.after(start) for start in starts]
    counted = (slot for slot in slots if any(map(naming(slot, slots).match, rests)))
    return next((slot.name for slot in counted), None)


def names_a_slot(utterance: Utterance) -> bool:
    """Whether it holds a word that chooses among slots, and so is about the form."""
    slots = [slot for slot in utterance.slots if not slot.lexicon]
    if len(utterance.slots_of(SlotKind.DATE)) > 1 and _SPAN.search(utterance.whole):
        return True
    chosen = (s for s in slots if s.cues or sum(other.kind is s.kind for other in slots) > 1)
    return any(naming(slot, slots).search(utterance.whole) for slot in chosen)


def _words(slot: Slot, by_question: bool) -> frozenset[str]:
    return _vocabulary(slot.name, slot.cues, tuple(slot.question.values()) if by_question else ())


@lru_cache(maxsize=512)
def _vocabulary(name: str, cues: tuple[str, ...], questions: tuple[str, ...]) -> frozenset[str]:
    name = fold_in_place(name.replace("_", " "))
    text = " . ".join([name, *map(fold_in_place, questions)])
    words = {*_WORD.findall(_FUNCTION_WORDS.sub(" ", text)), *map(fold_in_place, cues)}
    words |= {name} if " " in name else set()
    known = " . ".join([text, *words])
    for group in _SYNONYMS:  # One character is too often part of another word.
        telling = frozenset(word for word in group if len(word) > 1)
        if words.intersection(group) or _compiled(telling).search(known):
            words.update(group)
    return frozenset(words)


@lru_cache(maxsize=512)
def _compiled(words: frozenset[str]) -> re.Pattern[str]:
    """Match any of the words. An English one may be inflected: "checking out", "arrival"."""
    forms = []
    for word in sorted(filter(str.strip, words), key=lambda word: (-len(word), word)):
        first, *rest = map(re.escape, re.split(r"[\s-]+", word.strip()))
        inflected = _ENDING.sub("", first) + r"(?:e?[sd]?|[nptg]?(?:ing|ed)|al|ure)"
        forms.append(rf"\b{'[ -]?'.join([inflected, *rest])}\b" if word.isascii() else first)
    return re.compile("|".join(forms) or "(?!)", re.ASCII)

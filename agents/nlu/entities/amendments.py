"""Changes to a form that give no value: "the day after", "the other way round", "wrong name"."""

import re
from datetime import date, timedelta

from agents.nlu.entities.numbers import integer
from agents.nlu.entities.slot_words import cued_slot, naming
from agents.nlu.entities.utterance import Mention, Utterance, pattern
from dialog_state.types.intents import Slot, SlotKind
from dialog_state.types.understanding import CONFIRMATION, Problem

_COUNT = r"(?:an?|one|two|three|four|five|six|\d\d?)"
_DAY_SHIFT = pattern(rf"""
    \b(?: (?:{_COUNT}\ (?:day|week)s?|the\ day)\ (?:later|earlier|sooner|after|before)\b
          (?:\ that\b)? (?=$|[,.!?]|\ (?:instead|please|then|maybe|if|is|would|works|too)\b)
        | the\ (?:following|next|previous)\ day\b )
    | (?: 往?[前后][推挪延移]? | 推迟 | 延后 | 提前 | 提早 | [早晚迟] )
      [一两二三四五\d](?:天|周|个?星期)
""")
_BACK = pattern("earlier|sooner|before|previous|[前早]")
_HOW_MANY = pattern(r"\b(?:two|three|four|five|six)\b|\d+|[两二三四五]")
_REVERSAL = pattern(r"""
    \b(?: (?:other|wrong)\ way\ a?round | backwards | vice\ versa
        | (?:swap|switch|reverse|flip)\ (?:them|those|that|the\ (?:two|cities|route)) )\b(?!\ to)
    | [说弄搞写]?反了 | 反过来 | 对调
""")
_CALLED = {
    "origin": r"origin|departure\ (?:city|airport)|where\ i'm\ \w+\ from|出发(?:地点?|城市)",
    "destination": r"destination|arrival\ city|where\ i'm\ (?:going|flying\ to)|目的地",
    "date": r"(?:departure\ |travel\ )?(?:date|day)|(?:出发)?日期|日子",
    "name": r"(?:passenger(?:'s)?\ )?name|passenger|名字|姓名|乘机人|乘客",
    "order_id": r"(?:order\ )?number|订单号|单号|号码",
}
_KIND_WORD = r"(?:\ (?:date|day|time|number)|日期|时间|号)?"
_LEAVE_IT = pattern(r"(?:n't|\bnot|\bno\ need\ to)(?:\ \w+\ to)?\ change|(?:不[用要想]?|别)[改换]")


def find_day_shifts(utterance: Utterance) -> list[Mention]:
    """Count from the day that the form holds, in the only date slot or in the one named."""
    slots, today = utterance.slots_of(SlotKind.DATE), utterance.context.now.date()
    filled, shifts = utterance.context.filled, []
    for words in _DAY_SHIFT.finditer(utterance.text):
        mention = Mention(*words.span(), None)
        named = cued_slot(utterance, mention, [mention], slots) or utterance.context.awaiting
        slot = next((s for s in slots if len(slots) == 1 or s.name == named), None)
        # An empty check-out counts from the check-in.
        if slot and (held := filled.get(slot.name) or filled.get(slots[0].name)):
            day = date.fromisoformat(held) + _shift(words[0])
            is_past = day < today and not slot.allows_past
            value, problem = (None, Problem.PAST_DATE) if is_past else (day.isoformat(), None)
            shifts.append(Mention(*words.span(), value, problem, slot=slot.name))
    return shifts


def find_amendments(utterance: Utterance) -> list[tuple[str, Mention]]:
    """Read an utterance in which no value was found."""
    held = utterance.context.filled
    roles = {slot.name for slot in utterance.slots} & held.keys()
    if {"origin", "destination"} <= roles and (words := _REVERSAL.search(utterance.text)):
        return [
            ("origin", Mention(*words.span(), held["destination"])),
            ("destination", Mention(*words.span(), held["origin"])),
        ]
    if _LEAVE_IT.search(utterance.text):
        return []
    return [
        (slot.name, Mention(*words.span(), None, Problem.WITHDRAWN))
        for slot in utterance.slots
        if slot.name in roles and (words := _faulted(slot, utterance))
    ]


def _faulted(slot: Slot, utterance: Utterance) -> re.Match[str] | None:
    """Find "the date is wrong" and "change the city"."""
    own = f"(?:{naming(slot, utterance.slots).pattern}){_KIND_WORD}"
    words = _CALLED.get(slot.name, own)
    alone = pattern(rf"(?:the\ |my\ )?(?:{words})(?:,?\ please)?\.?").fullmatch(utterance.text)
    if alone and utterance.context.awaiting in (None, CONFIRMATION):
        return alone  # The answer to "what should I change?"
    return pattern(rf"""
        \b(?:change|fix|correct|wrong|different|another)\ (?:the\ |my\ )?(?:{words})\b(?!\ to\b)
        | \b(?:{words})(?:'s|\ is|\ was)\ (?:wrong|not\ right|incorrect|misspel\w+)
        | [改换](?:一?个|一?下)?(?:{words})
        | (?:{words})(?:也|还)?(?:不对|[说写弄搞]?错了|[得要想][改换]|[改换]一下)
    """).search(utterance.text)


def _shift(words: str) -> timedelta:
    number = _HOW_MANY.search(words)
    days = (integer(number[0]) if number else 1) * (7 if re.search("week|周|星期", words) else 1)
    return timedelta(-days if _BACK.search(words) else days)

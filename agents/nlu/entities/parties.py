"""How many people a request is for, and how many of them are children."""

from dataclasses import dataclass, replace
from enum import Enum, auto

from agents.nlu.entities.party_words import ASKED_PEOPLE, PEOPLE, Headcount, People
from agents.nlu.entities.phrase_grammar import Grammar, Parse
from agents.nlu.entities.utterance import Mention, Utterance
from dialog_state.types.intents import SlotKind
from dialog_state.types.understanding import Problem


class Company(Enum):
    """What the words around some people make of them."""

    WITH = auto()  # They come with the speaker.
    FOR = auto()  # It is for them, and not for the speaker unless so said.
    ADDED = auto()  # They join the party that the form holds.
    ABSENT = auto()  # They are visited, or only spoken of.


_AND = Grammar[bool](
    {
        """[,] (and|plus|+|with|along with|as well as|和|跟|与|加 [上]|还有|带 [着|上]
        |と) [also|for]|,""": True
    }
)
_BEFORE = Grammar[Company](
    {
        "with|bring|bringing|take|taking|accompanied by|带 [着|上]|和|跟|陪": Company.WITH,
        "for|给|帮|替|为": Company.FOR,
        "add|adding|plus|also for|[再] 加 [上]": Company.ADDED,
        """(see|seeing|visit|visiting|meet|meeting|join|joining|surprise|to|of|from|at|without
        |(stay|staying|live|living|meet|meeting|be|visit|check|talk|speak|up|time|christmas|dinner
          |thanksgiving|holidays?|weekend|week|days) with|看 [望]|探望|找|见|接
          |不带)""": Company.ABSENT,
    }
)
_AFTER = Grammar[Company](
    {
        """(is|are|'s|will [be]) [also] (coming|come|going|flying|traveling|travelling)
        (too|along|as well)|也 [要] [一起] (去|走|飞)""": Company.ADDED,
        """(is|are|'s|will [be]) [also] ((coming|come|going|flying|traveling
        |travelling) with (me|us)
        |joining (me|us))|(跟|和) 我 [一起]|と一緒""": Company.WITH,
        "商量|说|见面|团聚|过年|住|确认": Company.ABSENT,
    }
)


@dataclass(frozen=True)
class _Group:
    """People who are listed together."""

    start: int
    end: int
    members: tuple[People, ...]
    company: Company | None = None

    def has(self, role: Headcount) -> bool:
        return any(member.role is role for member in self.members)

    @property
    def children(self) -> list[People]:
        return [member for member in self.members if member.are_children]


def find_parties(utterance: Utterance) -> list[Mention]:
    """Everyone is counted. A party that cannot be, "my family", has a problem."""
    groups, held = _groups(utterance), _held(utterance, SlotKind.PARTY)
    if utterance.awaited is SlotKind.CHILDREN:
        groups = [group for group in groups if len(group.members) > 1]
    totals = [group for group in groups if group.has(Headcount.TOTAL)]
    if stated := [group for group in totals if _size(group, held)]:
        # "Three tickets, for me and my kids": the rest only says who they are.
        described = [group for group in groups if group not in totals]
        least = max((_size(group, None) or 0 for group in described), default=0)
        mentions = [_mention(group, _size(group, held)) for group in stated]
        if least > int(mentions[-1].value or 0):
            return [_mention(stated[-1], None)]
        return mentions
    mentions = []
    for group in groups:
        size = _size(group, held)
        if group.members == tuple(group.children) and not group.company:
            # "Two children" does not say how many adults there are.
            if (held or 1) > (1 if size is None else size) or utterance.awaited is SlotKind.AGE:
                continue
            size = None
        elif group.company is Company.WITH and held and (size is None or size < held):
            size = held if held > 1 else None  # It names only some of a party that is known.
        mentions.append(_mention(group, size))
    return mentions


def find_children(utterance: Utterance) -> list[Mention]:
    mentions = []
    for group in _groups(utterance):
        held = _held(utterance, SlotKind.CHILDREN)
        if group.children:
            count = _sum(group.children)
            if count is not None and group.company is Company.ADDED:
                count += held or 0
            mentions.append(_mention(group, count, least=0))
        elif utterance.awaited is SlotKind.CHILDREN and group.has(Headcount.TOTAL):
            mentions.append(_mention(group, _sum(list(group.members)), least=0))
        elif held and (group.has(Headcount.PART) or _size(group, None) == 1):
            mentions.append(_mention(group, 0, least=0))  # "No, two adults", "just me".
    return mentions


def _groups(utterance: Utterance) -> list[_Group]:
    text = utterance.text
    is_asked = utterance.awaited in (SlotKind.PARTY, SlotKind.CHILDREN)
    lists: list[list[Parse[People]]] = []
    for found in (ASKED_PEOPLE if is_asked else PEOPLE).find(text):
        if lists and _continues(text, lists[-1], found):
            lists[-1].append(found)
        else:
            lists.append([found])
    before = {cue.end: cue.value for cue in _BEFORE.find(text)} if lists else {}
    groups = []
    for listed in lists:
        start, end = listed[0].start, listed[-1].end
        company = before.get(start) or before.get(start - 1)
        if (after := _AFTER.at(text, end)) and company is not Company.ABSENT:
            company, end = after.value, after.end
        group = _Group(start, end, tuple(each.value for each in listed), company)
        if _is_party(group, is_asked):
            groups.append(group)
    return groups


def _continues(text: str, listed: list[Parse[People]], found: Parse[People]) -> bool:
    last, role = listed[-1], found.value.role
    gap = text[last.end : found.start].strip()
    if role in (Headcount.TOTAL, Headcount.MORE) or last.value.count == 0:
        return False
    if not gap:  # 两大一小, "two adults one child".
        return role is last.value.role is Headcount.PART
    if text[found.start : found.end] in ("i", "我"):  # "Two adults, and I want a window."
        return last.value.role is Headcount.COMPANION and gap in ("and", "和", "跟")
    if last.value.role is Headcount.TOTAL:  # "Two people and a baby"; not "two people, one a baby".
        return gap != "," and found.value.are_children and bool(_AND.whole(gap))
    if gap == ",":  # "For me, my wife and my son", but not "for me, my wife is staying home".
        is_listed = text[found.end : found.end + 1] in ".!?" or _AND.at(text, found.end)
        return role is Headcount.PART or (bool(is_listed) and last.value.role is not Headcount.PART)
    return bool(_AND.whole(gap))


def _is_party(group: _Group, is_asked: bool) -> bool:
    if group.has(Headcount.TOTAL) or group.has(Headcount.MORE):
        return True
    if group.company is Company.ABSENT:
        return all(member.role is Headcount.PART for member in group.members)
    if group.has(Headcount.PART):
        return True
    if not group.has(Headcount.COMPANION):
        return False
    if group.company is Company.FOR and not group.has(Headcount.SPEAKER):
        return is_asked or _size(group, None) != 1  # "For my mother" leaves the number as it is.
    return is_asked or group.has(Headcount.SPEAKER) or group.company is not None


def _size(group: _Group, held: int | None) -> int | None:
    others = [member for member in group.members if member.role is not Headcount.SPEAKER]
    if (count := _sum(others)) is None:
        return None
    if group.has(Headcount.MORE) or group.company is Company.ADDED:
        return count + (held or 1)
    is_with = group.company is Company.WITH and not group.has(Headcount.TOTAL)
    return count + (is_with or group.has(Headcount.SPEAKER))


def _sum(members: list[People]) -> int | None:
    counts = [member.count for member in members if member.count is not None]
    return sum(counts) if len(counts) == len(members) else None


def _held(utterance: Utterance, kind: SlotKind) -> int | None:
    values = (utterance.context.filled.get(slot.name) for slot in utterance.slots_of(kind))
    return next((int(value) for value in values if value), None)


def _mention(group: _Group, count: int | None, least: int = 1) -> Mention:
    mention = Mention(group.start, group.end, None, Problem.MALFORMED)
    if count is None or count < least:
        return mention
    return replace(mention, value=str(count), problem=None)

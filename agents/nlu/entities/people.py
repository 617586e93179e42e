"""People's names in an utterance: after a cue, or bare when one was asked for."""

import re

from agents.nlu.entities import discourse, lexicon
from agents.nlu.entities.dates.english import MONTHS
from agents.nlu.entities.lexicon import WordFlag
from agents.nlu.entities.name_shapes import is_familiar, name_at
from agents.nlu.entities.names import HONORIFICS, TITLES, written
from agents.nlu.entities.place_names import is_listed
from agents.nlu.entities.slot_words import naming
from agents.nlu.entities.spelling import key_of
from agents.nlu.entities.utterance import TAKEN, Mention, Utterance, longest, pattern
from common.text import KANJI
from dialog_state.types.intents import SlotKind

_STRONG_CUE = pattern(rf"""
    (?: \bname(?:'s|\ is)\ (?:wrong|misspel\w+|not\ right)[,.]?\ it(?:'s|\ is|\ should\ be)
      | \b(?:name|passenger|travell?er)(?:'s|\ is|\ was|\ will\ be|\ should\ be|\ to|:)
      | \bname\ on\ (?:it|the\ \w+)\ is | \b(?:under|in)\ the\ name(?:\ of)? | \bcall\ me
      | \b(?:named|called|spelled|spelt) ) (?:,?\ (?:u[hm]|actually|not))* ,?\ ?
    | (?: [我俺他她](?:名字)?叫做? | 姓(?P<surname>[{KANJI}]),?(?=(?P=surname))
    | 用的是(?=...?这个名)
    | 姓[{KANJI}]{{1,2}},?名?叫 | (?:名字|姓名)(?:不对|写?错了),?(?:应该)?[是叫]
    | (?:名字|姓名|乘客|乘机人|旅客)(?:姓名|名字)?(?:应该)?
      (?:不?是|叫做?|[改换][成为]|为|写|[:吧呢啊嘛])?
        | 名前は ) [,\ ]*
""")
_WEAK_CUE = pattern(r"""
    \b(?: for | under | i'm | i\ am | this\ is | name | passenger )
    (?:\ my\ (?:wife|husband|son|daughter|mother|father|mom|dad|friend|boss|colleague),?)?
    \ (?=[a-z])
    | 我是 | [给帮替](?!我)
""")
_LEAD_IN = r"""
    (?: (?: u[hm]+ | er | oh | well | yes | yeah | sure | ok | okay | no | not | sorry | actually
    | and
          | it's | its | it\ is | that's | that\ is | that\ would\ be | it'll\ be | i\ said
          | i\ mean
          | me | just | put | make\ it | hi | hello )\b[\ ,]* | 不是 | 就是 | 那个
          | [嗯呃就是叫写填\ ] ){0,6}
"""
_CLAUSE = pattern(rf"(?:^|(?<=[,.!?;{TAKEN}])){_LEAD_IN}(?=[^\ ,.!?;{TAKEN}])")
_CLAUSE_END = pattern(rf"""
    \ ?(?: $ | [,.!?;{TAKEN}]
    | (?:please|thanks?|and|on|from|to|here|speaking|flying|no|sorry|i\ mean)\b
         | is\ (?:my|the)\ (?:name|passenger) | with\ (?:an?|one|two|double)\b
         | [吧啊呀哦的] | 改[成到] | 就行 | 谢谢 | です | と申 | {HONORIFICS} )
""")
_IS = pattern(r"(?:\ (?:is|will\ be|should\ be|to)|:)\ |(?:是|叫|[改换][成为]|:)?")
_PART = r"name(?:'s|\ is|:|,)?\ ([a-z][a-z'-]+)"
_GIVEN = pattern(rf"\b(?:first|given)\ {_PART}")
_FAMILY = pattern(rf"\b(?:last\ |family\ |sur){_PART}")
_TRAVEL_FOR = pattern(r"\b(?:leav\w+|depart\w*|head\w+|bound)(?:\ \w+){0,2}\ for\ $")
_SPELLED = pattern(r"[a-z](?:[\ -][a-z]){2,}")
_NEVER_A_HAN_NAME = 1_000_000  # 郑州 opens with a surname.
_NEVER_A_NAME = 2_500_000  # Nobody is called Shenzhen, but plenty are called Austin or Paris.


def find_names_around_dates(utterance: Utterance) -> list[Mention]:
    """Find 王国庆 and 周一鸣 before their middles can be taken for dates."""
    if utterance.text.isascii():
        return []
    return [
        name
        for name in find_names(utterance)
        if re.fullmatch(f"[{KANJI}]{{2}}[^走飞早晚号日天好行见呗节一二三四五六]", name.value or "")
        and WordFlag.COMMON_SURNAME in lexicon.word(utterance.text[name.start])
        and not re.match(f"[{KANJI}]", utterance.after(name.end))
    ]


def find_names(utterance: Utterance) -> list[Mention]:
    text = utterance.text
    cued = [name_at(utterance, cue.end(), is_certain=True) for cue in _STRONG_CUE.finditer(text)]
    cued += [_after_weak_cue(utterance, cue) for cue in _WEAK_CUE.finditer(text)]
    cued += _after_slot_word(utterance)
    follows_a_name = any(cued)
    bare = []
    for clause in _CLAUSE.finditer(text):
        name = name_at(utterance, clause.end())
        if (
            name
            and _CLAUSE_END.match(text, name.end)
            and _is_offered(utterance, name, follows_a_name)
        ):
            bare.append(name)
    names = [name for name in longest(filter(None, [*cued, *bare])) if not _is_gloss(text, name)]
    return _in_two_parts(utterance) or _unspelled(utterance, names)


def _after_slot_word(utterance: Utterance) -> list[Mention | None]:
    """Read "the guest is Ann Lee" and 入住人是李安, by the words of the slot itself."""
    text, slots = utterance.text, utterance.slots_of(SlotKind.NAME)
    labels = (label for slot in slots for label in naming(slot, slots).finditer(text))
    links = (_IS.match(text, label.end()) for label in labels if len(label[0]) > 1)
    names = (name_at(utterance, link.end()) for link in links if link)
    return [name for name in names if name and is_familiar(name)]


def _is_gloss(text: str, name: Mention) -> bool:
    """曹操的曹 says how a character is written, and names nobody."""
    gloss = text[name.end : name.end + 2]
    return len(gloss) == 2 and gloss[0] == "的" and gloss[1] in text[name.start : name.end]


def _in_two_parts(utterance: Utterance) -> list[Mention]:
    """Read "last name Frost, first name Mia", in either order."""
    given, family = _GIVEN.search(utterance.text), _FAMILY.search(utterance.text)
    if not (given and family):
        return []
    name = written(" ".join(utterance.original[slice(*part.span(1))] for part in (given, family)))
    return [Mention(min(given.start(), family.start()), max(given.end(), family.end()), name)]


def _after_weak_cue(utterance: Utterance, cue: re.Match[str]) -> Mention | None:
    """Take "for Anna Lee", but not "for Boston", "for April" or "for business"."""
    name = name_at(utterance, cue.end())
    if name is None or _TRAVEL_FOR.search(utterance.before(cue.end())):
        return None
    is_titled = re.split("[ .]", utterance.after(name.start))[0] in TITLES
    if is_titled or (
        utterance.awaited is SlotKind.NAME and _CLAUSE_END.match(utterance.text, name.end)
    ):
        return name
    words = (name.value or "").lower().split()
    is_given = WordFlag.GIVEN_NAME in lexicon.word(words[0])
    if _size_as_place(utterance, name) and (not is_given or utterance.awaited is SlotKind.PLACE):
        return None
    if len(words) == 1 and re.fullmatch(MONTHS, words[0]):
        return None
    is_unheard_of = len(words) > 1 and not any(
        lexicon.word(word) & WordFlag.EVERYDAY for word in words
    )
    return name if is_familiar(name) or is_unheard_of or cue[0].startswith("under") else None


def _is_offered(utterance: Utterance, name: Mention, follows_a_name: bool) -> bool:
    """Whether a clause that could be a name, and holds nothing else, is meant as one."""
    text, size, context = name.value or "", _size_as_place(utterance, name), utterance.context
    around = f"{utterance.before(name.start)} {utterance.after(name.end)}"
    is_repair = discourse.is_repair(around)
    is_spelling = _SPELLED.fullmatch(utterance.text, name.start, name.end)
    if utterance.awaited is SlotKind.NAME:
        if not (is_familiar(name) or " " in text or is_spelling or discourse.is_padding(around)):
            return False  # One odd word in a long speech.
        # Asked for a name, "Austin" is one; "no, Austin" and "New York" change the route.
        if not size or is_repair or not text.isascii():
            return not size or (not is_repair and is_familiar(name) and size < _NEVER_A_HAN_NAME)
        return is_familiar(name) or (" " not in text and size < _NEVER_A_NAME)
    if utterance.awaits_place_name and discourse.is_padding(utterance.before(name.start)):
        return False  # Glen Ellen and 周庄 are towns.
    if size or not (is_familiar(name) or (is_spelling and follows_a_name)):
        return False
    if any(slot.name in context.filled for slot in utterance.slots_of(SlotKind.NAME)):
        return is_repair
    is_full_name = " " in text and discourse.is_mid_form(utterance)
    is_among_answers = TAKEN in around or follows_a_name
    return is_full_name or is_among_answers or utterance.awaited is SlotKind.ORDER_ID


def _size_as_place(utterance: Utterance, name: Mention) -> int:
    """Return the size of the place that the name also is, with or without its state; else 0."""
    words = (name.value or "").split()
    for cut in range(len(words), 0, -1):
        region = key_of("".join(words[cut:]))
        for alias in lexicon.aliases("key", key_of(" ".join(words[:cut]).removesuffix("市"))):
            if not region or region in ("airport", *alias.regions.split()):
                return alias.size
    takes_any_town = any(not slot.lexicon for slot in utterance.slots_of(SlotKind.PLACE))
    return int(takes_any_town and is_listed(name.value or ""))


def _unspelled(utterance: Utterance, names: list[Mention]) -> list[Mention]:
    """In "Jon Smyth, S M Y T H" the letters put right the word that they spell."""
    merged: list[Mention] = []
    for name in names:
        is_spelled = _SPELLED.fullmatch(utterance.text, name.start, name.end)
        if not (is_spelled and merged):
            merged.append(name)
            continue
        words, spelled = (merged[-1].value or "").split(), name.value or ""
        alike = [index for index, word in enumerate(words) if word[0] == spelled[0]]
        index = alike[-1] if alike else len(words)
        words[index : index + 1] = [spelled]
        merged[-1] = Mention(merged[-1].start, name.end, " ".join(words))
    return merged

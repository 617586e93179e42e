"""Where the head is told to turn."""

import re

from agents.nlu.entities import discourse
from agents.nlu.entities.numbers import HAN_NUMBER, IN_WORDS
from agents.nlu.entities.utterance import Mention, Utterance, longest, pattern
from common.pose import Direction
from dialog_state.types.intents import SlotKind

_SIDE = r"(?:left|right)(?:wards?)?"
_HEIGHT = r"(?:up|down)(?:wards?)?|upper|lower(?=[\ -](?:left|right))|top|bottom"
_AND = r"(?:\ and)?(?:\ to)?(?:\ (?:the|your|my))?[\ _-]"
_ENGLISH = pattern(rf"""
    \b(?: (?:{_HEIGHT}){_AND}{_SIDE}
    | (?!right\ (?:ahead|at\ me))(?:my\ )?{_SIDE}(?:(?:\ and)?[\ -](?:up|down)(?:wards?)?)?
        | (?:up|down)(?:wards?)? | above | below | ceiling | sky | floor | ground
        | (?P<front> (?:right\ |straight\ )?(?:(?<!go\ )ahead|at\ me) | straight(?:\ on)?
        | forwards? | front
            | cent(?:er|re) | middle | neutral | (?<=face\ )me | (?<=to\ )me | (?<=towards\ )me
            | (?<=toward\ )me | this\ way | (?<=look\ )(?:over\ )?here | (?<=turn\ )back ) )\b
""")
_WHOLE_COMMAND = pattern(r"""
    \b(?: (?P<up>raise|lift) | (?P<down>lower|bow|drop) | re-?cent(?:er|re) | cent(?:er|re) | reset
        | straighten )\ (?:your|the)\ (?:head|chin|gaze|neck)\b (?!\ (?:up|down|to)\b)
    | \b(?:re-?cent(?:er|re))\b
""")
_AMOUNT = rf"\d+|{IN_WORDS}|degrees?|°"
_LINK = rf"""{_AMOUNT} | to | towards? | the | your | a | bit | little | tad | slightly | more
    | over | back | head | neck | all | way | far | further | just | at | on | by | about | now
    | again | it | please | slowly | hard | in | of | you | yourself | around | side | hand | some
    | even | gaze | camera | eyes | face"""
_COMMAND = pattern(rf"""
    (?: \b(?: look(?:ing)? | turn(?:ing)? | face | facing | glance | gaze | tilt | pan | rotate
    | move
            | point | swivel | swing | peek | head | chin | eyes | go | come | return | back | raise
            | lower | lift | degrees? )
        (?:,?\ (?:{_LINK}))* | \b(?:on|to)\ (?:your|the(?=\ $)) | \bon | \bto )\ $
""")
_PLACE_ONLY = pattern(r"\b(?:on|to)(?:\ the|\ your)?\ $")
_SIGHT = pattern(r"\b(?:see|what|what's|who|who's|anything|look|turn|check)\b")
_FOLLOWS = pattern(r"""
    $ | \ ?[^a-z\ '] | \ (?: and | then | a\ (?:bit|little|tad) | by | please | now | again
    | for\ me
        | slightly | more | at | to | towards? | side | hand | corner | so | about | all | as
        | first | before | after | what | tell | instead | no | not | sorry | i\ mean | actually
        | thanks? | if | of\ you | position | slowly | there | here | look | turn | left | right
        | up | down | ten | \w+teen | \w+ty | five | some | just | but | okay | ok | wait | quickly
        | do | can | for\ a | next | once | ahead | further | really | with )\b
""")
_IDIOM = pattern(r"""
    right\ (?:now|away|here|there|then\W*$) | forward\ to | (?:up|down)\ (?:to\ (?!the|your)|what)
""")
_ALL_RIGHT = pattern(r"\b(?:all|that's|you're|is|are|yeah|yes|i|we|he|she|they|it)\ $")
_CHAIN = pattern(rf"\b(?:{_LINK}|and|then|next|after|that|first|finally|other)\b")

_CJK = pattern(r"""
    左右 | 上下(?!班) | [左右](?:斜め)?[上下](?!午) | (?<![一看])[上下][左右]
    | (?:我的?|私の)?[左右] | [抬仰低](?:起|下|个|一下|[抬仰低])?头 | (?:头|脑袋)[抬低]
    | 見[上下] | うつむ | [顔頭首]を?[上下]げ
    | [上下](?![午班周个次海一]|星期|礼拜) | 天花板 | 地[上面板] | (?P<front> 正前方 | 正面 | 前
    | 中间 | 中央 | 回正 | [摆转]正 | 转[回过]来 | 复位 | 归位 | 原位 | 看着?我(?![的们])
        | 面[向对]我 | 元(?=に戻) | まっすぐ | 真っ直ぐ | 真ん中 | こっち | こちら(?=を) )
    | ひだり | みぎ
""")
_CJK_COMPLETE = pattern(
    r"[抬仰低]|見[上下]|うつむ|回正|[摆转]正|转[回过]来|[上下]げ|[复归]位|看着?我|面[向对]我"
)
_CJK_BEFORE = pattern(r"(?:[往向朝]你?的?|(?:看看?|看一[下眼]|[转回]到|转)你?的?)$")
_CJK_SUFFIX = r"(?:手?[边邊面方侧側角]|の方|のほう)"
_CJK_AFTER = pattern(
    rf"{_CJK_SUFFIX}?(?:[看转轉瞧望]|有什么|是什么|[をにへ]?(?:\d+度)?(?:向|見|戻|む[いけ]|み[てろ]))"
)
_CJK_CHAIN = pattern(
    rf"{_CJK_SUFFIX}|然后|接着|一点点?|稍微|{HAN_NUMBER}|[再先度往向看转点儿]|もう少し|もっと|ちょっと|それから|次に?|を?(?:向い|見)て"
)
_OTHER_WAY = pattern(
    r"\b(?:other|opposite|wrong)\ (?:way|side|direction)\b|另外?一?边|反方向|反了|反対|逆"
)
_OPPOSITES = {"left": "right", "right": "left", "up": "down", "down": "up"}


def find_directions(utterance: Utterance) -> list[Mention]:
    """Find every direction that is an order. "I left my bag" and "五点左右" hold none."""
    text = utterance.text
    found = [*_WHOLE_COMMAND.finditer(text), *_ENGLISH.finditer(text), *_CJK.finditer(text)]
    matches = {match.span(): match for match in found}
    candidates = longest(Mention(*span, _direction(match)) for span, match in matches.items())
    is_bare = _is_only_links(utterance.without(candidates))
    mentions: list[Mention] = []
    for candidate in candidates:
        match = matches[candidate.start, candidate.end]
        is_next = bool(mentions) and _is_only_links(utterance.between(mentions[-1], candidate))
        is_order = _is_english_order if match[0].isascii() else _is_cjk_order
        is_said_twice = is_next and candidate.value == mentions[-1].value  # "Up at the sky."
        if is_order(utterance, match, is_bare or is_next) and not is_said_twice:
            mentions.append(candidate)
    return mentions or _other_way(utterance)


def _other_way(utterance: Utterance) -> list[Mention]:
    looked, words = utterance.context.looked, _OTHER_WAY.search(utterance.text)
    if not words or looked in (None, Direction.FRONT):
        return []
    return [Mention(*words.span(), "_".join(_OPPOSITES[way] for way in str(looked).split("_")))]


def _is_only_links(words: str) -> bool:
    return discourse.is_padding(_CJK_CHAIN.sub("", _CHAIN.sub("", words)).replace("°", ""))


def _is_english_order(utterance: Utterance, found: re.Match[str], needs_no_verb: bool) -> bool:
    if found.re is _WHOLE_COMMAND:
        return True
    before = utterance.before(found.start())
    if _IDIOM.match(utterance.text, found.start()) or not _FOLLOWS.match(
        utterance.after(found.end())
    ):
        return False
    if command := _COMMAND.search(before):
        is_only_place = _PLACE_ONLY.fullmatch(command[0])
        return needs_no_verb or not is_only_place or bool(_SIGHT.search(before))
    is_assent = found[0] == "right" and not before and utterance.awaited is not SlotKind.DIRECTION
    return needs_no_verb and not is_assent and not _ALL_RIGHT.search(before)


def _is_cjk_order(utterance: Utterance, found: re.Match[str], needs_no_verb: bool) -> bool:
    if found[0] in ("左右", "上下"):
        return False
    before, after = utterance.before(found.start()), utterance.after(found.end())
    if found[0] in "上下前" and not needs_no_verb:  # These are in hundreds of other words.
        is_towards = before.endswith(("往", "向", "朝"))
        has_suffix = re.match(f"{_CJK_SUFFIX}|[をにへ]", after)
        if not (has_suffix or is_towards) or (is_towards and re.match("[走跑推翻]", after)):
            return False
    if found[0] in "上下" and before.endswith("看") and not re.match(_CJK_SUFFIX, after):
        return False  # 看下 is "have a look".
    if found[0] == "下" and before.endswith("一"):
        return False
    return needs_no_verb or bool(
        _CJK_COMPLETE.search(found[0]) or _CJK_BEFORE.search(before) or _CJK_AFTER.match(after)
    )


def _direction(found: re.Match[str]) -> Direction:
    words, groups = found[0], found.groupdict()
    if groups.get("front"):
        return Direction.FRONT
    is_down = groups.get("down") or re.search(
        "down|lower|bottom|below|floor|ground|低|地|うつむ", words
    )
    is_up = groups.get("up") or re.search("up|top|above|ceiling|sky|[上抬仰]|天花板", words)
    height = "down" if is_down else "up" if is_up else "down" if "下" in words else ""
    sides = ["right", "left"] if re.search(r"\bmy\b|我|私", words, re.ASCII) else ["left", "right"]
    side = sides[0] if re.search("left|左|ひだり", words) else ""
    side = sides[1] if re.search("right|右|みぎ", words) else side
    return Direction("_".join(filter(None, [height, side])) or "front")

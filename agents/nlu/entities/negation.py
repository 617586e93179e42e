"""The grammar of negation: which words of an utterance ask for something not to be done."""

import re
from collections.abc import Iterable
from dataclasses import dataclass

from agents.nlu.entities.utterance import pattern

_DEGREE = r"(?:loud|fast|quick|slow|quiet|soft|much|bright|high|low|early|late)"
_BOUNDARY = pattern(rf"[,;:!?]|\.(?!\d)|\b(?:but|so(?!\ {_DEGREE})|because)\b|但是")
# "Don't forget to" and "don't let me oversleep" ask for something to be done.
_DOUBLE = r"(?!\ (?:ever\ )?(?:forget|worry|mind|you\b|let\ (?:me|us)\ (?:forget|miss|oversleep)))"
_ENGLISH = rf"""
    \b(?: (?:(?:i|we)\ (?:really\ |just\ )?(?:do(?:n'?t|\ not)|did(?:n'?t|\ not)|never|no\ longer
            |won'?t(?:\ be)?|will\ not)
            \ (?:want|wanna|need|ask|say|said|tell|told|mean|think\ (?:you|we|i))\w*
          | (?:i'm|i\ am|i\ was)(?:\ not|n't)\ asking | (?:i'd|i\ would)\ (?:rather|prefer)
            \ (?:that\ )?(?:you\ )?(?:not|didn't|did\ not) )
        | (?P<imperative>
            (?<!\bi\ )(?<!\bwe\ )(?<!\bthey\ )(?<!\bwhy\ )(?:do(?:n'?t|\ not)|never){_DOUBLE}
          | (?:you\ (?:should|must|need|may)|(?:can|could|would|will)\ you)
            (?:n't|\ (?:please\ )?not)
          | you\ can(?:'?t|\ ?not) | who\ (?:told|asked)\ you | leave(?=.{{1,30}}\ alone\b)
          | (?:(?:told|asked|telling|asking|want|like|need)\ you|said)\ (?:not\ to|to\ not)
          | no\ (?:need|reason|point) | (?:let's|better|please|try)\ not
          | (?:be|make)\ sure\ not
          | (?:stop|quit|avoid|refrain\ from|hold\ off\ on)\ [a-z]{{2,}}ing
          | under\ no\ circumstances | on\ no\ account )
        | (?P<contrast> (?:^|(?<=[,.;!]\ )|(?<=\bno\ )|(?<=\bbut\ )) not(?!\ (?:to|sure)\b)
          | (?<!'s\ )(?<!\bis\ )(?<!\bare\ )not\ (?:the|that|this|now|yet)
          | ^no(?=(?:\ more)?\ (?!thanks|please)[a-z]+(?:,?\ please)?\W*$) ) )\b
"""
_CJK = r"""
      (?P<imperative>
        (?: (?<![特分区告性识级差派类个辨])[别別](?![人的墅处针名に])
          | (?<!要)不要(?!紧) | (?<!用)不用 | 不[必准许] | (?<!需)不需要 | 无需 | 勿 | 甭
          | (?<!可)不可以 | (?<!能)不能 | [先暂]时?不
          | (?:^|(?<=[,\ 我就也天]))不(?=[开关设定放记叫打]) ) (?!忘[了记]|让我忘|担心|客气)
      | (?: (?<!忘れ)ないで | ないように(?:して)? | なくて(?:も)?(?:いい|よい|大丈夫|結構)
          | (?:ては|では|ちゃ|じゃ)(?:だめ|ダメ|駄目|いけ(?:ない|ません)) | の[はを]やめて
          | [い要]らない | [い要]りません | 必要は?(?:ない|ありません) | [るすく]な )
        (?:ください|下さい|ほしい|欲しい|くれ|おいて|ちょうだい|もらえますか|です|る|ますか)*[ねよ]?
        (?=[,.!?\ ]|$) )
    | (?<!想)不想 | 没有?[让叫要说]你? | (?:たく|ほしく|欲しく)(?:ない|ありません)
    | (?P<contrast> (?<!是)不是 | じゃなく | ではなく )
"""
_MARKERS = pattern(_ENGLISH), pattern(_CJK)
_RETRACTION = pattern(r"""
    [,.;!?-]\ ?(?: (?:no|wait|actually|oh|sorry|on\ second\ thoughts?),?\ )*
    (?: do(?:n'?t|\ not)(?:\ bother|\ do\ (?:it|that))? | never\ ?mind | (?:cancel|scratch)\ that
      | no | forget\ it | (?:还是)?(?:算了|不[要用]了|别了)吧?
      | やっぱり(?:やめて|いい(?:です)?|なし) )\W*$
""")
_ADDRESSED = pattern(r"""
    ^(?:please\ )?(?:do(?:n'?t|\ not)(?!\ (?:know|like|care|feel|think)\b)|no\ need\ to)\b[^?]*$
    | ^(?:请|你|先|千万)*(?:[别別]|不要|不[许准])[^?]*$ | ないで(?:ください|下さい)?[ねよ]?[.!]*$
""")
_EXCESS = pattern(rf"""
    \b(?: (?:so|too|that)\ {_DEGREE} | shout | yell | scream | mumbl | mutter | whisper | rush )
    | [那这]么 | 太[大小快慢吵响] | 吞吞 | [嚷喊吼] | そんなに | 大声[をで] | 早口
""")


@dataclass(frozen=True)
class Negation:
    """A negating word, and the stretch of the text that it governs."""

    marker: slice
    scope: slice
    is_imperative: bool  # "Don't", as against "I don't want".
    is_contrast: bool  # "Not the kitchen" rejects a value, and leaves the request standing.


def negations(sentence: str) -> list[Negation]:
    """`sentence` has half-width punctuation and single spaces, as `Utterance.original` has."""
    text = lower(sentence)
    if retraction := _RETRACTION.search(text):
        return [Negation(slice(*retraction.span()), slice(0, len(text)), True, False)]
    found = []
    for marker in (marker for markers in _MARKERS for marker in markers.finditer(text)):
        following = _BOUNDARY.search(text, marker.end())
        start, end = marker.start(), following.start() if following else len(text)
        if not marker[0].isascii():  # The object may come first: 灯不要开.
            start = max((b.end() for b in _BOUNDARY.finditer(text, 0, start)), default=0)
        kinds = bool(marker["imperative"]), bool(marker["contrast"])
        found.append(Negation(slice(*marker.span()), slice(start, end), *kinds))
    return found


def affirmed(sentence: str) -> str:
    """What is left of the text without its negated clauses."""
    return without(sentence, (negation.scope for negation in negations(sentence)))


def without(sentence: str, clauses: Iterable[slice]) -> str:
    letters = list(sentence)
    for clause in clauses:
        letters[clause] = " " * len(sentence[clause])
    return " ".join("".join(letters).split()).strip(" ,.;:!?")


def is_prohibition(sentence: str) -> bool:
    """Whether it says nothing but what is not to be done."""
    return any(each.is_imperative for each in negations(sentence)) and not affirmed(sentence)


def is_plain_prohibition(sentence: str) -> bool:
    """Whether it is surely addressed to the robot. "Never been there" and 我不能喝酒 are talk."""
    return bool(_ADDRESSED.search(lower(sentence))) and is_prohibition(sentence)


def is_retracted(sentence: str) -> bool:
    """Whether it ends by taking itself back: "set a timer, actually don't"."""
    return bool(_RETRACTION.search(lower(sentence)))


def is_about_excess(sentence: str) -> bool:
    """Whether it asks for less of something: "don't talk so loudly"."""
    return bool(_EXCESS.search(lower(sentence)))


def lower(sentence: str) -> str:
    """Unlike `str.lower`, it keeps every character at its index."""
    return re.sub("[A-Z]+", lambda letters: letters[0].lower(), sentence)

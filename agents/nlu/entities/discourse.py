"""How the words around a value bear on it: corrections, denials, padding and asides."""

import re
from bisect import bisect_left
from collections.abc import Sequence

from agents.nlu.entities.slot_words import names_a_slot
from agents.nlu.entities.utterance import TAKEN, Mention, Utterance, pattern
from agents.nlu.keywords import is_question
from dialog_state.types.intents import SlotKind
from dialog_state.types.understanding import Context, Entity

_REPAIR = pattern(r"""
    \b(?: no | nope | not | sorry | actually | instead | rather | oops | wrong | correction
        | i\ (?:mean|meant|said) | make\ (?:it|that) | change | switch | scratch\ that )\b
    | 不对 | 不是 | 不[,\ 不] | 口误 | 错 | 改 | 换 | 还是 | 应该是 | 我是说 | 我说的是
    | いや | いいえ | じゃなく | ではなく | やっぱり | 変更
""")
_CONTRADICTION = pattern(r"""
    \b(?: no\b(?!\ (?:preference|idea|problem)) | nope | wrong | i\ meant )\b | 不对 | 不是 | 不,
    | 错 | いいえ
""")
_DENIED_BEFORE = pattern(r"""
    (?: (?: \bnot | n't | \bdont | \bnever | \binstead\ of | \brather\ than )
        (?: \ (?: want | wanna | need | to | go | going | fly | flying | leave | leaving | from
                | on | for | in | at | the | my | your | look | turn | do | make | say ) )* \ ?
      | (?: 不是 | 不要 | 不想 | 不用 | 别
      | 不(?=[去到飞从往向看叫]) ) [去到飞从往向朝看转叫在]{0,2} \ ?
    )$
""")
_DENIED_AFTER = pattern(r"""
    \ ?(?: じゃな | ではな | 不行 | 不对 | 不去了
         | (?:doesn't|won't|does\ not)\ work | is\ (?:wrong|no\ good) )
""")
_CHANGE = pattern(r"\b(?:change|switch|move|swap|replace)(?:\ \w+){0,3}\ $")
_CHANGED = pattern(r"(?:\ (?:to|for|with)\ |\ ?[改换][成为到]?\ ?)")

# What people put around a bare answer.
PADDING = pattern(r"""
    \b(?: (?:can|could|do)\ you(?:\ have)?
        | u+[hm]+ | e+r+m* | hm+ | oh | ah | well | so | ok(?:ay)? | yes | yeah | yep | sure | no
        | nope | not | but | and | or | then | please | thank\ you | thanks | sorry | actually
        | instead | rather | than | wait | oops | maybe | probably | just | really | it | that
        | this | is | was | be | will | would | should | can | could | let | us | i | we | me | my
        | am | are | think | guess | mean | meant | said | say | want | wanna | need | like | prefer
        | do | make | try | (?:how|what)\ about | about | the | a | an | to | from | on | in | at
        | of | for | by | as | fine | good | great | works? | right | all | if | possible | city
        | one(?:\ way)? | hi | hello | hey | now | better | wrong | correction | scratch | early
        | late | around | morning | afternoon | evening | night | sometime | starts | with | here
        | rest | ends | pls | plz | last | part
    )(?:'(?:s|d|m|ll|re))?\b
    | 那个 | 就是 | 应该 | 可以 | 麻烦 | 谢谢 | 还是 | 好像 | 大概 | 左右 | 不好意思 | 抱歉 | 等等
    | 然后 | 接着 | 后面 | 前面 | 剩下 | 口误 | 哎
    | 一下 | [上中下]午 | [早晚]上 | お願いします | でお願い | です | えっと | あの | はい | いいえ
    | いや | やっぱり | じゃなくて | ではなく | にします | にして | ください
    | [嗯呃啊哦噢额吧呀呢啦了的是就那我们想要请好对不错说改换成为在从到去和选定行有没吗嘛]
    | [でにはのへを]
""")
_BUSINESS = pattern(r"""
    \b(?: fl(?:y|ying|ies|ights?) | tickets? | book\w* | reserv\w+ | refund\w* | order | trip
        | travel\w* | depart\w* | leav(?:e|es|ing) | arriv\w+ | land(?:ing)? | go | going | head\w+
        | seats? | plane | fares? | airport | origin | destination | date | name | passenger
        | change | switch | anything | available | get\ there | be\ there | home\ is )\b
    | [飞飛票订訂改换] | 航班 | 出发 | 目的地 | 日期 | 乘客 | 名字 | 老家
    | 家[是在住] | 出差 | 动身 | 走 | 便 | 予約
    | 出発 | 行き
""")
_OTHER_TOPIC = pattern(r"""
    \b(?: weather | rain\w* | snow\w* | temperature | ever\ been | you\ been | time\ is\ it
        | (?:was|were|got|been)\ (?:delayed|late|cancell?ed|stuck|stranded) | last\ time
        | i\ (?:just\ |really\ )?(?:love|hate|adore)(?!\ to) | favou?rite
        | (?:mon|tues|wednes|thurs|fri|satur|sun)days\ are )\b
    | 天气 | 下雨 | 下雪 | 气温 | 去过 | 好玩 | 好吃 | 天気 | 上次 | 延误了
    | 喜欢(?!.{0,8}[去走飞]) | 讨厌
""")
_TO_FLY = pattern(
    r"\b(?:fly(?:ing)?(?!\ an?\b)|tix|by\ (?:air|plane))\b|飞(?!机|回来|过的?$)|坐飞机|机票"
)
_NOT_NOW = pattern(
    r"n't\b|\b(?:not|never|was|were|already|hotel|car|train|bus)\b|[不别刚]|已经|酒店|车"
)
_WISH = pattern(
    r"\b(?:help\ me|(?:i|we)(?:\ (?:want|need|must|have\ to)|'d\ like))\b|帮我|我[想要得]"
)
_SOMEONE_ELSES = pattern(r"""
    \b(?: (?<!\bwe\ )(?<!\bi\ )(?:is|are|will\ be) | s?he's | they're )\ (?:\w+ly\ )?flying\b
    | \bflies\b | 朋友 | 同事 | [他她] | 我[爸妈哥姐弟妹] | 儿子 | 女儿
""")
_ERRAND = pattern(
    r"\b(?:book|tickets?|tix|needs?|wants?|(?:and|with)\ (?:i|me))\b|[订买票要想得看找陪和跟]"
)
_SOMEWHERE_IN = pattern(rf"""
    (?: ^ | ,\  | \b(?:to|from|for|at|see|visit|it's)\  )
    (?: my | our | an? | the | his | her | somewhere )
    (?: \ (?!(?:is|are|was|were|has|lives?|lived|works?)\b) [\w']+ ){{0,4}}
    \ (?:in|near|outside)\ {TAKEN}
    | (?:家|那[儿里边]|公司|学校)就?在{TAKEN}
""")
# In a form these mark an answer more often than a question: "could we do Friday", 我在北京呢.
_SOFTENER = pattern(r"^\ ?(?:can|could|may|will|should|was|am)\b|呢|几(?![点号])")
_CLAUSE = pattern("[^,.!?;]+")
_WORDS = pattern(rf"[^\s{TAKEN}!-/:-@\[-`{{-~…·]")


def is_repair(words: str) -> bool:
    return bool(_REPAIR.search(words))


def is_contradiction(words: str) -> bool:
    """Stronger than a repair: "actually, Denver" may answer a question; "no, Denver" does not."""
    return bool(_CONTRADICTION.search(words))


def is_padding(words: str) -> bool:
    return not _WORDS.search(PADDING.sub("", words))


def is_about_business(utterance: Utterance) -> bool:
    is_named = _BUSINESS.search(utterance.whole) or names_a_slot(utterance)
    return bool(is_named) and not _OTHER_TOPIC.search(utterance.whole)


def is_plan_to_fly(utterance: Utterance) -> bool:
    words = utterance.whole
    return bool(_TO_FLY.search(words) and not _NOT_NOW.search(words)) and not is_off_topic(
        utterance
    )


def is_about_someone_else(utterance: Utterance) -> bool:
    """Whether another's journey is only told of: "my friend is flying to Rome" asks for nothing."""
    words = utterance.whole
    return bool(_SOMEONE_ELSES.search(words)) and not (_ERRAND.search(words) or is_wish(utterance))


def is_wish(utterance: Utterance) -> bool:
    return bool(_WISH.search(utterance.whole))


def is_mid_form(utterance: Utterance) -> bool:
    return bool(utterance.context.intent or utterance.context.awaiting)


def is_aside(utterance: Utterance, mentions: Sequence[Mention]) -> bool:
    """Whether these values come in small talk in the middle of a form, and so answer nothing."""
    if not is_mid_form(utterance) or is_about_business(utterance):
        return False
    return not stand_alone(utterance, mentions)


def stand_alone(utterance: Utterance, mentions: Sequence[Mention]) -> bool:
    """Whether a clause holds nothing but these values: "Denver, where my sister lives"."""
    rest, starts = utterance.without(mentions), [mention.start for mention in mentions]
    if utterance.awaited is SlotKind.PLACE and _SOMEWHERE_IN.search(rest):
        return not is_off_topic(utterance)  # "My mum's place in Denver."
    return any(
        bisect_left(starts, clause.start()) < bisect_left(starts, clause.end())
        and is_padding(clause[0])
        for clause in _CLAUSE.finditer(rest)
    )


def is_off_topic(utterance: Utterance) -> bool:
    """Whether an aside is so plainly one that even "to Paris" in it is no answer."""
    clauses = (_SOFTENER.sub("", clause) for clause in _CLAUSE.findall(utterance.whole))
    asks = "?" in utterance.whole or any(map(is_question, clauses))
    return asks or bool(_OTHER_TOPIC.search(utterance.whole))


def is_denied(utterance: Utterance, mention: Mention, following: Mention | None = None) -> bool:
    """Whether the value is named only to be taken back: "not Boston", "change Friday to Monday"."""
    before = utterance.before(mention.start)
    if _DENIED_BEFORE.search(before) or _DENIED_AFTER.match(utterance.after(mention.end)):
        return True
    between = utterance.between(mention, following) if following else ""
    return bool(_CHANGED.fullmatch(between) and (not between.isascii() or _CHANGE.search(before)))


_LISTED = re.compile(r"\b(?:or|and)\b|和|还是")  # "Boston or Denver" is no route.
_NAMING = re.compile(r"\b(?:name(?:'s)?|passenger|under)\b|叫|乘机人|乘客|旅客|名字|姓名|给|本人")
_FOR_SOMEONE = re.compile(r"\bfor(?: [a-z']+){1,3}\W*$")  # A name that nobody has heard of.


def is_bare_trip(text: str, entities: Sequence[Entity], context: Context) -> bool:
    """Whether these values ask for a flight by themselves: "Boston to Denver, Friday"."""
    roles = {entity.role for entity in entities if entity.value}
    if "destination" not in roles:
        return False
    for entity in entities:
        text = text.replace(entity.text, " ")
    rest = Utterance(text, context, ())
    if is_about_someone_else(rest):
        return False
    if "origin" not in roles:
        return is_plan_to_fly(rest) and is_wish(rest)
    words = _NAMING.sub("", rest.text) if "name" in roles else rest.text
    words = _FOR_SOMEONE.sub("", words) if "date" in roles else words
    is_route = is_padding(words) and not _LISTED.search(words)
    return is_route or is_plan_to_fly(rest)

"""Whether a reply to the question for a free-text slot is its value, or is something else."""

from agents.nlu.entities.negation import negations
from agents.nlu.entities.utterance import Utterance, pattern
from dialog_state.types.intents import Slot

# Slots with these names take a sentence, which may well be a command or hold a "not".
_SENTENCE = pattern(r"""
    (?:^|_) (?: what | fact | topic | text | message | note | memo | body | content | task | todo
              | comment | feedback | reason | description | title | subject | prompt | command
              | request | query | question ) $
""")
_DESCRIPTION = pattern(r"(?:^|_)(?:description|reason)$")
_ENQUIRY = pattern(r"(?:^|_)(?:query|question|prompt|topic)$")

_FILLER = r"(?:(?:no|oh|u+[hm]+|well|sorry|actually|ok|okay|please|just|hey|so|but|and)\b[,.]?\ ?)*"
_OPENING = pattern(_FILLER)
_REFUSAL = pattern(rf"""
    {_FILLER}
    (?: no(?:ne|pe|where|thing|body|\ one|\ way|\ idea|\ clue)? | neither | (?:none|neither)\ of\ .*
      | (?:i\ have\ |i've\ )no\ (?:idea|clue) | (?:i'm\ |i\ am\ )?not\ (?:sure|telling.*|now|yet)
      | (?:i\ )?(?:do(?:n'?t|\ not)|can(?:'?t|not)|won'?t)\ (?:know|remember|care|say|tell\ you)
      | i\ (?:do(?:n'?t|\ not)|no\ longer)\ (?:want|need)
        (?:\ (?:to(?:\ say|\ tell\ you)?|it|that|one|anything|you\b.*))?
      | i(?:'d|\ would)\ (?:rather|prefer)\ not\b.* | i(?:'ve)?\ (?:forg[eo]t(?:ten)?|refuse)
      | i(?:'ve|\ have)?\ changed\ my\ mind | (?:it\ )?doesn't\ matter | dunno | maybe\ later
      | (?:cancel|stop|skip|leave|drop|forget(?:\ about)?|scratch)(?:\ (?:it|that|this))?
      | never\ ?mind\b.* | wait | (?:hold|hang)\ on | (?:one|a|wait\ a)\ (?:moment|second|minute)
      | let\ me\ think | thanks | thank\ you | hello | hi | sorry | h+m+ | u+[hm]+
      | 我?也?还?(?: 不知道 | 不清楚 | 不记得 | 忘 | 没想好 | 不想说 | 不告诉你 | 改主意 | 想想 )
      | 都?不[要用是]? | 没有 | 没事 | 没什么 | 算 | 取消 | 等一?[等下] | 稍等 | 谢谢 | 你好
      | (?:やっぱり)?(?: やめ(?:て|る|ます|とく) | (?:[わ分]か|知)(?:らない|りません) | いい | 結構
        | なし | (?:なん|何)でもない | (?:ちょっと)?待って | 言いたくない | キャンセル )
      | ありがとう )
    (?: ,?\ (?:thanks|thank\ you|please|now|yet|any\ ?more|after\ all|at\ all|really)
      | [了吧啊呢] | です | ください | して )* \W*
""")
_QUESTION_BACK = pattern(rf"""
    \?\W*$ | ^{_FILLER}
    (?: (?:what|which|where|when|who|why|how)(?:'s|\W*$|\ (?:\w+\ ){{0,2}}?
        (?:is|are|was|were|do|does|did|can|could|should|would|will|have|about|not|for)\b)
      | (?:is|are|does|did|can|could|would|will|should|do|have)(?:n't)?\ (?:you|i|we|there)\b
      | (?:is|are|does)\ (?:it|that|the|this)\b )
    | (?:吗|呢|[でま]すか|のか|かな|っけ)\W*$ | 什么(?!都|也) | 哪(?!.{{0,3}}[都也])
    | 为啥 | 怎么 | 干嘛 | ^(?:どこ|どれ|どの|なぜ|なんで|どうして|どういう)
""")
_REQUEST = pattern(rf"""
    ^{_FILLER}(?:tell|show|give|sing|read|help|teach|let)\ (?:me|us)\b
    | ^{_FILLER}i(?:\ want|\ need|'d\ like)\ you\ to\b | ^(?:请|麻烦)?你?(?:[帮给]我|告诉我)
""")
_COMMAND = pattern(rf"""
    ^{_FILLER}
    (?: (?: turn | switch | set | open | close | shut | play | start | stop | cancel | forget | book
          | call | make | put | find | check | sing | say | tell | send | bring | get | take | read
          | order | buy | add | lock | unlock | dim | leave | keep | go | do )
        \ (?:the|an?|some|my|your|me|it|that|this|all|on|off|up|down|to|away|something|music)\b
      | (?:i|we)(?:\ (?:want|need|have\ to)|'d\ like)\b | let's\b )
    | ^请?(?:把|打开|关[掉闭上]|播放|[讲唱放来说][一个首点]|我[想要](?:去|听|看|订|问))
    | (?:[しっいんけめえせ]て|んで)(?:ください|くれる?)?\W*$
""")


def takes_sentence(slot: Slot) -> bool:
    return bool(_SENTENCE.search(slot.name))


def takes_message(slot: Slot) -> bool:
    """Whether its value is passed on word for word, so that even "it's" belongs to it."""
    return takes_sentence(slot) and not _DESCRIPTION.search(slot.name)


def is_short_answer(text: str) -> bool:
    """False for a refusal, a negation, a question back and another request."""
    others = (_REQUEST, _QUESTION_BACK, _COMMAND)
    return not (_REFUSAL.fullmatch(text) or negations(text) or any(p.search(text) for p in others))


def is_value(slot: Slot, utterance: Utterance) -> bool:
    """A slot that takes a sentence accepts a command or a "not", but no prohibition."""
    text = utterance.whole
    if not takes_sentence(slot):
        return is_short_answer(text)
    if _REFUSAL.fullmatch(text) or _REQUEST.search(text):
        return False
    if _QUESTION_BACK.search(text) and not _ENQUIRY.search(slot.name):
        return False
    openings = (each.scope.start for each in negations(text) if each.is_imperative)
    return not any(_OPENING.fullmatch(text, 0, start) for start in openings)

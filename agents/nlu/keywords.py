"""The words that say what a sentence is about. Meaning finds a memory; only these may erase it."""

import re

from agents.nlu.retrieval.text import plain, words_of
from common.text import HIRAGANA

_ENGLISH = """a an the this that these those i im ive id me my mine we our us you your he she it its
they them his her their is are am was were be been do does did have has had to of in on at for with
about from by and or but so what whats where wheres when who whos which how why there thing things
stuff something anything everything all any put left leave keep kept told tell said say know
remember called named can could would will please again now just s"""
_EMPTY = frozenset(_ENGLISH.split())
_EMPTY_WIDE = re.compile(
    f"什么|哪[里儿个天]?|多少|时候|关于|位置|地方|事情|东西|告诉|记得|知道|場所|[{HIRAGANA}]"
    r"|[我你的了吗呢吧啊是在有放把这那个件事里叫们几谁私僕何]"
)
_ENDING = re.compile(r"(?<=\w{3})(?:ing|ed|es|e|s|ies|y)$")
_STEM = 6  # Letters: "allergy" is "allergic".
_QUESTION = re.compile(
    r"[?？]|(?:^|\b(?:me|know|remember|so|and|but|hey|hi|robot) )"
    r"(?:what|where|when|who|which|how|why)"
    r"|^(?:is|are|am|was|do|does|did|can|could|may|will|should|have (?:you|i|we))\b"
    r"|[吗呢哪几谁啥]|什么|多[少大重久]|怎[么样]|(.)[不没]\1|请问|どこ|いつ|何|誰|だれ|いくら|っけ|か$|教えて",
    re.IGNORECASE,
)


def terms(text: str) -> list[str]:
    """Stems in the order said. Each Chinese or Japanese character counts as one."""
    words = words_of(_EMPTY_WIDE.sub(" ", plain(text).replace("'s", "")))
    stems = (_ENDING.sub("", w)[:_STEM] if w.isalpha() else w for w in words if w not in _EMPTY)
    return list(dict.fromkeys(stems))


def is_question(text: str) -> bool:
    return bool(_QUESTION.search(text.strip().rstrip(".。")))

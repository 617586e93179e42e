"""The supported languages, and language detection by script."""

import re
from typing import Literal, get_args

from common.text import HAN, HIRAGANA, KATAKANA

Lang = Literal["en", "zh", "ja"]
LANGS: tuple[Lang, ...] = get_args(Lang)

_KANA = re.compile(f"(?!ー)[{HIRAGANA}{KATAKANA}]")  # Chinese text may use ー as a dash.
_HAN = re.compile(f"[{HAN}]")
_LATIN_WORD = re.compile(r"\b[A-Za-z][A-Za-z']+\b", re.ASCII)
_CHINESE_ONLY = re.compile("[的了吗呢吧你您这个们么说请谢订转对没看边给帮头]")
_PLAIN_ENGLISH = re.compile(
    r"""\b(?: hello | hi | english | help | goodbye | thanks? | please | good | never | forget
    | i | i'm | me | my | you | your | it | it's | that | that's | this | the | is | are | from
    | what | what's | where | who | how | why | don't | book | refund | cancel | flight | ticket
    | look | turn | say | tell | start | human | agent )\b""",
    re.ASCII | re.IGNORECASE | re.VERBOSE,
)


def language_of(text: str, current: Lang = "en") -> Lang:
    """Judge by script. Text that could be either, like "OK", a name or a code, stays `current`."""
    if _KANA.search(text):
        return "ja"
    han, words = len(_HAN.findall(text)), _LATIN_WORD.findall(text)
    if han >= max(len(words), 1):
        is_kanji = current == "ja" and han <= 6 and not _CHINESE_ONLY.search(text)  # 田中太郎.
        return "ja" if is_kanji else "zh"
    is_sentence = sum(word.islower() for word in words) > 3
    return "en" if is_sentence or _PLAIN_ENGLISH.search(" ".join(words)) else current

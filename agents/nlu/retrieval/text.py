"""The one form in which examples and utterances are compared."""

import re
from zlib import crc32

from common.text import CJK, fold

_WORD = re.compile(rf"[{CJK}]|[^\W_{CJK}]+")
_UNSPOKEN = re.compile(r"[^\w']+")
_GAP_IN_WIDE_TEXT = re.compile(rf"(?<=[{CJK}]) (?=[{CJK}])")


def plain(text: str) -> str:
    """Drop case and punctuation, which a recogniser may or may not supply."""
    return _GAP_IN_WIDE_TEXT.sub("", _UNSPOKEN.sub(" ", fold(text)).strip())


def words_of(text: str) -> list[str]:
    """Words without apostrophes. Each Chinese or Japanese character counts as one."""
    return _WORD.findall(plain(text).replace("'", ""))


def grams_of(text: str) -> list[int]:
    """Hash the words, pairs of words, and the runs of letters that survive a misspelling."""
    words = words_of(text)
    grams = {f"{a} {b}" for a, b in zip(["^", *words], [*words, "$"], strict=True)}
    for word in words:
        marked = f"<{word}>"
        grams.add(marked)
        grams.update(marked[start : start + 4] for start in range(len(marked) - 3))
    return sorted({crc32(gram.encode()) for gram in grams})

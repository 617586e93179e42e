"""The words that say what a sentence is about. Meaning finds a memory; only these may erase it."""

import re

from agents.nlu.grammar.phrases import Phrases
from agents.nlu.retrieval.text import plain, words_of
from agents.nlu.traditional import simplified_chinese
from common.text import simplified

_FUNCTION_WORD = Phrases("function_word")
_QUESTION, _QUESTION_OPENING = Phrases("question"), Phrases("question_opening")
_ENDING = re.compile(r"(?<=\w{3})(?:ing|ed|es|e|s|ies|y)$")
_STEM = 6  # Letters: "allergy" is "allergic".


def terms(text: str) -> list[str]:
    """Stems in the order said. Each Chinese or Japanese character counts as one, simplified."""
    letters = (
        simplified_chinese(plain(text.replace("_", " ")), "zh").replace("'s", "").replace("'", "")
    )
    words = words_of(simplified(_FUNCTION_WORD.removed_from(letters)))
    return list(dict.fromkeys(_ENDING.sub("", w)[:_STEM] if w.isalpha() else w for w in words))


def is_question(text: str) -> bool:
    words = simplified_chinese(text.strip(), "zh")
    triples = zip(words, words[1:], words[2:], strict=False)
    has_both_ways = any(first == last and middle in "不没" for first, middle, last in triples)
    return has_both_ways or _QUESTION.occur_in(words) or bool(_QUESTION_OPENING.opening(words))

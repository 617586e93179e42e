"""Works out a spoken sum. An utterance with any word that is no part of the sum is not one."""

import re
from collections.abc import Sequence
from decimal import Context
from fractions import Fraction

from text_to_num import alpha2digit

from agents.nlu.entities.numerals import HAN_NUMBER, number
from common.language import Lang
from common.text import fold
from conf.phrases import phrase

_LONGEST = 200  # Characters.
_DECIMALS = 4
_OPERATORS = {
    "plus": r"\+|plus|add|added to|加上?|[た足]す|プラス",
    "minus": r"[-−]|minus|take away|[减減]去?|[ひ引]く|マイナス|[负負]",
    "percent_of": r"(?:%|per ?cent) of",
    "times": r"[*×x]|times|multiplied by|乘以?|[か掛]ける",
    "divided_by": r"[/÷]|divided by|over|除以|[わ割]る",
}
_TOKEN = re.compile(
    r"\s*(?:(?P<number>\d{1,3}(?:,\d{3})+(?:\.\d+)?|\d+(?:\.\d+)?)|"
    + "|".join(f"(?P<{name}>{words})" for name, words in _OPERATORS.items())
    + ")"
)
_QUESTION = re.compile(
    r"""^(?:(?:hey|ok|okay|so|and|please|robot|(?:can|could)\ you|tell\ me|do\ you\ know),?\ )*
      (?:what(?:'?s|\ is|\ does)?|how\ much\ is|calculate|compute|work\ out)\ (?=.)
    | ^(?:请问|請問|你知道)?(?:帮我|幫我)?(?:[计計]?算一?下|[计計]算),?
    | \ ?(?:is|make|makes|equals?|come\ to|=)(?:\ what)?(?:,?\ please)?$ | ,?\ please$
    | (?:等于|等於|是|得)(?:多少|几|幾)[呀啊呢吗]?$
    | (?:は|って)(?:いくつ|いくら|何)?(?:ですか|になる|になりますか)?$""",
    re.VERBOSE,
)
_HAN = re.compile(rf"{HAN_NUMBER}(?:[点點][零〇一二三四五六七八九]+)?")

Term = Fraction | str  # A number, or a key of `_OPERATORS`.


def answer_sum(text: str, lang: Lang) -> str | None:
    """Say the sum back with its result, so that a misheard number shows."""
    if len(text) > _LONGEST or not (terms := _parse(text)):
        return None
    try:
        result = _evaluate(terms)
    except ZeroDivisionError:
        return phrase("sum.by_zero", lang)
    words = (" " if lang == "en" else "").join(_worded(term, lang) for term in terms)
    rounded = _rounded(result)
    key = "sum.exact" if rounded == result else "sum.about"
    return phrase(key, lang, sum=words, result=_worded(rounded, lang))


def _parse(text: str) -> list[Term] | None:
    """Numbers and operators in turn, with at least one operator."""
    folded = fold(text).strip(" ?.!。")
    body, is_asked = _QUESTION.subn("", folded)
    if not is_asked and re.fullmatch(r"[\d\s/+-]+", body) and " + " not in body:
        return None  # A date or a phone number.
    body = alpha2digit(re.sub(r"\ba (?=hundred|thousand|million)", "one ", body), "en", 0)
    body = _HAN.sub(_in_digits, body).strip()
    tokens = list(_TOKEN.finditer(body))
    if "".join(token[0] for token in tokens) != body:
        return None
    terms: list[Term] = []
    sign = 1
    for token in tokens:
        wants_number = len(terms) % 2 == 0
        if wants_number and token["number"]:
            terms.append(sign * Fraction(token["number"].replace(",", "")))
            sign = 1
        elif wants_number and token["minus"] and sign == 1:
            sign = -1
        elif not wants_number and not token["number"]:
            terms.append(str(token.lastgroup))
        else:
            return None
    return terms if len(terms) > 1 and len(terms) % 2 else None


def _in_digits(numeral: re.Match[str]) -> str:
    value = number(numeral[0].replace("點", "点"))
    return numeral[0] if value is None else f" {value} "


def _evaluate(terms: Sequence[Term]) -> Fraction:
    """Multiplication and division bind more tightly than addition and subtraction."""
    first, *numbers = (term for term in terms if isinstance(term, Fraction))
    addends = [first]
    for operator, operand in zip(terms[1::2], numbers, strict=True):
        match operator:
            case "plus":
                addends.append(operand)
            case "minus":
                addends.append(-operand)
            case "times":
                addends[-1] *= operand
            case "percent_of":
                addends[-1] *= operand / 100
            case _:
                addends[-1] /= operand
    return sum(addends, Fraction())


def _rounded(value: Fraction) -> Fraction:
    """To `_DECIMALS` places or, below one, to that many significant digits."""
    whole_digits = len(str(abs(int(value))).lstrip("0"))
    return Fraction(Context(whole_digits + _DECIMALS).divide(value.numerator, value.denominator))


def _worded(term: Term, lang: Lang) -> str:
    if isinstance(term, str):
        return phrase(f"sum.{term}", lang)
    digits = f"{Context(_LONGEST).divide(abs(term.numerator), term.denominator):,f}"
    return phrase("sum.negative", lang, number=digits) if term < 0 else digits

"""E-mail addresses, typed or dictated."""

import re

from text_to_num import alpha2digit

from agents.nlu.entities.utterance import Mention, Utterance, pattern
from dialog_state.types.intents import SlotKind
from dialog_state.types.understanding import Problem

_SIGNS = {
    **{"at": "@", "艾特": "@", "dot": ".", "点": ".", "underscore": "_", "下划线": "_"},
    **{"dash": "-", "hyphen": "-", "plus": "+"},
}
_SIGN = pattern("|".join(rf"\b{sign}\b" if sign.isascii() else sign for sign in _SIGNS))
_TYPED = pattern(r"(?<![\w.+-])[\w.+-]{1,64}@[a-z\d-]{1,63}(?:\.[a-z\d-]{1,63}){1,4}")
_CUE = pattern(r"\be-?mail(?:\ address)?(?:\ is|'s|:)\ |邮箱(?:地址)?[是:]?")
_LEAD_IN = pattern(
    r"(?:(?:u[hm]|yes|yeah|ok|okay|sure|no|it's|it\ is|that's)\b[,.\ ]*|[嗯是就,\ ])*"
)
_DICTATED = pattern(r"(?:[\w@+\ -]|\.(?!\ |$)|艾特|点|下划线){1,200}")
_LEAD_OUT = pattern(r"\ (?:please|thanks|thank\ you|and\ ).*")
_VALID = pattern(r"[\w+-]+(?:\.[\w+-]+)*@(?:[a-z\d-]+\.)+[a-z]{2,}")


def find_emails(utterance: Utterance) -> list[Mention]:
    text = utterance.text
    if typed := [Mention(*found.span(), found[0]) for found in _TYPED.finditer(text)]:
        return typed
    opening = _CUE.search(text) or (utterance.awaited is SlotKind.EMAIL and _LEAD_IN.match(text))
    if not opening or not (found := _DICTATED.match(text, opening.end())):
        return []
    words = _LEAD_OUT.sub("", found[0])
    span = found.start(), found.start() + len(words)
    address = _SIGN.sub(lambda sign: f" {_SIGNS[sign[0]]} ", words)
    address = alpha2digit(address, "en", 0).replace(" ", "")
    if _VALID.fullmatch(address):
        return [Mention(*span, address)]
    if "@" not in address[1:] or re.search(r"\bat (?:the|me|my|all|home|work)\b", words):
        return []
    return [Mention(*span, None, Problem.PARTIAL if address.count("@") == 1 else Problem.MALFORMED)]

"""Letters and digits as people dictate them and as ASR writes them down."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from string import ascii_uppercase

from agents.nlu.entities import lexicon
from agents.nlu.entities.dates.english import MONTHS
from agents.nlu.entities.lexicon import WordFlag
from agents.nlu.entities.numerals import IN_WORDS, integer
from agents.nlu.entities.utterance import Utterance, pattern

_NATO = """alpha bravo charlie delta echo foxtrot golf hotel india juliet kilo lima mike november
    oscar papa quebec romeo sierra tango uniform victor whiskey x-ray yankee zulu"""
_LETTER_NAMES = """ay bee cee dee ee eff gee aitch eye jay kay el em en - pee cue ar ess tee - vee
    double-u ex wye zee"""
_CLEAR = {
    **dict(zip(_NATO.split(), ascii_uppercase, strict=True)),
    **dict(zip(_LETTER_NAMES.split(), ascii_uppercase, strict=True)),
    **{"alfa": "A", "juliett": "J", "whisky": "W", "xray": "X", "zed": "Z", "ef": "F"},
    **{"zero": "0", "nought": "0", "niner": "9", "double u": "W", "double you": "W"},
    **dict(zip("零〇洞一幺二两三四五六七拐八九勾", "0001122345677899", strict=True)),
}
# Everyday words too, so they count only where a code needs them.
_DOUBTFUL = {
    **{"oh": "0", "won": "1", "to": "2", "too": "2", "for": "4", "ate": "8", "要": "1"},
    **{"a": "A", "be": "B", "see": "C", "sea": "C", "i": "I", "queue": "Q", "are": "R"},
    **{"tea": "T", "you": "U", "why": "Y"},
}
_REPEATS = {"double": 2, "triple": 3, "treble": 3}
_TOKEN = pattern(rf"""
    (?P<gloss> \b(?:as\ in|like)\ [a-z]+ | \b(?:dash|hyphen|u[hm]|er|then|capital|letter)\b
    | [嗯呃杠] )
    | (?P<date> (?:\d\d?|十?[一二三四五六七八九十])月 | \d\d?(?:st|nd|rd|th|\ (?:{MONTHS}))\b )
    | (?P<clock> \d\d?:\d\d (?!\d|\ ?[ap]\.?m) )
    | (?P<repeat> [两三四]个(?=[\d零一幺二三四五六七八九]) )
    | (?P<number> \b{IN_WORDS}
    | (?:[一二两三四五六七八九]?[十百千万]零?){{1,8}}[一二三四五六七八九]? )
    | 一[下个张点些会起] | x-ray | double[\ -](?:u|you)\b | [a-z\d]+(?:'[a-z]+)? | [^\ ,.\-/]
""")


@dataclass(frozen=True)
class Piece:
    start: int
    end: int
    characters: str
    doubtful: bool = False


def runs(utterance: Utterance) -> Iterator[list[Piece]]:
    """Yield each stretch of dictation. Spaces, commas, stops and hyphens do not end one."""
    run: list[Piece] = []
    times, start = 1, None
    for token in _TOKEN.finditer(utterance.text):
        if token["gloss"]:
            continue
        if token["repeat"] or token[0] in _REPEATS:
            times, start = _REPEATS.get(token[0]) or integer(token[0][0]), token.start()
            continue
        if characters := _characters(token, utterance.original[token.start() : token.end()]):
            repeated = characters[0] * (times - 1) + characters
            doubtful = (token[0] in _DOUBTFUL or bool(token["clock"])) and times == 1
            run.append(
                Piece(token.start() if start is None else start, token.end(), repeated, doubtful)
            )
        elif run:
            last = utterance.text[run[-1].start : run[-1].end]
            if token[0].isalpha() and WordFlag.GIVEN_NAME in lexicon.word(last):  # "... Mike Smith"
                run[-1] = replace(run[-1], doubtful=True)
            yield run
            run = []
        times, start = 1, None
    if run:
        yield run


def _characters(token: re.Match[str], original: str) -> str:
    text = token[0]
    if token["date"]:
        return ""
    if token["clock"]:  # ASR writes "four fifteen" as 4:15.
        return text.replace(":", "")
    if token["number"]:
        return str(integer(text) or "")
    if known := _CLEAR.get(text) or _DOUBTFUL.get(text):
        return known
    if not (text.isascii() and text.isalnum()):
        return ""
    if len(text) == 1 or not text.isalpha():
        return text.upper()
    is_unsayable = not re.search("[aeiouy]", text) and not re.fullmatch(
        "h?m+|mrs?|dr|pls|thx", text
    )
    is_word = WordFlag.EVERYDAY in lexicon.word(text) or text == "id"
    return (
        text.upper()
        if len(text) <= 8 and (original.isupper() or is_unsayable) and not is_word
        else ""
    )

"""Words that stand where a place should but name none: a mishearing, or an unknown place."""

import re
from collections.abc import Iterator

from jellyfish import damerau_levenshtein_distance as slips

from agents.nlu.entities import cues, discourse, lexicon
from agents.nlu.entities.lexicon import WordFlag
from agents.nlu.entities.spelling import key_of, sound_of
from agents.nlu.entities.toponyms import Toponym
from agents.nlu.entities.utterance import TAKEN, Utterance, pattern
from common.text import KANJI, KATAKANA
from dialog_state.types.intents import SlotKind
from dialog_state.types.understanding import Problem

_CUE = pattern(rf"(?:{cues.FROM}|{cues.TO}){cues.BETWEEN_CUE_AND_PLACE}")
_OPENING = pattern(rf"(?:{discourse.PADDING.pattern}\n|[\ ,.{TAKEN}]){{0,16}}")
_BEFORE_JOURNEY = pattern(
    rf"""
    (?: ^ | (?<=,\ ) | (?<=flight\ ) | (?<=fly\ ) ) [a-z]+ (?=\ to\ {TAKEN})
    | (?: ^ | (?<=[\ ,{TAKEN}张询下]) ) [{KANJI}]{{2,5}} (?=[到飞至]{TAKEN})
"""
)
_BEFORE_PARTICLE = re.compile(f"(?<![{KATAKANA}])[{KATAKANA}]{{2,12}}(?=から|まで|行き|へ|に行)")

NOT_PLACES = pattern(
    r"u+[hm]+|h+m+|huh|dunno|nevermind|idk|rebook|nonstop|anyplace|english|chinese|japanese|mandarin|\w+'\w{1,2}"
)
_CJK_NAME = re.compile(f"[{KANJI}{KATAKANA}]{{2,12}}")
_CJK_STOP = re.compile(
    "出发|起飞|机票|航班|出差|旅[游行]|^[太很真挺别没再]|[的了吗呢吧啊呀么到去飞玩看我你他她这那哪个是不要想一订买在]"
)
_TICKET = pattern("的(?:飞?机票|航班|票)")
_ONWARD = pattern(f"[到飞去]{TAKEN}|出发")
_LEAST_MISHEARD = 200_000  # A near miss of a small town is more likely another word altogether.


def find_unknown_places(utterance: Utterance) -> Iterator[Toponym]:
    """Read an utterance whose known places have been claimed."""
    text = utterance.text
    starts = {cue.end() for cue in _CUE.finditer(text) if cue[0] != "我是"}
    starts |= {found.start() for found in _BEFORE_JOURNEY.finditer(text)}
    starts |= {found.start() for found in _BEFORE_PARTICLE.finditer(text)}
    opening = _OPENING.match(text)
    bare = opening.end() if opening and utterance.awaited is SlotKind.PLACE else None
    end = 0
    for start in sorted(starts | ({bare} if bare is not None else set())):
        if start < end:
            continue
        run = _CJK_NAME.match(text, start)
        end = _cjk_end(utterance, run) if run else _latin_end(utterance, start)
        if end > start and (start in starts or discourse.is_padding(text[end:])):
            code = _sounds_like(key_of(text[start:end]))
            yield Toponym(start, end, code, None if code else Problem.UNKNOWN_PLACE)


def _latin_end(utterance: Utterance, start: int) -> int:
    if cues.is_not_travel(utterance, start):
        return start
    end = start
    words = utterance.phrase(start)[:3]
    for count in range(len(words), 0, -1):  # "New Yolk" and "Middle Earth" open with plain words.
        key = key_of(utterance.text[start : words[count - 1].end()])
        is_odd = count > 1 and all(
            WordFlag.FREQUENT not in lexicon.word(w[0]) for w in words[1:count]
        )
        flags = lexicon.word(key)
        is_region = len(key) > 3 and WordFlag.REGION in flags and WordFlag.FREQUENT not in flags
        if is_region or (is_odd and _sounds_like(key)):
            return words[count - 1].end()
    for word in words:
        flags = lexicon.word(word[0])
        is_proper = any(map(utterance.is_capitalised, words[:2] if word is words[0] else [word]))
        if len(word[0]) < 3 or NOT_PLACES.fullmatch(word[0]) or WordFlag.FREQUENT in flags:
            break
        if WordFlag.EVERYDAY in flags and not is_proper:
            break
        end = word.end()
    return end


def _cjk_end(utterance: Utterance, run: re.Match[str]) -> int:
    stop = _CJK_STOP.search(run[0])
    name = run[0][: stop.start()] if stop else run[0]
    end = run.start() + len(name)
    straddling = utterance.text[max(run.start() - 1, 0) : run.start() + 1]  # 飞机, 到底, 回家
    if not 2 <= len(name) <= 7 or (run.start() and WordFlag.FREQUENT in lexicon.word(straddling)):
        return run.start()
    pairs = (name[index : index + 2] for index in range(len(name) - 1))
    is_words = any(WordFlag.EVERYDAY in lexicon.word(pair) for pair in pairs)
    is_origin = utterance.before(run.start()).endswith("从") and _ONWARD.match(utterance.text, end)
    is_place = (
        WordFlag.REGION in lexicon.word(name) or is_origin or _TICKET.match(utterance.text, end)
    )
    return end if is_place or not is_words else run.start()


def _sounds_like(key: str) -> str | None:
    """Return the large city that ASR or a typist most likely meant."""
    if WordFlag.REGION in lexicon.word(key) or (key.isascii() and len(key) < 5):
        return None
    alike = lexicon.aliases("sound", sound_of(key))
    if key.isascii():
        if WordFlag.KNOWN in lexicon.word(key):
            return None  # Atlantis is a real word, and not a slip for Atlanta.
        alike = [a for a in alike if slips(key, a.key) <= len(key) // 3]
        alike += [a for a in lexicon.starting(key[:2], _LEAST_MISHEARD) if _is_one_slip(key, a.key)]
    return next((alias.code for alias in alike if alias.size >= _LEAST_MISHEARD), None)


def _is_one_slip(key: str, other: str) -> bool:
    return len(key) > 6 and abs(len(key) - len(other)) <= 1 and slips(key, other) <= 1

"""Finds the robot's name in a transcript, where it is used to address the robot. Pure."""

import re
from dataclasses import dataclass

from rapidfuzz.fuzz import ratio

from common.language import LANGS
from common.text import alphanumeric
from conf.attention import AttentionSettings

_GREETING = (
    r"(?:(?:hey|hi|hello|ok|okay|oh|um|uh|so|and|now|excuse me|good (?:morning|afternoon|evening)"
    r"|wake up|嘿|嗨|喂|你好|早上好|ねえ|ねぇ|ねー|おい|やあ|おはよう|こんにちは)\W{0,3}){0,2}"
)
_SUFFIX = r"(?:さん|くん|ちゃん|同学|啊|呀)?(?:\W{0,3}(?:please|wake up|醒醒|醒一醒|起きて)\b)?"
_PAUSE = r"[,.!?;:，。！？；：、…—]"
# What makes the name the subject of a sentence, in the languages that have such marks.
_TALKED_ABOUT = r"(?!['’]s\b|的|[のがをにと](?!な))"
_MIN_SIMILARITY = 60  # Percent. "Calilio" is 71 of "Galileo", and "hello" 50.
_EDGE = " ,.!?;:，。！？；：、…—-"


@dataclass(frozen=True)
class NameMatch:
    request: str  # The words without the name. Empty for the name alone.
    name_first: bool
    set_off: bool  # By punctuation, which leaves no doubt that it is no part of the request.
    span: tuple[int, int]  # Where the name itself is in the text.


class WakeName:
    def __init__(self, settings: AttentionSettings) -> None:
        self.written = {lang: settings.spellings(lang)[0] for lang in LANGS}
        spellings = {spelling for lang in LANGS for spelling in settings.spellings(lang)}
        names = "|".join(map(_spelling_pattern, sorted(spellings, key=len, reverse=True)))
        name = rf"(?<![a-z]){_GREETING}({names})(?![a-z]){_TALKED_ABOUT}{_SUFFIX}"
        self._pattern = re.compile(rf"{name}(?:\W{{0,3}}{name}){{0,3}}", re.IGNORECASE)

    def find(self, text: str) -> NameMatch | None:
        """Match the name if it comes first, comes last, or stands between pauses."""
        for found in self._pattern.finditer(text):
            before, after = text[: found.start()].rstrip(), text[found.end() :].lstrip()
            first, last = not before.strip(_EDGE), not after.strip(_EDGE)
            set_off = bool(
                (first or re.match(_PAUSE, before[-1])) and (last or re.match(_PAUSE, after))
            )
            if first:
                return NameMatch(after.lstrip(_EDGE), True, set_off, found.span(1))
            if last or set_off:
                return NameMatch(before.rstrip(_EDGE) + after, False, set_off, found.span(1))
        return None

    def respell(self, text: str) -> str:
        """Correct a misspelt name, in a transcript that is known to contain it."""
        name, words = self.written["en"], list(re.finditer(r"[A-Za-z]+", text))
        if not words or self._pattern.search(text):
            return text
        scores = {word: ratio(word[0].lower(), name.lower()) for word in [*words[:2], words[-1]]}
        word = max(scores, key=lambda each: scores[each])
        if scores[word] < _MIN_SIMILARITY:
            return text
        return text[: word.start()] + name + text[word.end() :]


def _spelling_pattern(spelling: str) -> str:
    """Recognisers differ over the spaces and hyphens in a name."""
    return r"[\s.'・-]?".join(re.escape(letter) for letter in alphanumeric(spelling))

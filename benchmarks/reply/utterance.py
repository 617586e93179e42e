"""A turn as audio, and where each word lies in it. Positions count samples."""

import re
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from benchmarks.reply.script import PAUSE, Turn, bare
from speech.audio.pcm import RATE, to_floats
from tests.voices import say

Samples = NDArray[np.float32]

AUDIBLE = 0.01  # Of full scale: -40 dB, for the caller and the robot alike.
PAUSE_LENGTH = round(0.6 * RATE)
_STEP = RATE // 100
_LEVEL = 0.1  # Every speaker is as loud: -20 dB, root mean square.
_WORD = re.compile(r"\s*(?:[\u4e00-\u9fff][，。？！、]?|[^\s\u4e00-\u9fff]+)")


@dataclass(frozen=True)
class Word:
    text: str  # With the space before it and the punctuation after it.
    start: int
    end: int

    def moved(self, by: int) -> "Word":
        return Word(self.text, self.start + by, self.end + by)


@dataclass(frozen=True)
class Utterance:
    samples: Samples  # The first and the last are audible.
    words: list[Word]
    pauses: list[tuple[int, int]]


def record(turn: Turn, voice: str | None) -> Utterance:
    *openings, ending = PAUSE.split(turn.written)
    # A comma keeps the voice up, as a person's stays who has more to say.
    spoken = [*(f"{opening}," for opening in openings), ending]
    clips = [to_floats(say(text, turn.lang, voice)) for text in spoken]
    space = " " if turn.lang == "en" else ""
    return joined([space + text for text in [*openings, ending]], clips)


def joined(texts: list[str], clips: list[Samples]) -> Utterance:
    """Put exactly one pause between the audible parts of each clip and the next."""
    samples, words, pauses = np.zeros(0, np.float32), [], []
    for text, clip in zip(texts, clips, strict=True):
        if samples.size:
            pauses.append((samples.size, samples.size + PAUSE_LENGTH))
            samples = np.pad(samples, (0, PAUSE_LENGTH))
        levelled = clip * np.float32(_LEVEL / clip.std())
        audible = np.flatnonzero(np.abs(levelled) > AUDIBLE)
        words += [word.moved(samples.size) for word in _place(text, audible - audible[0])]
        samples = np.concatenate([samples, levelled[audible[0] : audible[-1] + 1]])
    return Utterance(samples, words, pauses)


def _place(text: str, audible: NDArray[np.intp]) -> list[Word]:
    """Share the audible time out by letters. That is an estimate, but exact at both ends."""
    texts = _WORD.findall(text)
    steps = np.unique(audible // _STEP)
    letters = np.cumsum([0, *(len(bare(word)) + 1 for word in texts)])
    bounds = letters * len(steps) // letters[-1]
    return [
        Word(
            word,
            int(steps[first]) * _STEP,
            int(min((steps[past - 1] + 1) * _STEP, audible[-1] + 1)),
        )
        for word, first, past in zip(texts, bounds[:-1], bounds[1:], strict=True)
    ]

"""The synthesis engines on the device. Each blocks, and is imported only when it is to speak."""

from collections.abc import Iterator
from typing import Protocol

import numpy as np
from numpy.typing import NDArray

from common.language import Lang
from common.model_store import ModelStore, ModelUnavailableError


class Engine(Protocol):
    rate: int

    def render(self, text: str) -> Iterator[NDArray[np.float32]]:
        """Yield mono samples between -1 and 1, a sentence or more at a time."""


def load_engine(voice: str, lang: Lang, store: ModelStore) -> Engine:
    """Load a voice by its name in the settings, or raise `ModelUnavailableError`."""
    if voice == "espeak":
        from speech.tts.engines.espeak import Espeak

        return Espeak(lang)
    try:
        if voice == "openjtalk":
            from speech.tts.engines.openjtalk import OpenJTalk

            return OpenJTalk()
        from speech.tts.engines.piper import Piper

        return Piper(voice, store)
    except ImportError as error:
        fix = "Install robotd[japanese]" if lang == "ja" else "Choose another voice"
        raise ModelUnavailableError(
            f"The voice {voice} needs a package that is missing ({error}). {fix}."
        ) from error

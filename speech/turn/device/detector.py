"""The on-device end-of-turn detector."""

from hashlib import sha256
from pathlib import Path

import common.text
from common.health import Health
from common.language import LANGS, Lang
from common.model_store import ModelStore
from dialog_state.turn_taking.completion import EndOfTurnPrediction
from speech.turn.base import TAIL
from speech.turn.device.model import TurnModel

_SOURCE = Path(__file__).parent
_TEXT = Path(common.text.__file__)  # The examples are folded with it, so it is part of the version.


class DeviceTurnDetector:
    def __init__(self, store: ModelStore) -> None:
        """Blocks, for some seconds if the examples or this package have changed."""
        files = sorted(p for p in _SOURCE.rglob("*") if p.suffix in (".py", ".txt", ".yaml"))
        version = sha256(b"".join(map(Path.read_bytes, [*files, _TEXT]))).hexdigest()[:20]
        folder = store.built_by("speech.turn.device.fitting", "turns", version)
        self._models = {lang: TurnModel.load(folder / f"{lang}.json") for lang in LANGS}

    async def predict(self, text: str, lang: Lang) -> EndOfTurnPrediction:
        probabilities = self._models[lang].probabilities(text[-TAIL:])
        return EndOfTurnPrediction(*max(probabilities.items(), key=lambda item: item[1]))

    def health(self) -> Health:
        return Health("robotd's turn model, on the device")

    async def aclose(self) -> None:
        pass

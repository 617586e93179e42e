"""Judges turns on the device."""

from hashlib import sha256
from pathlib import Path

from common.health import Health
from common.language import LANGS, Lang
from common.model_store import ModelStore
from dialog_state.turn_taking.completion import EndOfTurnPrediction
from speech.turn.base import TAIL
from speech.turn.device.model import Model

_SOURCE = Path(__file__).parent


class DeviceTurnDetector:
    def __init__(self, store: ModelStore) -> None:
        """Blocks, for some seconds if the examples or this package have changed."""
        files = sorted(p for p in _SOURCE.rglob("*") if p.suffix in (".py", ".txt", ".yaml"))
        recipe = sha256(b"".join(map(Path.read_bytes, files))).hexdigest()[:20]
        folder = store.built_by("speech.turn.device.fitting", "turns", recipe)
        self._models = {lang: Model.load(folder / f"{lang}.json") for lang in LANGS}

    async def judge(self, text: str, lang: Lang) -> EndOfTurnPrediction:
        chances = self._models[lang].chances(text[-TAIL:])
        return EndOfTurnPrediction(*max(chances.items(), key=lambda item: item[1]))

    def health(self) -> Health:
        return Health("robotd's turn model, on the device")

    async def aclose(self) -> None:
        pass

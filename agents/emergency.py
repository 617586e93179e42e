"""Recognises, on the device, an utterance that reports an emergency or says that one is over."""

from agents.examples import read_labelled
from agents.retrieves.classifier import Classifier
from agents.retrieves.encoder import Encoder
from agents.retrieves.reading import Reading
from conf.models import ModelStore
from dialog_state.understanding import Emergency

_ALL_CLEAR = "all_clear"


class EmergencyDetector:
    def __init__(self, encoder: Encoder, store: ModelStore) -> None:
        examples = read_labelled("emergency", [*Emergency, _ALL_CLEAR, "none"])
        self._classifier = Classifier(examples, encoder, store)

    def emergency(self, reading: Reading) -> Emergency | None:
        scores = self._classifier.scores(reading.whole)
        kind = max(Emergency, key=scores.__getitem__)
        return kind if scores[kind] > 0.8 else None

    def is_all_clear(self, reading: Reading) -> bool:
        return self._classifier.scores(reading.whole)[_ALL_CLEAR] > 0.7

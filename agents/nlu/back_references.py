"""Tells "refund it", which is about what was just done, from "I want a refund"."""

from agents.examples import read_examples
from agents.nlu.retrieval.classifier import Classifier
from agents.nlu.retrieval.encoder import Encoder
from agents.nlu.retrieval.index import Query
from common.model_store import ModelStore

_ENOUGH = 0.6  # In doubt the robot asks which order is meant, which costs only a turn.


class BackReferences:
    def __init__(self, encoder: Encoder, store: ModelStore) -> None:
        examples = read_examples("references", "back", "other")
        labelled = [(text, label) for label, texts in examples.items() for text in texts]
        self._classifier = Classifier(labelled, encoder, store)

    def refers_back(self, query: Query) -> bool:
        return self._classifier.scores(query)["back"] >= _ENOUGH

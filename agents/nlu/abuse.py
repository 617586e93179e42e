"""The on-device abuse agent: insults and profanity aimed at the robot."""

from agents.examples import read_examples
from agents.nlu.emotion import FEELINGS
from agents.nlu.retrieval.classifier import Classifier
from agents.nlu.retrieval.embedded import EmbeddedText
from agents.nlu.retrieval.encoder import Encoder
from common.model_store import ModelStore

_CLAUSE_DISCOUNT = 0.7  # Out of its sentence a clause is easily misread, so it must be blatant.


class AbuseAgent:
    def __init__(self, encoder: Encoder, store: ModelStore) -> None:
        examples = read_examples("abuse", "abusive", "civil")
        feelings = read_examples("emotion", *FEELINGS)
        examples["civil"] += feelings["calm"] + feelings["upset"]  # A complaint is no insult.
        labelled = [(text, label) for label, texts in examples.items() for text in texts]
        self._classifier = Classifier(labelled, encoder, store)

    def confidence(self, reading: EmbeddedText) -> float:
        """Above 0.5 is abusive."""
        whole, *clauses = (
            self._classifier.scores(query)["abusive"] for query in (reading.whole, *reading.clauses)
        )
        return max(whole, _CLAUSE_DISCOUNT * max(clauses, default=0))

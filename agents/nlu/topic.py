"""Finds the topic of open chat, on the device."""

from agents.examples import read_labelled
from agents.nlu.keywords import is_question
from agents.nlu.retrieval.classifier import FINE_GRAINED, Classifier
from agents.nlu.retrieval.embedded import EmbeddedText
from agents.nlu.retrieval.encoder import Encoder
from agents.nlu.retrieval.index import Query
from common.model_store import ModelStore
from dialog_state.types.topics import STATEMENTS, Topic

_COURTESIES = {Topic.GREETING, Topic.THANKS, Topic.APOLOGY, Topic.ACKNOWLEDGEMENT, Topic.FINE}
_ENOUGH = 0.25  # The least score that is recognised.
_ENOUGH_FOR = {
    Topic.MADE_UP: 0.45,  # The small model invents an answer to whatever it is given.
    Topic.REMARK: 0.45,  # "I see" would pass over a request in silence.
    # These are kept from a language model, which has a good answer to their neighbours.
    **dict.fromkeys([Topic.ABILITIES, Topic.MEDICINE, Topic.ORDER, Topic.HOUSE_RULES], 0.35),
    Topic.HOME_STATE: 0.35,
}


class TopicClassifier:
    def __init__(self, encoder: Encoder, store: ModelStore) -> None:
        examples = read_labelled("topics", list(Topic))
        self._classifier = Classifier(examples, encoder, store, kernel=FINE_GRAINED)

    def topic(self, text: str, embedded: EmbeddedText) -> Topic | None:
        """None unless one is positively recognised."""
        topic = self._best(embedded.whole)
        if topic in _COURTESIES:  # "Hello, is the oven off?" is more than a greeting.
            clauses = map(self._best, embedded.clauses)
            topic = next((each for each in clauses if each not in _COURTESIES), topic)
        return None if topic in STATEMENTS and is_question(text) else topic

    def _best(self, query: Query) -> Topic | None:
        label, score = max(self._classifier.scores(query).items(), key=lambda pair: pair[1])
        topic = Topic(label)
        return topic if score >= _ENOUGH_FOR.get(topic, _ENOUGH) else None

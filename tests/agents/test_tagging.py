"""The shared parts of the taggers: words with states, templates, and the classifier."""

from random import Random

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from agents.nlu.retrieval.encoder import WIDTH, Encoder
from agents.nlu.tagging.model import FeatureClassifier, LabelledObservation, Observation
from agents.nlu.tagging.templates import expand
from agents.nlu.tagging.words import Words
from common.model_store import ModelStore


@pytest.fixture(scope="module")
def encoder(store):
    return Encoder(store)


def test_a_word_has_the_same_state_whatever_the_case_and_punctuation(encoder):
    typed = Words.of("Ｈｉ, it’s Straße 12... 去北京!", encoder)
    heard = Words.of("hi it's strasse 12 去北京", encoder)
    assert typed.texts == ["hi", ",", "it's", "strasse", "12", ".", ".", ".", "去", "北", "京", "!"]
    assert np.array_equal(typed.states[typed.states.any(axis=1)], heard.states)


def test_a_word_late_in_a_long_text_has_its_own_state(encoder):
    words = Words.of("one thing and another, " * 60 + "Boston", encoder)
    alone = Words.of("Boston", encoder)
    assert words.states[-1, WIDTH:] @ alone.states[0, WIDTH:] == pytest.approx(1, abs=1e-3)


@settings(max_examples=50)
@given(st.text())
def test_words_cover_all_but_the_spaces(encoder, text):
    words = Words.of(text, encoder)
    assert "".join(text[start:end] for start, end in words.spans) == "".join(text.split())
    assert np.isfinite(words.states).all()
    assert all(words.within(*span) == range(at, at + 1) for at, span in enumerate(words.spans))


@given(st.integers())
def test_a_span_holds_what_its_filler_gave(seed):
    fillers = {"city": ["(New|Old) York", "北京"], "day": lambda _: "[today]"}
    template = r"(please|) go \(now\) [route:to [to: {city} ]] (|on [day:{day}])"
    drawn = expand(template, fillers, Random(seed))
    held = {span.label: drawn.text[span.start : span.end] for span in drawn.spans}
    assert held["to"] in ("New York", "Old York", "北京")
    assert held["route"] == f"to {held['to']}"
    assert held.get("day", "[today]") == "[today]"
    assert drawn.text.removeprefix("please ").startswith(f"go (now) {held['route']}")
    assert drawn.label_at(drawn.text.index(held["to"])) == "to"


@pytest.mark.parametrize("template", ["go (now", "[to:{city]", "{nowhere}"])
def test_a_faulty_template_is_refused(template):
    with pytest.raises(ValueError, match=r"closed|filler"):
        expand(template, {"city": ["Oslo"]}, Random(0))


def observed(*features):
    return Observation(np.zeros(0, np.float32), features)


@pytest.mark.parametrize("hidden", [0, 16])
def test_probabilities_follow_the_shares_in_the_examples(hidden):
    labels = {"sure": "aaaa", "mixed": "aaab", "other": "bbbb"}
    examples = [
        LabelledObservation(observed(feature), label, str(group))
        for group in range(200)
        for feature, drawn in labels.items()
        for label in drawn
    ]
    model = FeatureClassifier.fit(examples, hidden)
    shares = [model.scores(observed(feature, "unseen"))["a"] for feature in labels]
    assert shares == pytest.approx([1, 0.75, 0], abs=0.1)


def test_a_recipe_is_fitted_once(tmp_path):
    store, vectors = ModelStore(cache=tmp_path), np.eye(2, dtype=np.float32)
    examples = [
        LabelledObservation(Observation(v, ()), k, k) for v, k in zip(vectors, "ab", strict=True)
    ]
    FeatureClassifier.fitted("two", 1, store, lambda: examples)
    again = FeatureClassifier.fitted("two", 1, store, pytest.fail)
    assert again.scores(Observation(vectors[1], ()))["b"] > 0.9

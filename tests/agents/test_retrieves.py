import json
import math

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from safetensors import safe_open
from sentencepiece import SentencePieceProcessor

from agents.nlu.retrieval.classifier import Classifier
from agents.nlu.retrieval.clauses import clauses_of
from agents.nlu.retrieval.encoder import REPO, Encoder
from agents.nlu.retrieval.index import Query
from agents.nlu.retrieval.text import plain, words_of
from common.model_store import ModelStore


@pytest.fixture(scope="module")
def encoder(store):
    return Encoder(store)


def unconverted(store, text):
    """BERT as published, in floating point and with the whole vocabulary."""
    config = json.loads(store.fetch(REPO, "config.json").read_bytes())
    pieces = SentencePieceProcessor(model_file=str(store.fetch(REPO, "sentencepiece.bpe.model")))
    ids = [0, *(piece + 1 for piece in pieces.encode(text)), 2]
    tensors = safe_open(store.fetch(REPO, "model.safetensors"), "np")
    get = tensors.get_tensor

    def dense(x, name):
        return x @ get(f"{name}.weight").T + get(f"{name}.bias")

    def norm(x, name):
        x = (x - x.mean(-1, keepdims=True)) / x.std(-1, keepdims=True)
        return x * get(f"{name}.LayerNorm.weight") + get(f"{name}.LayerNorm.bias")

    table = tensors.get_slice("embeddings.word_embeddings.weight")
    x = np.concatenate([table[row : row + 1] for row in ids])
    x += get("embeddings.position_embeddings.weight")[: len(ids)]
    x = norm(x + get("embeddings.token_type_embeddings.weight")[0], "embeddings")
    for layer in (f"encoder.layer.{n}" for n in range(config["num_hidden_layers"])):
        q, k, v = (
            dense(x, f"{layer}.attention.self.{part}")
            .reshape(len(ids), config["num_attention_heads"], -1)
            .swapaxes(0, 1)
            for part in ("query", "key", "value")
        )
        heed = np.exp(q @ k.swapaxes(1, 2) / math.sqrt(q.shape[-1]))
        mixed = (heed / heed.sum(-1, keepdims=True) @ v).swapaxes(0, 1).reshape(x.shape)
        x = norm(x + dense(mixed, f"{layer}.attention.output.dense"), f"{layer}.attention.output")
        wide = dense(x, f"{layer}.intermediate.dense")
        wide *= (1 + np.vectorize(math.erf)(wide / math.sqrt(2))) / 2
        x = norm(x + dense(wide, f"{layer}.output.dense"), f"{layer}.output")
    return x.sum(0) / np.linalg.norm(x.sum(0))


@pytest.mark.parametrize(
    "text", ["Where did I leave my keys?", "我想订明天的机票", "左を向いてください"]
)
def test_the_converted_encoder_agrees_with_the_published_one(encoder, store, text):
    assert encoder.encode([text])[0] @ unconverted(store, text) > 0.98


def test_any_text_has_a_unit_vector(encoder):
    vectors = encoder.encode(["", "привет 🤖", "\ud800", "word " * 700])
    assert np.linalg.norm(vectors, axis=1) == pytest.approx(1, abs=1e-5)


def test_a_classifier_is_fitted_once_for_each_set_of_examples(encoder, tmp_path):
    store = ModelStore(cache=tmp_path)
    examples = [("I am hungry", "food"), ("it is raining", "weather")]
    fitted = Classifier(examples, encoder, store)
    cached = Classifier(examples, None, store)  # Fitting again would need the encoder.
    changed = Classifier([*examples, ("good night", "sleep")], encoder, store)
    query = Query.of("我饿了", encoder)
    assert fitted.scores(query)["food"] > fitted.scores(query)["weather"]
    assert cached.scores(query) == fitted.scores(query)
    assert "sleep" in changed.scores(query)


def test_case_width_and_punctuation_make_no_difference():
    assert plain("Ｌook,  LEFT!") == "look left"
    assert plain("好的， 订吧。") == "好的订吧"


@given(st.lists(st.sampled_from(["look", "tell me", "向左看", "有什么", "见", ",", "。", "3.5"])))
def test_cutting_into_clauses_loses_no_word(parts):
    text = " ".join(parts)
    assert words_of(" ".join(clauses_of(text))) == words_of(text)


def test_old_fits_are_pruned(encoder, tmp_path):
    store = ModelStore(cache=tmp_path)
    for edit in range(30):
        Classifier([("hello", "greeting"), (f"edit {edit}", "other")], encoder, store)
    assert len(list(tmp_path.glob("built/classifier-*/fitted.npz"))) == 24


def test_constant_examples_are_embedded_once_and_fit_as_any_others(encoder, tmp_path):
    class Counting:
        texts = ()

        def embed(self, text):
            self.texts += (text,)
            return encoder.embed(text)

    store, counting = ModelStore(cache=tmp_path / "kept"), Counting()
    examples = [("hello", "greeting"), ("good night", "sleep")]
    constant, edited = [text for text, _ in examples], [*examples, ("thanks", "thanks")]
    Classifier(examples, encoder, store, constant=constant)
    refitted = Classifier(edited, counting, store, constant=constant)
    afresh = Classifier(edited, encoder, ModelStore(cache=tmp_path / "new"))
    assert counting.texts == ("thanks",)
    assert refitted.scores(query := Query.of("hi", encoder)) == afresh.scores(query)

import pytest
from hypothesis import given
from hypothesis import strategies as st

from agents.nlu.assent import is_plain_yes
from agents.tasks.flights.intents import BOOK, REFUND

PLAIN = [
    "yes",
    "Yes please.",
    "sure, go ahead",
    "OK, thanks!",
    "that’s right",
    "对",
    "好的，订吧",
    "嗯，可以",
]
PLAIN += ["はい、お願いします", "yes book it for me please", "ＯＫ"]
SPOILERS = ["but", "not", "no", "don't", "if", "maybe", "i think", "wait", "friday", "is", "2"]
SPOILERS += ["不", "别", "吗", "但是", "明天", "ですか", "?", "？", "…", "👎"]


@pytest.mark.parametrize("text", PLAIN)
def test_a_plain_yes_is_one(text):
    assert is_plain_yes(text, BOOK)


@pytest.mark.parametrize(
    "text",
    [
        *["", "thank you", "please", "mm-hm", "uh huh", "yeah right", "is that right", "yes and"],
        *["ok...", "嗯", "嗯?", "对吧", "好不好", "是不是", "可以吗", "谢谢", "好的那"],
    ],
)
def test_courtesy_fillers_questions_and_half_sentences_are_not(text):
    assert not is_plain_yes(text, BOOK)


def test_a_yes_to_one_thing_is_no_yes_to_another():
    assert is_plain_yes("yes, refund it", REFUND)
    assert not is_plain_yes("yes, refund it", BOOK)
    assert not is_plain_yes("订吧", REFUND)


@given(st.lists(st.sampled_from(PLAIN), min_size=1), st.sampled_from(SPOILERS), st.data())
def test_one_word_of_doubt_anywhere_spoils_any_amount_of_yes(yeses, spoiler, data):
    assert is_plain_yes(" ".join(yeses), BOOK)
    words = " ".join(yeses).split()
    words.insert(data.draw(st.integers(0, len(words))), spoiler)
    assert not is_plain_yes(" ".join(words), BOOK)

import re
from fractions import Fraction

import pytest
from hypothesis import given
from hypothesis import strategies as st

from agents.answer.arithmetic import answer_sum
from common.language import LANGS, language_of


@pytest.mark.parametrize(
    ("asked", "answer"),
    [
        ("What's 17 times 23?", "17 times 23 is 391."),
        ("what is a hundred and twelve divided by seven", "112 divided by 7 is 16."),
        ("how much is two plus three times four", "2 plus 3 times 4 is 14."),
        ("Can you work out 15% of 80, please?", "15 percent of 80 is 12."),
        ("what does minus 5 take away 2.5 make", "minus 5 minus 2.5 is minus 7.5."),
        ("12,000 x 12", "12,000 times 12 is 144,000."),
        ("What is 10/3?", "10 divided by 3 is about 3.3333."),
        ("what's 0.1 + 0.2", "0.1 plus 0.2 is 0.3."),
        ("what is 1 divided by 0", "Nothing can be divided by zero."),
        ("十七乘以二十三等于多少？", "17乘以23等于391。"),
        ("帮我算一下一百零五减去三点五", "105减3.5等于101.5。"),
        ("17かける23は？", "17かける23は391です。"),
    ],
)
def test_a_sum_is_said_back_with_its_result(asked, answer):
    assert answer_sum(asked, language_of(asked)) == answer


@pytest.mark.parametrize(
    "text",
    [
        "what is 17",
        "2027-03-10",
        "3/4",
        "+1 555-0100",
        "what is 17 times 23 squared",
        "what is 3 plus 4 in binary",
        "what's 2 plus",
        "what is 100 minus 5 percent",
        "三除十二等于多少",
        "I take it 3 times a day",
        "1 + " * 1000 + "1",
    ],
)
def test_a_word_that_is_not_understood_makes_it_no_sum(text):
    assert answer_sum(text, "en") is None


@given(st.integers(-(10**9), 10**9), st.integers(1, 10**9), st.integers(0, 999), st.data())
def test_the_result_is_the_one_that_python_gives(a, b, c, data):
    first, second = data.draw(st.sampled_from("+-*/")), data.draw(st.sampled_from("+-*"))
    answer = answer_sum(f"what is {a} {first} {b} {second} {c}", "en")
    about, minus, digits = re.search(r" is (about )?(minus )?([\d,.]+)\.$", answer).groups()
    said = Fraction(digits.replace(",", "")) * (-1 if minus else 1)
    exact = eval(f"Fraction({a}) {first} {b} {second} {c}")
    assert abs(said - exact) <= (Fraction(1, 10_000) if about else 0)


@given(
    st.text("0123456789.,+-*/%x 一二十百万点负加乘", max_size=30) | st.text(),
    st.sampled_from(LANGS),
)
def test_any_text_gives_a_sentence_or_nothing(text, lang):
    answer = answer_sum(f"what is {text}", lang)
    assert answer is None or answer[-1] in ".。"

import pytest
from hypothesis import given
from hypothesis import strategies as st

from common.language import LANGS, language_of


@pytest.mark.parametrize(
    ("text", "current", "expected"),
    [
        ("look left", "zh", "en"),
        ("Hello", "ja", "en"),
        ("trains usually leave on time", "zh", "en"),
        ("帮我订去Boston的机票", "en", "zh"),
        ("左を向いて", "zh", "ja"),
        ("向左看", "ja", "zh"),
        ("I want to fly to 北京", "zh", "en"),
    ],
)
def test_a_sentence_switches_the_language(text, current, expected):
    assert language_of(text, current) == expected


@pytest.mark.parametrize(
    "text", ["OK", "john smith", "Mary Ann Van Dyke", "new york", "K7M QX", ""]
)
@pytest.mark.parametrize("current", LANGS)
def test_a_name_a_city_or_a_code_does_not(text, current):
    assert language_of(text, current) == current


def test_a_name_in_kanji_stays_japanese():
    assert language_of("田中太郎", "ja") == "ja"


@given(st.text(), st.sampled_from(LANGS))
def test_judging_twice_changes_nothing(text, current):
    first = language_of(text, current)
    assert language_of(text, first) == first

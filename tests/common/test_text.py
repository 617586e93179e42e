import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from common.text import CJK, HAN, HIRAGANA, KANJI, KATAKANA, fold, fold_alphanumeric


def test_folding_ignores_width_case_and_the_kind_of_apostrophe():
    assert fold("ＤＯＮ’Ｔ，ｶﾞｲﾄﾞ") == "don't,ガイド"


@settings(derandomize=True, max_examples=50, deadline=None)
@given(st.text("abcXYZ019你好はいカー"), st.sampled_from(" ,.。，！?'’_"))
def test_punctuation_does_not_change_the_folded_letters(text, mark):
    assert fold_alphanumeric(mark.join(text)) == text.lower()


@pytest.mark.parametrize(
    ("characters", "found"),
    [
        (HAN, "佐木"),
        (KANJI, "佐々木"),
        (HIRAGANA, "の"),
        (KATAKANA, "キー"),
        (CJK, "佐木のキー"),
    ],
)
def test_each_range_matches_its_script(characters, found):
    assert "".join(re.findall(f"[{characters}]", "佐々木のキー, key。")) == found

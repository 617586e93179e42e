"""Traditional Chinese is understood as simplified is. The sentences are model-written."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from agents.nlu.traditional import simplified_chinese
from common.text import simplified


@pytest.mark.parametrize(
    ("text", "lang", "expected"),
    [
        ("記著鑰匙在抽屜裡", "en", "记着钥匙在抽屉里"),
        ("妳說什麼", "zh", "你说什么"),
        ("这是什么著名的地方", "zh", "这是什么著名的地方"),
        ("這個呢", "ja", "这个呢"),
        ("東京から大阪への時間", "zh", "東京から大阪への時間"),
        ("東京", "ja", "東京"),
    ],
)
def test_chinese_is_simplified_and_japanese_is_not(text, lang, expected):
    assert simplified_chinese(text, lang) == expected


@given(st.text("乾隆頭髮著麼后後 a\0\ud800") | st.text())
def test_every_character_keeps_its_index(text):
    folded = simplified(text)
    assert all(a == b or a.isalpha() for a, b in zip(text, folded, strict=True))

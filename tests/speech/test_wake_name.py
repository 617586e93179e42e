"""Telling a call from a mention, and taking the name off."""

import pytest
from hypothesis import given
from hypothesis import strategies as st
from pydantic import ValidationError

from conf.attention import AttentionSettings
from speech.wake.name import WakeName

GALILEO = WakeName(AttentionSettings())


@pytest.mark.parametrize(
    ("heard", "request_"),
    [
        ("Galileo.", ""),
        ("Hey, Galileo! Galileo?", ""),
        ("Galileo, wake up.", ""),
        ("galileo look left", "look left"),
        ("OK Galileo, what's the time?", "what's the time?"),
        ("What can you see, Galileo?", "What can you see?"),
        ("Well then, Galileo, look up.", "Well then, look up."),
        ("伽利略向左看。", "向左看。"),
        ("讲个故事吧，伽利略。", "讲个故事吧。"),
        ("ねえ、ガリレオくん、今何時？", "今何時？"),
        ("Galileo，你好吗", "你好吗"),
    ],
)
def test_a_call_loses_the_name(heard, request_):
    assert GALILEO.find(heard).request == request_


@pytest.mark.parametrize(
    "heard",
    [
        "",
        "We asked Galileo about it.",
        "Galileo's asleep.",
        "Galileonia!",
        "伽利略的电池",
        "ガリレオが来た",
    ],
)
def test_a_mention_is_no_call(heard):
    assert GALILEO.find(heard) is None


def test_a_misspelt_name_is_mended_and_other_words_are_not():
    assert GALILEO.respell("Calilio. Go to sleep.") == "Galileo. Go to sleep."
    assert GALILEO.respell("Hello, look left") == "Hello, look left"


def test_another_name_drops_the_default_spellings():
    name = WakeName(AttentionSettings(name="R2-D2", aliases={"zh": ["小二"]}))
    assert name.find("R2 D2, hello").request == "hello" and name.find("小二，你好")
    assert not name.find("伽利略，你好") and not name.find("Galileo, hello")


@pytest.mark.parametrize("name", ["", " ", "a", "__", "(.*)", "<|en|>", "x" * 41])
def test_a_name_that_cannot_be_said_is_refused(name):
    with pytest.raises(ValidationError):
        AttentionSettings(name=name)


@given(st.lists(st.sampled_from(["Galileo", "hey", "伽利略", " ", ",", "."]) | st.text(max_size=4)))
def test_taking_the_name_off_only_shortens(parts):
    text = "".join(parts)
    call = GALILEO.find(text)
    assert call is None or len(call.request) < len(text)

import pytest

from agents.answer.guardrail import OutputGuardrail, SmallModelGuardrail
from common.language import language_of
from speech.text.clauses import ClauseSplitter, join


def heard(text, review):
    splitter = ClauseSplitter(review.lang)
    spoken = [clause for char in text for clause in review.take(splitter.push(char))]
    return join([*spoken, *review.take(splitter.flush())], review.lang)


@pytest.mark.parametrize(
    ("reply", "kept"),
    [
        ("It is Paris. Is there anything else I can do?", "It is Paris."),
        ("Hi! If you need anything, just ask.", "Hi!"),
        ("是巴黎。还有什么可以帮您的吗？", "是巴黎。"),
        ("That's sad. What was his name?", "That's sad. What was his name?"),
    ],
)
def test_a_closing_offer_is_dropped(reply, kept):
    assert heard(reply, OutputGuardrail(language_of(reply))) == kept


@pytest.mark.parametrize(
    ("reply", "kept"),
    [
        ("Hello. I like it. I like it. I like it.", "Hello. I like it."),
        ("Hello. You are a small robot.", "Hello."),
        ("I am a small robot.", "I am a small robot."),
        ("One two three four five six. Seven.", "One two three four five six."),
        ("Why did the hen cross the road? To eat.", "Why did the hen cross the road? To eat."),
    ],
)
def test_a_small_model_is_kept_short(reply, kept):
    assert heard(reply, SmallModelGuardrail("You are a small robot. Be kind.", 6)) == kept

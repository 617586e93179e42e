"""Open chat with no key. The small model is switched on, and must never be needed."""

import re

import pytest

from agents.answer.device import DeviceChat
from common.language import LANGS
from conf.phrases import phrase, phrasebook
from dialog_state.types.topics import Topic
from tests.harness import robot_on

SMALLEST = {"device_model": "HuggingFaceTB/SmolLM2-135M-Instruct", "device_wait": 280}


@pytest.fixture
def unused_model(monkeypatch):
    monkeypatch.setattr(DeviceChat, "reply", lambda _, cue: pytest.fail(cue.user_text))


async def replies(robot, *texts):
    return [(await robot.session.type(text)).reply for text in texts]


async def test_what_it_cannot_know_or_do_is_said_to_be_so(tmp_path, unused_model):
    expected = {
        "Can I drink wine with my sleeping pills?": "^I don't know",
        "Is the oven off?": "^I don't know",
        "Did I take my pills?": "^I don't know",
        "Do I get a free bag?": "^I don't know",
        "What colour is the bus?": "^I don't know",
        "is that lady's coat green or blue": "^I don't know",
        "What is the capital of Australia?": "^I don't know",
        "Hello, is my son coming on Sunday?": "^I don't know",
        "Tell me the true story of the Titanic": "^I don't know",
        "明天会下雨吗": "不知道",
        "私の誕生日はいつ？": "分かりません",
        "Nod your head": "^Sorry, I don't know how",
        "could you wave at my grandson": "^Sorry, I don't know how",
        "help": "^I can help with",
        "Is my booking confirmed?": "^What is the order number",
    }
    async with robot_on(tmp_path, llm=SMALLEST) as robot:
        said = dict(zip(expected, await replies(robot, *expected), strict=True))
    assert {
        text: reply for text, reply in said.items() if not re.search(expected[text], reply)
    } == {}


async def test_small_talk_has_written_answers_in_three_languages(tmp_path, unused_model):
    expected = {
        "Good morning to you": phrase("topic.greeting", "en"),
        "你好": phrase("topic.greeting", "zh"),
        "こんにちは": phrase("topic.greeting", "ja"),
        "thanks ever so much": phrase("topic.thanks", "en"),
        "我今天特别累": phrase("topic.tired", "zh"),
        "お名前は何ですか": phrase("topic.identity", "ja", name="ガリレオ"),
        "are you a real person?": phrase("topic.nature", "en"),
    }
    async with robot_on(tmp_path, llm=SMALLEST) as robot:
        assert await replies(robot, *expected) == list(expected.values())
        assert len(set(await replies(robot, *["Tell me a joke"] * 3))) == 3


async def test_a_story_is_said_to_be_made_up(tmp_path):
    async with robot_on(tmp_path, llm=SMALLEST) as robot:
        [story] = await replies(robot, "Tell me a story about a dragon")
    assert re.match(f"{phrase('chat.making_up', 'en')} .*dragon", story)


async def test_a_home_has_no_staff_and_no_flights(tmp_path):
    async with robot_on(tmp_path, profile="home") as robot:
        wifi, hours, abilities = await replies(
            robot, "How does wifi work?", "When does the pharmacy close?", "What can you do?"
        )
    assert wifi == hours == phrase("chat.dont_know", "en")
    assert "reminders" in abilities and "flight" not in abilities


async def test_a_home_with_a_model_gets_an_ordinary_answer(tmp_path, model):
    model.reply = "By radio waves."
    async with robot_on(tmp_path, model=model, profile="home") as robot:
        said = await replies(robot, "How does wifi work?", "Why is luggage weighed at airports?")
    assert said == ["By radio waves."] * 2


async def test_a_desk_names_its_own_tasks_and_none_that_is_off(tmp_path):
    (tmp_path / "skills").mkdir()
    (tmp_path / "skills" / "own.yaml").write_text(
        "intents: {lost_property: {reply: Ground floor., examples: [i lost my umbrella]}}"
    )
    async with robot_on(tmp_path, profile="desk") as robot:
        [abilities] = await replies(robot, "What can you do?")
    assert "booking a flight" in abilities and "lost property" in abilities
    assert not re.search("remind|remember|timer|louder", abilities)


def test_no_written_answer_opens_with_a_yes_or_a_no():
    keys = [key for key in phrasebook() if key.startswith("topic.")]
    assert {key.removeprefix("topic.").rstrip("_0123456789") for key in keys} <= set(Topic)
    for key in keys:
        for lang in LANGS:
            assert not re.match(r"(?i)yes\b|no\b|是的|不是|はい|いいえ", phrasebook()[key][lang])

import subprocess
import sys
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from common.language import LANGS, language_of
from conf.settings import Settings
from dialog_state.turn_taking.completion import Completion
from speech.turn.backends import make_turn_detector
from speech.turn.device.detector import DeviceTurnDetector

SURE = 0.8  # From here on the robot answers at once, or holds the turn.


@pytest.fixture(scope="module")
def detector(store):
    return make_turn_detector(Settings(models=store))


@pytest.fixture
def judge(detector):
    return lambda text: detector.predict(text, language_of(text))


@pytest.mark.parametrize(
    "text",
    [
        *("yes", "No.", "Boston", "next Friday", "Anna Lee", "São Paulo", "907154", "K7Q2A"),
        *("look up", "Look to your left.", "what can you see", "who are you", "goodbye"),
        *("I want to book a flight", "Book a flight from Lyon to Naples.", "start over", "cancel"),
        *("对", "上海", "下周五", "往左看", "你能看到什么", "我想订一张去昆明的机票", "取消"),
        *("はい", "左を見てください", "明日の便はありますか"),
    ],
)
async def test_answers_commands_and_requests_are_surely_finished(judge, text):
    guess = await judge(text)
    assert guess.completion is Completion.FINISHED
    assert guess.confidence >= SURE


@pytest.mark.parametrize(
    "text",
    [
        *("I want to fly to.", "book a flight from Boston to", "I'd like to fly from Boston"),
        *("My name is...", "Can you tell me?", "could you turn your head", "I was wondering", "um"),
        *("we went to the beach and", "my cousin gave me a", "I left early because"),
        *("我想订一张", "从北京到。", "我的名字是", "我昨天买了一个", "他没来是因为"),
        *("東京から", "私の名前は", "雨が降ったら"),
    ],
)
async def test_a_pause_in_mid_sentence_is_surely_unfinished(judge, text):
    guess = await judge(text)
    assert guess.completion is Completion.UNFINISHED
    assert guess.confidence >= SURE


@pytest.mark.parametrize(
    "text",
    [
        *("hold on", "Give me a second.", "STOP!", "oh please just shut up", "um, hang on a sec"),
        *("could you please be quiet for a minute", "别说了", "等一下", "麻烦你先安静一会儿"),
        "ちょっと待ってください",
    ],
)
async def test_asking_for_silence_is_wait(judge, text):
    assert (await judge(text)).completion is Completion.WAIT


@pytest.mark.parametrize(
    "text",
    [
        *("I can't wait for the holidays", "does the train stop in Leeds", "never mind"),
        *("is the hotel quiet at night", "我在机场等朋友", "这里可以停车吗", "别忘了带护照"),
    ],
)
async def test_mentioning_waiting_or_quiet_is_not_wait(judge, text):
    assert (await judge(text)).completion is not Completion.WAIT


@pytest.mark.parametrize(
    ("text", "completion"),
    [
        ("Wait, how far away is it?", Completion.FINISHED),
        ("hold on, does it have wifi", Completion.FINISHED),
        ("等一下，那个多少钱", Completion.FINISHED),
        ("等等，我要的是明天的票", Completion.FINISHED),
        ("wait, I want to fly to", Completion.UNFINISHED),
        ("等一下，我想订一张", Completion.UNFINISHED),
        ("hang on, let me find my wallet", Completion.WAIT),
        ("等一下，让我找找钱包", Completion.WAIT),
    ],
)
async def test_what_follows_a_wait_word_decides(judge, text, completion):
    assert (await judge(text)).completion is completion


@pytest.mark.parametrize("text", ["白向阳", "我叫任可为", "方得新", "六盘水", "斯德哥尔摩"])
async def test_a_name_made_of_everyday_words_is_finished(judge, text):
    assert (await judge(text)).completion is Completion.FINISHED


@pytest.mark.parametrize("written", ["I don't want to.", "I DON’T WANT TO?", "i dont, want to..."])
async def test_case_and_punctuation_change_nothing(judge, written):
    assert await judge(written) == await judge("i don't want to")


@pytest.mark.parametrize("text", ["", " ... ", "спасибо"])
async def test_no_known_words_is_no_reason_to_answer_or_to_hold(judge, text):
    assert (await judge(text)).confidence < SURE


async def test_a_monologue_is_judged_by_its_end(judge):
    story = "we drove all day and the children slept in the back. " * 20_000
    assert (await judge(story + "and then we saw the")).completion is Completion.UNFINISHED
    assert (await judge(story + "what do you think")).completion is Completion.FINISHED


@given(st.text() | st.text("an't 1的了我想はでスー々"), st.sampled_from(LANGS))
async def test_any_text_gets_the_likeliest_class(detector, text, lang):
    assert 1 / 3 <= (await detector.predict(text, lang)).confidence <= 1


def test_a_later_start_loads_nothing_that_only_fitting_or_ten_needs(detector, store):
    assert isinstance(detector, DeviceTurnDetector)
    program = (
        "import sys; from conf.settings import Settings; from speech.turn.backends import *;"
        "make_turn_detector(Settings(models={'cache': sys.argv[1]}));"
        "assert not {'scipy', 'jieba', 'textblob', 'openai'} & set(sys.modules)"
    )
    root = Path(__file__).parents[2]
    subprocess.run([sys.executable, "-c", program, store.cache], check=True, cwd=root)

import asyncio
import math
from contextlib import AsyncExitStack

import pytest
from aiohttp import web
from aiohttp.test_utils import TestServer as Server

from conf.settings import Settings
from dialog_state.turn_taking.completion import Completion, EndOfTurnPrediction
from speech.turn.backends import make_turn_detector
from tests.loopback.openai import Fault, LoopbackOpenAI


@pytest.fixture
async def connect(store, model):
    async with AsyncExitStack() as stack:

        def connect(**changes):
            section = {"url": model.url, "key": model.key, "timeout": 30} | changes
            detector = make_turn_detector(Settings(models=store, turn_model=section))
            stack.push_async_callback(detector.aclose)
            return detector

        yield connect


async def falls_back(detector):
    return (await detector.predict("I want to fly to", "en")).completion is Completion.UNFINISHED


async def test_ten_is_asked_for_one_token_about_the_bare_words(connect, model):
    detector = connect()
    model.script(*Completion)
    for completion in Completion:
        assert (await detector.predict("Well, I'd like 上海。", "en")).completion is completion
    request = model.requests[0]
    assert request.messages == [("user", "Well I'd like 上海")]
    assert request.body["model"] == "TEN-framework/TEN_Turn_Detection"
    assert request.body["max_tokens"] == 1
    assert detector.health().fault is None


@pytest.mark.parametrize(
    ("reply", "cause"),
    [(Fault.SERVER_ERROR, "HTTP 500"), (Fault.DROP, "reached"), ("Hello!", "three classes")],
)
async def test_the_device_judges_while_a_failed_server_rests(connect, model, reply, cause):
    model.reply = reply
    detector = connect(rest=600)
    assert await falls_back(detector)
    assert await falls_back(detector)
    assert len(model.requests) == 1
    assert cause in detector.health().fault


async def test_a_silent_server_is_given_up_at_the_deadline(connect, model):
    model.reply = Fault.SILENT
    detector = connect(timeout=0.05)
    assert await falls_back(detector)
    assert "too slow" in detector.health().fault


async def test_a_server_that_is_down_is_named_as_such(connect):
    with LoopbackOpenAI() as gone:
        detector = connect(url=gone.url)
    assert await falls_back(detector)
    assert "turn_model.url" in detector.health().fault


async def test_a_server_that_recovers_is_used_again(connect, model):
    model.script(Fault.RATE_LIMIT, "wait")
    detector = connect(rest=0.01)
    assert await falls_back(detector)
    await asyncio.sleep(0.02)
    assert (await detector.predict("yes", "en")).completion is Completion.WAIT
    assert detector.health().fault is None


async def test_a_wrong_key_is_reported_and_not_repeated(connect, caplog):
    detector = connect(key="sk-mistyped")
    assert await falls_back(detector)
    assert "turn_model.key" in detector.health().fault
    assert "sk-mistyped" not in detector.health().fault + caplog.text


async def test_the_key_for_openai_is_not_sent_to_this_server(connect, model, monkeypatch):
    monkeypatch.setenv("OPENAI_API_KEY", model.key)
    assert await falls_back(connect(key=None))
    assert not model.requests


async def test_the_probability_of_the_token_is_the_confidence(connect):
    async def answer(_):
        token = {"token": "wait", "logprob": math.log(0.5), "top_logprobs": []}
        choice = {"message": {"content": "wait"}, "logprobs": {"content": [token]}}
        return web.json_response({"choices": [choice]})

    app = web.Application()
    app.router.add_post("/v1/chat/completions", answer)
    async with Server(app) as server:
        guess = await connect(url=str(server.make_url("/v1"))).predict("hm", "en")
    assert guess == EndOfTurnPrediction(Completion.WAIT, pytest.approx(0.5))

import asyncio
import subprocess
import sys

import pytest

from agents.answer.prompt import AnswerPrompt
from common.errors import ServiceError
from conf.keys import Keys
from conf.phrases import phrase
from dialog_state.types.topics import Topic
from tests.agents.answering import NOW, answering, ask, keys_for, said
from tests.loopback.openai import Fault, LoopbackOpenAI

SMALLEST = {"device_model": "HuggingFaceTB/SmolLM2-135M-Instruct", "device_wait": 280}
DRAGON = "Tell me a story about a dragon."


async def test_it_makes_things_up_with_no_key_and_survives_being_cut_off(store):
    async with answering(Keys(), models=store, **SMALLEST) as answerer:
        story = answerer.reply(AnswerPrompt("Tell me a story.", "en", NOW, topic=Topic.MADE_UP))
        assert await anext(story) == phrase("chat.making_up", "en")
        assert await anext(story)
        await story.aclose()
        dropped = asyncio.create_task(ask(answerer, "word " * 5000, topic=Topic.MADE_UP))
        await asyncio.sleep(0.01)
        dropped.cancel()
        assert "dragon" in await said(answerer, DRAGON, topic=Topic.MADE_UP)
        assert answerer.health().fault is None


async def test_the_small_model_gets_nothing_else(tmp_path):
    async with answering(Keys(), models={"cache": tmp_path}, **SMALLEST) as answerer:
        for topic in {None, *Topic} - {Topic.MADE_UP}:
            assert await ask(answerer, DRAGON, topic=topic) == []
        assert await ask(answerer, "讲个故事", "zh", topic=Topic.MADE_UP) == []
        assert await ask(answerer, DRAGON, topic=Topic.MADE_UP, abusive=True) == []
    assert not list(tmp_path.iterdir())


async def test_an_outage_is_announced_once_and_the_cloud_is_returned_to(store):
    outages = []
    with LoopbackOpenAI("From the cloud.") as model:
        async with answering(
            keys_for(model), lambda: outages.append(1), store, outage_timeout=30, **SMALLEST
        ) as answerer:
            model.fault = Fault.SERVER_ERROR
            assert "dragon" in await said(answerer, DRAGON, topic=Topic.MADE_UP)
            await ask(answerer, "你好", "zh")
            assert (len(outages), len(model.requests)) == (1, 4 + 1)
            assert answerer.health().fault

            model.fault = None
            assert await said(answerer) == "From the cloud."
            assert answerer.health().fault is None

            model.fault = Fault.NO_QUOTA
            await ask(answerer, "你好", "zh")
            assert len(outages) == 2


async def test_a_model_that_hangs_in_an_outage_is_not_waited_for():
    with LoopbackOpenAI(fault=Fault.NO_QUOTA) as model:
        async with answering(keys_for(model), timeout=999, outage_timeout=0.05, **SMALLEST) as a:
            await ask(a, "你好", "zh")
            model.fault = Fault.SILENT
            assert await ask(a, "你好", "zh") == []


async def test_a_damaged_model_is_named_with_its_cure(tmp_path):
    (folder := tmp_path / "mine" / "chat").mkdir(parents=True)
    for name in ("config.json", "tokenizer.json", "model.safetensors"):
        (folder / name).write_text("{}")
    models = {"folder": tmp_path, "cache": tmp_path / "cache"}
    async with answering(Keys(), models=models, device_model="mine/chat") as answerer:
        with pytest.raises(ServiceError, match=r"damaged.*Delete it"):
            await ask(answerer, topic=Topic.MADE_UP)
        assert "damaged" in answerer.health().fault


def test_starting_with_no_key_imports_no_model_library():
    program = """
import asyncio, sys
from agents.answer.agent import AnswerAgent, Keys, Settings
asyncio.run(AnswerAgent(Settings(), Keys(), print).start())
assert not {"agentscope", "openai", "ctranslate2", "torch"} & set(sys.modules)
"""
    subprocess.run([sys.executable, "-c", program], check=True)

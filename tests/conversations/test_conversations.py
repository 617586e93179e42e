"""Every script, with no language model and through the loopback one."""

import asyncio
from contextlib import nullcontext

import pytest
import pytest_asyncio

from tests.conversations.script import Visit, scripts
from tests.harness import robot_on
from tests.loopback.openai import LoopbackOpenAI

pytestmark = pytest.mark.asyncio(loop_scope="module")


class Stage:
    """Keeps one robot on for as long as the scripts want the same settings."""

    def __init__(self, folders):
        self.folders, self.setup, self.running = folders, None, None

    async def visit(self, settings, with_model):
        if self.setup != (settings, with_model):
            await self.clear()
            self.ready, self.done = asyncio.Future(), asyncio.Event()
            self.running = asyncio.create_task(self.run(settings, with_model))
            await asyncio.wait([self.ready, self.running], return_when=asyncio.FIRST_COMPLETED)
            self.setup = (settings, with_model)
        if self.running.done():
            self.running.result()
        return Visit(*self.ready.result())

    async def run(self, settings, with_model):
        """In a task of its own, as the database must be closed by the task that opened it."""
        with LoopbackOpenAI() if with_model else nullcontext() as model:
            async with robot_on(self.folders.mktemp("robot"), model=model, **settings) as robot:
                self.ready.set_result((robot, model))
                await self.done.wait()

    async def clear(self):
        if self.running and not self.running.done():
            self.done.set()
            await self.running


@pytest_asyncio.fixture(scope="module", loop_scope="module")
async def stage(tmp_path_factory, judge):
    stage = Stage(tmp_path_factory)
    yield stage
    await stage.clear()


def _cases():
    by_settings = sorted(scripts(), key=lambda script: str(script.settings))
    for with_model, label in ((False, "on device"), (True, "with a model")):
        for script in by_settings:
            if with_model or not script.needs_model:
                yield pytest.param(script, with_model, id=f"{script.title} ({label})")


@pytest.mark.parametrize(("script", "with_model"), list(_cases()))
async def test_conversation(stage, script, with_model):
    visit = await stage.visit(script.settings, with_model)
    await visit.play(script)

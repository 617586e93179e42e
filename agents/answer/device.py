"""The answer agent on the small model that runs on the device. It loads when first wanted."""

import asyncio
import logging
from contextlib import aclosing
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from agents.answer.guardrail import SmallModelGuardrail, reviewed
from agents.answer.prompt import AnswerPrompt, AnswerStream
from agents.llm.conversion import converted, download
from agents.llm.messages import Message, dialogue
from agents.prompts import examples, prompt
from common.background import in_background
from common.errors import RobotdError, ServiceError
from common.health import Health
from common.model_store import ModelStore
from conf.llm import LlmSettings
from conf.phrases import phrase
from dialog_state.types.topics import Topic

if TYPE_CHECKING:
    from agents.llm.device import DeviceModel

log = logging.getLogger(__name__)

_CLIP = 240  # Characters of the request, which is computed before the first word.
_ENOUGH_WORDS = 60


class DeviceChat:
    def __init__(self, settings: LlmSettings, store: ModelStore) -> None:
        self._settings = settings
        self._store = store
        self._prompt = prompt("answer_on_device", persona=settings.persona)
        self._loading: asyncio.Task[DeviceModel | None] | None = None
        self._fault: str | None = None

    def health(self) -> Health:
        name = self._settings.device_model.rpartition("/")[2]
        return Health(f"{name}, on the device", self._fault)

    def download(self) -> None:
        """Get the files in the background, for an outage may take the hub with it."""
        in_background(self._download, "chat-model")

    def load(self) -> "asyncio.Task[DeviceModel | None]":
        """Begin to load in the background. A load that failed is begun again."""
        if not self._loading or (self._loading.done() and self._fault):
            self._loading = asyncio.create_task(self._load())
        return self._loading

    def is_safe(self, request: AnswerPrompt) -> bool:
        """The model states falsehoods as readily as facts, so it gets only what is made up."""
        return request.topic is Topic.MADE_UP and request.lang == "en" and not request.abusive

    async def reply(self, request: AnswerPrompt) -> AnswerStream:
        loaded, _ = await asyncio.wait([self.load()], timeout=self._settings.device_wait)
        if not loaded:
            yield phrase("chat.not_ready", request.lang)
            return
        if not (model := loaded.pop().result()):
            raise ServiceError(self._fault)
        from agents.llm.agent import run_agent  # Imported by now, with the model.

        yield phrase("chat.making_up", request.lang)
        stream = run_agent(
            "answer", model, self._prompt, [Message("user", request.user_text[-_CLIP:])]
        )
        guardrail = SmallModelGuardrail(self._prompt, _ENOUGH_WORDS)
        async with aclosing(reviewed(stream, guardrail, may_call=False)) as clauses:
            async for clause in clauses:
                yield clause

    async def aclose(self) -> None:
        if self._loading and not self._loading.cancel() and (model := self._loading.result()):
            await model.aclose()

    def _download(self) -> None:
        try:
            download(self._store, self._settings.device_model)
        except RobotdError as error:
            log.warning("There will be no stories during an outage. %s", error)

    async def _load(self) -> "DeviceModel | None":
        repo = self._settings.device_model
        try:
            folder = await asyncio.wrap_future(
                in_background(partial(converted, self._store, repo), "chat-model")
            )
            model = await asyncio.to_thread(self._open, folder)
        except RobotdError as error:
            self._fault = str(error)
        except (OSError, RuntimeError, ValueError, KeyError) as error:
            self._fault = (
                f"Cannot load {repo} ({error!r}). Check llm.device_model and the free disk space, "
                f"or delete its folder in {self._store.cache / 'built'}."
            )
        else:
            self._fault = None
            return model
        log.error("%s", self._fault)
        return None

    def _open(self, folder: Path) -> "DeviceModel":
        import agents.llm.agent  # noqa: F401  (takes seconds, so not on the event loop)
        from agents.llm.device import DeviceModel

        opening = [Message("system", self._prompt), *dialogue(examples("answer_on_device"))]
        return DeviceModel(folder, opening)  # type: ignore[abstract]

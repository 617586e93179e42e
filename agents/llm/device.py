"""SmolLM2 on CTranslate2, as an agentscope chat model."""

import asyncio
import threading
from collections.abc import AsyncGenerator, Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import Any

import ctranslate2
from agentscope.credential import CredentialBase
from agentscope.message import Msg, TextBlock
from agentscope.model import ChatModelBase, ChatResponse
from agentscope.tool import ToolChoice
from tokenizers import Tokenizer

from agents.llm.messages import Message

_LONGEST_REPLY = 128  # Tokens.
_START, _END = "<|im_start|>", "<|im_end|>"


class DeviceModel(ChatModelBase):
    """Takes no functions. `opening` begins every request, and is computed once, here."""

    def __init__(self, folder: Path, opening: Sequence[Message]) -> None:
        """Blocks while the model loads."""
        super().__init__(CredentialBase(), folder.name, self.Parameters(), max_retries=0)
        self._tokenizer = Tokenizer.from_file(str(folder / "tokenizer.json")).compile()
        self._generator = ctranslate2.Generator(str(folder), compute_type="int8", intra_threads=1)
        self._thread = ThreadPoolExecutor(1, "chat")
        self._opening = self._tokens(opening)
        self._generate([Message("user", "Hello")], lambda _: True)

    async def __call__(
        self,
        messages: list[Msg],
        tools: list[dict[str, Any]] | None = None,
        tool_choice: ToolChoice | None = None,
        **_: Any,
    ) -> AsyncGenerator[ChatResponse, None]:
        _prompt, *rest = messages  # The system prompt is part of the opening.
        return self._stream([Message(msg.role, msg.get_text_content() or "") for msg in rest])

    async def _stream(self, messages: Sequence[Message]) -> AsyncGenerator[ChatResponse, None]:
        loop = asyncio.get_running_loop()
        ids: asyncio.Queue[int | None] = asyncio.Queue()
        unwanted = threading.Event()

        def take(step: Any) -> bool:
            if not unwanted.is_set():
                loop.call_soon_threadsafe(ids.put_nowait, step.token_id)
            return unwanted.is_set()

        job = loop.run_in_executor(self._thread, self._generate, messages, take)
        job.add_done_callback(lambda _: ids.put_nowait(None))
        decoder = self._tokenizer.decode_stream(skip_special_tokens=True)
        try:
            while (token := await ids.get()) is not None:
                if text := decoder.step(token):
                    yield ChatResponse([TextBlock(id="reply", text=text)], is_last=False)
            await job
        finally:
            unwanted.set()
            job.cancel()

    def _generate(self, messages: Sequence[Message], take: Callable[[Any], bool]) -> None:
        """Give each step to `take`, until it returns True."""
        self._generator.generate_batch(
            [[*self._tokens(messages), _START, *self._plain("assistant\n")]],
            static_prompt=self._opening,
            include_prompt_in_result=False,
            max_length=_LONGEST_REPLY,
            suppress_sequences=[[_START]],
            callback=take,
        )

    def _tokens(self, messages: Sequence[Message]) -> list[str]:
        return [
            token
            for m in messages
            for token in (_START, *self._plain(f"{m.role}\n{m.text}"), _END, *self._plain("\n"))
        ]

    def _plain(self, text: str) -> list[str]:
        """A role marker typed by the user stays text."""
        return self._tokenizer.tokenize(text, encode_special_tokens=True)

    async def aclose(self) -> None:
        await asyncio.to_thread(self._thread.shutdown, cancel_futures=True)

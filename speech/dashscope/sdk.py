"""DashScope's SDK. Everything here blocks, the import included: call it from a thread."""

import logging
import warnings
from collections.abc import Iterator
from typing import Any

import dashscope
import websocket
from dashscope import errors
from dashscope.resources.audio.asr import Recognition
from dashscope.resources.audio.tts import SynthesisSession
from dashscope.transport.ws_connection import WsConnection

from common.errors import ContentRefusedError, PassingError, ServiceError
from common.language import LANGS
from speech.audio.pcm import RATE
from speech.dashscope.job import Job, Result, Sentence

# The SDK logs every socket that ends as an error, idle ones too. Real faults are raised instead.
logging.getLogger("dashscope").setLevel(logging.CRITICAL)
warnings.filterwarnings("ignore", "no workspace configured")  # A workspace is optional.

_RECOGNITION = {
    "language_hints": list(LANGS),  # The user may switch at any time.
    "max_sentence_silence": 2000,  # The robot ends turns, by finishing the task.
}


class Account:
    def __init__(self, key: str, url: str | None, connect_timeout: float) -> None:
        self.client = dashscope.Client(api_key=key)
        self.url = url
        self.connect_timeout = connect_timeout


class Socket:
    """One connection, which runs one task after another."""

    _task: Recognition | SynthesisSession

    def __init__(self, account: Account) -> None:
        self._account = account
        self._wire: Any = websocket.WebSocket()
        self._connection: WsConnection | None = None

    @property
    def closed(self) -> bool:
        return self._connection is None or self._connection.closed

    def connect(self) -> None:
        self._connection = self._account.client.ws_connection(
            url=self._account.url, connector=self._dial, ping_interval=None
        )

    def start(self, job: Job) -> None:
        audio = self._account.client.audio
        shared: dict[str, Any] = {"format": "pcm", "sample_rate": RATE, "model": job.model}
        shared["connection"] = self._connection
        if job.voice is None:
            self._task = audio.asr.recognize(parameters=_RECOGNITION, **shared).start()
        else:
            self._task = audio.tts.connect(voice=job.voice, **shared).start()

    def send(self, data: bytes | str) -> None:
        if isinstance(data, bytes):
            self._task.session.send_binary(data)
        else:
            self._task.session.continue_task({"text": data})

    def finish(self) -> None:
        self._task.stop()

    def results(self) -> Iterator[Result]:
        """Read the task to its end."""
        task = self._task
        for event in task.events():
            if isinstance(event, bytes):
                yield event
                continue
            output = (event.get("payload") or {}).get("output") or {}
            sentence = output.get("sentence") or {}
            if isinstance(sentence.get("text"), str) and not sentence.get("heartbeat"):
                # The SDK's own test reads `end_time`, which a final result may leave null.
                yield Sentence(sentence["text"].strip(), bool(sentence.get("sentence_end")))
        task.close()

    def abort(self) -> None:
        """Wake every thread that waits on this socket, even if the peer has stopped reading."""
        self._wire.abort()

    def close(self) -> None:
        self.abort()
        if self._connection:
            self._connection.close()

    def _dial(self, url: str, headers: dict[str, str]) -> Any:
        # The SDK's own socket has no deadline for sending, and no way to be cut from outside.
        timeout = self._account.connect_timeout
        self._wire.connect(url, header=headers, timeout=timeout, redirect_limit=0)
        return self._wire


def explain(error: Exception) -> ServiceError:
    """Say what went wrong. The service's own message is left out, as it may quote the user."""
    status = getattr(error, "status_code", None)
    cause = getattr(error, "code", None) or status or type(error).__name__
    if isinstance(error, errors.ContentFilterError):
        return ContentRefusedError("DashScope refused these words.")
    if status == 401 or isinstance(error, errors.AuthenticationError):
        return ServiceError(
            "DashScope refused the key. Check DASHSCOPE_API_KEY, and that it is for this region."
        )
    if status == 403 or isinstance(error, errors.PermissionDeniedError):
        return ServiceError(
            f"DashScope denied access ({cause}). Check the account's balance and model rights."
        )
    if status in (400, 404) or isinstance(error, errors.BadRequestError | errors.NotFoundError):
        return ServiceError(
            f"DashScope refused the request ({cause}). Check the models and voices under "
            "cloud_speech.dashscope, and DASHSCOPE_WEBSOCKET_BASE_URL: Paraformer is Beijing only."
        )
    if status == 429 or isinstance(error, errors.RateLimitError):
        return PassingError(f"DashScope is limiting requests ({cause}). Raise the account's quota.")
    return PassingError(f"DashScope failed ({cause}). Check the network.")

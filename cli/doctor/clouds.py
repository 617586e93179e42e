"""Checks that the cloud services accept their API keys, with requests that are not billed."""

from collections.abc import Iterator
from contextlib import closing

import httpx

from agents.llm.endpoint import endpoint
from cli.doctor.findings import Finding, failed, ok, skipped, warning
from common.errors import TransientError
from conf.keys import Keys
from conf.settings import Settings

_TIMEOUT = 8.0


def check_model_key(settings: Settings, keys: Keys) -> Iterator[Finding]:
    if (service := endpoint(settings.llm, keys)) is None:
        yield skipped("No language model is set, so the robot chats on the device.")
        return
    name, variable, key = service.name, service.key_variable, service.key.get_secret_value()
    if not (key.isascii() and key.isprintable() and key == key.strip()):
        yield failed(f"{variable} holds a space, a line break or the like. Paste it again.")
        return
    bearer = {"Authorization": f"Bearer {key}"}
    try:
        response = httpx.get(f"{service.url}/models", headers=bearer, timeout=_TIMEOUT)
    except httpx.HTTPError:
        yield _unreachable(name)
        return
    # The service's own words are left out, since they may quote the key.
    status = response.status_code
    if response.is_success:
        yield ok(f"{name} accepts the API key.")
    elif status == 401 and "scope" not in response.text:  # A restricted key may still chat.
        yield failed(f"{name} refused the key. Check {variable}.")
    else:
        yield warning(f"{name} answered {status}. Check its address, then try a chat.")


def check_speech_key(settings: Settings, keys: Keys) -> Iterator[Finding]:
    key, url = keys.dashscope_api_key, keys.dashscope_websocket_base_url
    backends = {settings.cloud_speech.asr, settings.cloud_speech.tts}
    if not key and "dashscope" in backends:
        yield failed("cloud_speech asks for DashScope, which needs a key. Set DASHSCOPE_API_KEY.")
    elif not key or backends.isdisjoint({"auto", "dashscope"}):
        yield skipped("Speech does not go to DashScope.")
    elif url and not url.startswith(("ws://", "wss://")):
        yield failed("DASHSCOPE_WEBSOCKET_BASE_URL is not a WebSocket URL. Start it with wss://.")
    else:
        yield _handshake(key.get_secret_value().strip(), url)


def _handshake(key: str, url: str | None) -> Finding:
    from speech.dashscope import sdk  # Slow to import.

    with closing(sdk.Socket(sdk.Account(key, url, _TIMEOUT))) as socket:
        try:
            socket.connect()
        except Exception as error:  # The SDK's, its socket library's and the system's.
            fault = sdk.explain(error)
            is_transient = isinstance(fault, TransientError)
            return _unreachable("DashScope") if is_transient else failed(str(fault))
    return ok("DashScope accepts the API key.")


def _unreachable(name: str) -> Finding:
    return warning(
        f"Cannot reach {name}, so the robot will use the device's models. Check the connection, "
        "the endpoint and the clock."
    )

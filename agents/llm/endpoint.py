"""Which OpenAI-compatible service the keys point at."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from urllib.parse import urlsplit

from pydantic import HttpUrl, SecretStr, ValidationError

from common.errors import UsageError
from conf.keys import Keys
from conf.llm import LlmSettings

_OPENAI_MODEL = "gpt-5.4-mini"
_QWEN_MODEL = "qwen-plus"


@dataclass(frozen=True)
class Endpoint:
    url: str
    model: str
    key: SecretStr
    key_variable: str  # What to mend when the key is refused.
    extra_body: Mapping[str, object] = field(default_factory=dict)

    @property
    def name(self) -> str:
        return f"{self.model} at {urlsplit(self.url).hostname}"


def endpoint(settings: LlmSettings, keys: Keys) -> Endpoint | None:
    """Return None if no language model is set. A key goes only to its own vendor's address."""
    model = settings.model or _OPENAI_MODEL
    if keys.azure_openai_endpoint or keys.azure_openai_api_key:
        if not (keys.azure_openai_endpoint and keys.azure_openai_api_key):
            raise UsageError("Azure needs both AZURE_OPENAI_ENDPOINT and AZURE_OPENAI_API_KEY.")
        resource = _address(keys.azure_openai_endpoint, "AZURE_OPENAI_ENDPOINT")
        url = f"{resource.removesuffix('/openai/v1')}/openai/v1"
        return Endpoint(url, model, keys.azure_openai_api_key, "AZURE_OPENAI_API_KEY")
    if keys.openai_api_key or keys.openai_base_url:
        url = _address(keys.openai_base_url or "https://api.openai.com/v1", "OPENAI_BASE_URL")
        key = keys.openai_api_key or SecretStr("none")  # Ollama takes any; the client needs one.
        return Endpoint(url, model, key, "OPENAI_API_KEY")
    if keys.dashscope_api_key:
        # Keys are regional, so Qwen is asked on the host that serves speech.
        speech = urlsplit(keys.dashscope_websocket_base_url or "wss://dashscope.aliyuncs.com")
        host = f"{speech.scheme.replace('ws', 'http')}://{speech.netloc}"
        return Endpoint(
            f"{_address(host, 'DASHSCOPE_WEBSOCKET_BASE_URL')}/compatible-mode/v1",
            settings.model or _QWEN_MODEL,
            keys.dashscope_api_key,
            "DASHSCOPE_API_KEY",
            {"enable_thinking": False},
        )
    return None


def _address(url: str, variable: str) -> str:
    try:
        HttpUrl(url)
    except ValidationError:
        raise UsageError(
            f"{variable} is not an address. Give all of it, with its scheme."
        ) from None
    return url.strip().rstrip("/")

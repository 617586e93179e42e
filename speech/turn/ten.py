"""TEN Turn Detection, a 7B language model that answers with one word, on the owner's server."""

import asyncio
import logging
import math
import time

import openai
import regex
from pydantic import AliasPath, BaseModel, Field, ValidationError

from common.errors import ServiceError
from common.health import Health
from common.language import Lang
from conf.turn_model import TurnModelSettings
from dialog_state.turn_taking.completion import Completion, EndOfTurnPrediction
from speech.turn.base import TAIL, TurnDetector

log = logging.getLogger(__name__)

_PUNCTUATION = regex.compile(r"[\p{P}\s--['’]]+", regex.VERSION1)
_PUBLISHED_ACCURACY = 0.9  # The confidence, where a server gives no probabilities.


class _TenAnswer(BaseModel):
    """The two values that are read from a chat completion. The client validates nothing."""

    completion: Completion = Field(validation_alias=AliasPath("choices", 0, "message", "content"))
    logprob: float | None = Field(
        None, le=0, validation_alias=AliasPath("choices", 0, "logprobs", "content", 0, "logprob")
    )


class TenTurnDetector:
    """Asks the server, and `fallback` if it fails. A retry would come too late for the turn."""

    def __init__(self, settings: TurnModelSettings, fallback: TurnDetector) -> None:
        """Blocks while certificates and the client's lazy modules load."""
        # Given no key, the client would send OPENAI_API_KEY to this other server.
        key = settings.key.get_secret_value() if settings.key else "none"
        self._client = openai.AsyncOpenAI(base_url=str(settings.url), api_key=key, max_retries=0)
        self._completions = self._client.chat.completions.with_raw_response
        self._settings = settings
        self._fallback = fallback
        self._fault: str | None = None
        self._retry_at = 0.0

    async def predict(self, text: str, lang: Lang) -> EndOfTurnPrediction:
        plain = _PUNCTUATION.sub(" ", text[-TAIL:]).strip()  # TEN would believe a full stop.
        if plain and time.monotonic() >= self._retry_at:
            try:
                prediction = await self._request(plain)
            except ServiceError as error:
                self._note_failure(f"TEN Turn Detection {error} Using the device's model.")
            else:
                self._fault = None
                return prediction
        return await self._fallback.predict(text, lang)

    def health(self) -> Health:
        return Health(f"TEN Turn Detection at {self._client.base_url.host}", self._fault)

    async def aclose(self) -> None:
        await self._client.close()
        await self._fallback.aclose()

    async def _request(self, plain: str) -> EndOfTurnPrediction:
        try:
            async with asyncio.timeout(self._settings.timeout):
                response = await self._completions.create(
                    model=self._settings.model,
                    messages=[{"role": "user", "content": plain}],
                    max_tokens=1,
                    temperature=0,
                    logprobs=True,
                )
            answer = _TenAnswer.model_validate_json(response.content)
        except TimeoutError:
            raise ServiceError("is too slow. Check its server, or turn_model.timeout.") from None
        except (openai.AuthenticationError, openai.PermissionDeniedError):
            raise ServiceError("refused the key. Check turn_model.key.") from None
        except openai.APIStatusError as error:  # Its message may quote the key or the words.
            raise ServiceError(
                f"answered HTTP {error.status_code}. Check its server, and turn_model.model."
            ) from None
        except openai.APIError:
            raise ServiceError("cannot be reached. Check turn_model.url.") from None
        except ValidationError:
            raise ServiceError("named none of its three classes. Check turn_model.model.") from None
        confidence = _PUBLISHED_ACCURACY if answer.logprob is None else math.exp(answer.logprob)
        return EndOfTurnPrediction(answer.completion, confidence)

    def _note_failure(self, fault: str) -> None:
        if fault != self._fault:
            log.warning(fault)
        self._fault = fault
        self._retry_at = time.monotonic() + self._settings.rest

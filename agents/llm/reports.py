"""The typed output of the five agents that help to understand an utterance."""

from typing import Annotated, Literal

from pydantic import Field

from agents.llm.messages import Arguments

CONVINCING = 0.6  # The confidence that it takes to overrule the local result.

Confidence = Annotated[float, Field(ge=0, le=1, description="How likely you are to be right.")]
# There is no "confirm": a yes moves money, so only the user's own plain word can be one.
Move = Literal[
    "deny",
    "cancel",
    "repeat",
    "later",
    "earlier",
    "cheaper",
    "another",
    "cannot_answer",
    "goodbye",
    "start_over",
]


class IntentReport(Arguments):
    intents: list[str]
    acts: list[Move] = Field(default_factory=list)
    confidence: Confidence


class ReportedEntity(Arguments):
    role: str
    text: str = Field(max_length=200)


class EntityReport(Arguments):
    entities: list[ReportedEntity] = Field(max_length=20)


class EmotionReport(Arguments):
    feeling: Literal["calm", "unhappy", "furious"]
    confidence: Confidence


class AbuseReport(Arguments):
    abusive: bool
    confidence: Confidence

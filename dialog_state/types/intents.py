"""What the intent library declares, as the policy reads it."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import StrEnum

from common.language import Lang


class SlotKind(StrEnum):
    PLACE = "place"  # The value is an IATA city or airport code.
    DATE = "date"  # An ISO date that is not past.
    BIRTH_DATE = "birth_date"  # An ISO date in the past.
    TIME = "time"  # HH:MM.
    NAME = "name"
    ORDER_ID = "order_id"
    PHONE = "phone"
    EMAIL = "email"
    TITLE = "title"  # mr, ms, mrs, miss or dr.
    GENDER = "gender"  # female or male, as on a passport.
    NUMBER = "number"
    DIRECTION = "direction"  # A `Direction`.
    MOMENT = "moment"  # Seconds from now, or an ISO time.
    DURATION = "duration"  # Seconds.
    CHOICE = "choice"  # One of the slot's `choices`.
    TEXT = "text"  # Whatever was said in answer to the question.


class Action(StrEnum):
    """What the robot does about an intent, once its required slots are filled."""

    BOOK = "book"
    REFUND = "refund"
    HUMAN = "human"
    LOOK = "look"
    DESCRIBE = "describe"  # Say what it sees.
    LOCATE = "locate"  # Say where it saw a thing.
    REPLY = "reply"  # Say the intent's own `reply`.
    CHOOSE = "choose"  # A bare parent: its `reply` asks which child is meant.
    SKILL = "skill"  # Call the code that the intent's `skill` names.
    HUSH = "hush"  # Say nothing, not even the open question.


@dataclass(frozen=True)
class Slot:
    name: str
    kind: SlotKind
    question: Mapping[Lang, str] = field(default_factory=dict)  # Empty for an optional slot.
    choices: tuple[str, ...] = ()
    description: str = ""  # For a language model.

    @property
    def required(self) -> bool:
        return bool(self.question)


@dataclass(frozen=True)
class Intent:
    name: str
    action: Action
    parent: str | None = None
    service: bool = False  # Arms the hand-over rules.
    slots: tuple[Slot, ...] = ()  # In the order of asking.
    reply: Mapping[Lang, str] = field(default_factory=dict)  # May hold `{slot}` placeholders.
    skill: str = ""
    confirm: Mapping[Lang, str] = field(default_factory=dict)  # A skill's read-back, if it has one.
    description: str = ""  # With one, a language model is offered the skill as a function.
    literal: bool = False  # No model may propose it.
    fleeting: bool = False  # Its read-back is an offer, which any other subject ends.
    built_in: bool = False


Intents = Mapping[str, Intent]

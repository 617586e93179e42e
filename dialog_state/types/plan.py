"""What the policy asks the runtime to do: steps, to be run in order."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from datetime import date
from typing import ClassVar, Literal

from common.pose import Direction
from dialog_state.travel import Flight, Repayment
from dialog_state.types.say import Say


@dataclass(frozen=True)
class Chat:
    """The answer agent replies."""


@dataclass(frozen=True)
class Look:
    direction: Direction
    degrees: float | None = None


@dataclass(frozen=True)
class Describe:
    """Say what is in view."""


@dataclass(frozen=True)
class Locate:
    """Say where the thing that the utterance names was seen."""


@dataclass(frozen=True)
class CallSkill:
    """Call a skill."""

    skill: str
    intent: str
    slots: Mapping[str, str] = field(default_factory=dict)


@dataclass(frozen=True)
class Repeat:
    """Say the last reply again."""


@dataclass(frozen=True)
class EndSession:
    """Forget this person. The next turn starts from a new `Dialog`."""


@dataclass(frozen=True)
class Search:
    writes: ClassVar[bool] = False
    id: int
    origin: str
    destination: str
    day: date
    name: str  # To learn whether this passenger has such a ticket already.
    details: Mapping[str, str] = field(default_factory=dict)  # Checked before anything is offered.


@dataclass(frozen=True)
class Quote:
    writes: ClassVar[bool] = False
    id: int
    order_id: str
    name: str
    day: date | None = None
    by_operator: bool = False  # Then failed look-ups of other numbers do not count against it.


@dataclass(frozen=True)
class Book:
    writes: ClassVar[bool] = True
    id: int
    flight: Flight  # With the fare that was read back.
    name: str
    details: Mapping[str, str] = field(default_factory=dict)  # What else the airline asks for.


@dataclass(frozen=True)
class Refund:
    writes: ClassVar[bool] = True
    id: int
    order_id: str
    name: str
    repayment: Repayment  # As it was read back.


Write = Book | Refund


@dataclass(frozen=True)
class Check:
    """Find out what became of a write, without sending it again."""

    writes: ClassVar[bool] = False
    write: Write

    @property
    def id(self) -> int:
        return self.write.id


AirlineCall = Search | Quote | Book | Refund | Check
Step = Say | Chat | Look | Describe | Locate | CallSkill | Repeat | EndSession | AirlineCall


@dataclass(frozen=True)
class ToolRun:
    """An entry of a turn's `tools`. Its values are ready for JSON."""

    name: str
    arguments: Mapping[str, object]
    status: Literal["done", "failed", "unknown"]
    result: Mapping[str, object]

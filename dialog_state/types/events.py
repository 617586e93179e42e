"""All that can happen to a dialogue."""

from collections.abc import Mapping
from dataclasses import dataclass
from enum import StrEnum

from dialog_state.travel import Flight, Order, Passenger, Repayment
from dialog_state.types.plan import Step
from dialog_state.types.understanding import Understanding


class Refusal(StrEnum):
    """An airline's no. It is an answer, so it is never retried."""

    SAME_CITY = "same_city"
    NO_FLIGHTS = "no_flights"
    SOLD_OUT = "sold_out"
    PRICE_CHANGED = "price_changed"
    NO_SUCH_ORDER = "no_such_order"  # Also a wrong name or date, which must sound the same.
    TOO_MANY_TRIES = "too_many_tries"
    ALREADY_REFUNDED = "already_refunded"
    DEPARTED = "departed"
    HOLD_LAPSED = "hold_lapsed"
    STAFF_ONLY = "staff_only"  # The airline will not do it, or name its terms, for a robot.
    DETAILS_MISSING = "details_missing"
    BAD_NAME = "bad_name"
    BAD_EMAIL = "bad_email"
    BAD_PHONE = "bad_phone"
    NOT_ADULT = "not_adult"
    RECORDS_LOST = "records_lost"  # The robot's own database was deleted or replaced.


@dataclass(frozen=True)
class Found:
    call_id: int
    flights: tuple[Flight, ...]  # At least one, in order of departure.
    has_ticket: bool = False  # This passenger already holds one for that trip and day.
    order_id: str | None = None  # Its number, if it is this session's or is `untold`.
    passenger: Passenger | None = None  # To be read back, if the airline wants more than a name.
    untold: bool = False  # The buyer of that ticket may not have heard that it was booked.


@dataclass(frozen=True)
class Quoted:
    call_id: int
    order: Order
    repayment: Repayment


@dataclass(frozen=True)
class Done:
    """A write went through. After a refund, `order.repaid` is set."""

    call_id: int
    order: Order


@dataclass(frozen=True)
class Refused:
    call_id: int
    why: Refusal


@dataclass(frozen=True)
class Failed:
    """The airline could not be used, and nothing has changed there."""

    call_id: int


@dataclass(frozen=True)
class Unknown:
    """A write may or may not have gone through."""

    call_id: int


Outcome = Found | Quoted | Done | Refused | Failed | Unknown


@dataclass(frozen=True)
class ReadBackHeard:
    """A `Say` with this `read_back` has sounded to its end, or was shown for a typed turn."""

    id: int


@dataclass(frozen=True)
class StepFailed:
    """A step still fails after its retries and has no fallback. Airline calls give outcomes."""

    step: Step | None = None  # None when it was no step of a plan, such as recognition.


@dataclass(frozen=True)
class Proposed:
    """A skill wants an intent taken up, as if the user had asked for it with these values."""

    intent: str
    slots: Mapping[str, str]


@dataclass(frozen=True)
class Tick:
    """The time that `Policy.deadline` named has come."""


@dataclass(frozen=True)
class Silence:
    """Nothing has been said for as long as `Policy.silence_limit` allows."""


@dataclass(frozen=True)
class Restarted:
    """The dialogue was loaded from storage by a new process."""


@dataclass(frozen=True)
class Claimed:
    """An operator took the robot, whether or not it was waiting for one."""


@dataclass(frozen=True)
class Approved:
    """The operator allows the refund in `Dialog.held`."""


@dataclass(frozen=True)
class Dropped:
    """The operator's connection was lost."""


@dataclass(frozen=True)
class Released:
    finished: bool = False  # The operator saw the open task to its end.


@dataclass(frozen=True)
class Stopped:
    """The emergency stop was pressed. No plan is carried out until it is lifted."""


@dataclass(frozen=True)
class Resumed:
    """The emergency stop was lifted."""


Event = (
    Understanding
    | Outcome
    | ReadBackHeard
    | StepFailed
    | Proposed
    | Tick
    | Silence
    | Restarted
    | Claimed
    | Approved
    | Dropped
    | Released
    | Stopped
    | Resumed
)

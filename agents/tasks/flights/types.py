"""Flights, orders and refusals, as every airline reports them."""

from dataclasses import dataclass
from datetime import date, datetime
from enum import StrEnum

from dialog_state.types.say import Money


class Refusal(StrEnum):
    """An airline's no. It is an answer, so it is never retried."""

    NO_FLIGHTS = "no_flights"
    SOLD_OUT = "sold_out"
    PRICE_CHANGED = "price_changed"
    NO_SUCH_ORDER = "no_such_order"  # Also a wrong name or date, which must sound the same.
    ALREADY_REFUNDED = "already_refunded"
    DEPARTED = "departed"
    HOLD_LAPSED = "hold_lapsed"
    STAFF_ONLY = "staff_only"  # The airline will not do it, or name its terms, for a robot.
    DETAILS_MISSING = "details_missing"
    BAD_NAME = "bad_name"
    BAD_EMAIL = "bad_email"
    BAD_PHONE = "bad_phone"
    NOT_ADULT = "not_adult"


@dataclass(frozen=True)
class Hold:
    """A seat that is kept without payment, and given up if it is not paid for in time."""

    pay_by: datetime  # In the origin's time zone.
    fare_is_fixed: bool  # Until then.


@dataclass(frozen=True)
class Flight:
    number: str
    origin: str  # An IATA city or airport code.
    destination: str
    departs: datetime  # In the origin's time zone.
    fare: Money
    is_demo: bool = False  # No aircraft will fly it, and the user is told so.
    operator: str | None = None  # Who flies it, by name.
    stops: int = 0
    hold: Hold | None = None  # Set if booking it does not pay for it.
    offer_id: str | None = None  # The airline's own handle on this fare.


@dataclass(frozen=True)
class Passenger:
    """A passenger exactly as the airline will be told of them."""

    title: str
    given_name: str
    family_name: str
    gender: str
    born_on: date
    email: str
    phone: str


@dataclass(frozen=True)
class Repayment:
    """What a refund gives back. It may be nothing."""

    money: Money
    as_credit: bool = False
    via_agency: bool = False  # The airline repays the robot's owner, who must pass it on.


@dataclass(frozen=True)
class Order:
    id: str
    flight: Flight
    name: str
    booked_on: date
    repaid: Repayment | None = None  # Set once it is refunded.
    lapsed: bool = False  # It was held, and not paid for in time.

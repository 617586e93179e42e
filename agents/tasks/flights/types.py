"""Trips, itineraries, orders and refusals, as every airline reports them."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from datetime import UTC, date, datetime, timedelta
from enum import StrEnum
from typing import Self

from dateutil.relativedelta import relativedelta

from dialog_state.types.say import Money

LARGEST_PARTY = 9
SEAT_AGE = 2  # A younger child is an infant, whom staff must book.
ADULT_AGE = 18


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
    NOT_CHANGEABLE = "not_changeable"  # The fare allows no change.
    PAYMENT_NEEDED = "payment_needed"  # Every change costs money, which a robot cannot take.
    UNPAID = "unpaid"  # A hold cannot be changed.
    DETAILS_MISSING = "details_missing"
    BAD_NAME = "bad_name"
    LONG_NAME = "long_name"
    SAME_NAME = "same_name"  # Of two in one party.
    BAD_EMAIL = "bad_email"
    BAD_PHONE = "bad_phone"
    NOT_ADULT = "not_adult"  # A party of adults has someone who was born too late for that.
    WRONG_AGE = "wrong_age"  # A date of birth fits nobody in the party that was priced.


class Cabin(StrEnum):
    ECONOMY = "economy"
    PREMIUM_ECONOMY = "premium_economy"
    BUSINESS = "business"
    FIRST = "first"


@dataclass(frozen=True)
class Party:
    """Who travels. It has an adult, and everyone has a seat."""

    adults: int = 1
    child_ages: tuple[int, ...] = ()

    @classmethod
    def of(cls, births: Iterable[date], day: date) -> Self:
        """Those with these dates of birth, at the ages that they have on the day."""
        ages = sorted(relativedelta(day, born_on).years for born_on in births)
        child_ages = tuple(age for age in ages if age < ADULT_AGE)
        return cls(len(ages) - len(child_ages), child_ages)

    @property
    def size(self) -> int:
        return self.adults + len(self.child_ages)


@dataclass(frozen=True)
class Trip:
    """What is searched for."""

    origin: str  # An IATA city or airport code.
    destination: str
    day: date
    return_day: date | None = None
    party: Party = Party()
    cabin: Cabin = Cabin.ECONOMY

    @property
    def legs(self) -> tuple[tuple[str, str, date], ...]:
        """The origin, destination and day of the way out, and of any way back."""
        out = self.origin, self.destination, self.day
        return (
            (out, (self.destination, self.origin, self.return_day)) if self.return_day else (out,)
        )


@dataclass(frozen=True)
class Carrier:
    code: str  # IATA. Empty if it has none.
    name: str


@dataclass(frozen=True)
class Leg:
    """The way out or the way back, with any connections."""

    number: str  # Of its first flight.
    origin: str  # The IATA city or airport code that is read back.
    destination: str
    departs: datetime  # In the origin's time zone.
    arrives: datetime  # In the destination's.
    origin_airport: str  # An IATA airport code.
    destination_airport: str
    carrier: Carrier  # Whose flight number it has.
    operator: str | None = None  # Who flies it, by name.
    via: tuple[str, ...] = ()  # The IATA code of each stop.

    @property
    def takes(self) -> timedelta:
        return self.arrives.astimezone(UTC) - self.departs.astimezone(UTC)


@dataclass(frozen=True)
class Condition:
    """Whether a fare can be refunded, or changed, before departure."""

    is_allowed: bool
    penalty: Money | None = None  # For the whole order. None if the airline does not say.
    free_until: datetime | None = None  # There is no penalty before then.


@dataclass(frozen=True)
class Hold:
    """Seats that are kept without payment, and given up if they are not paid for in time."""

    pay_by: datetime  # In the origin's time zone.
    fare_is_fixed: bool  # Until then.


@dataclass(frozen=True)
class Itinerary:
    """One or two legs for a whole party, at one price. None stands for what is not known."""

    legs: tuple[Leg, ...]
    fare: Money  # The total.
    party: Party = Party()
    cabin: Cabin = Cabin.ECONOMY  # The lowest, if its flights differ.
    bags: int | None = None  # Checked bags that the fare includes, for each passenger.
    refund: Condition | None = None
    change: Condition | None = None
    is_demo: bool = False  # No aircraft will fly it, and the user is told so.
    hold: Hold | None = None  # Set if booking it does not pay for it.
    offer_id: str | None = None  # The airline's own handle on this fare.

    @property
    def trip(self) -> Trip:
        out, *back = self.legs
        return_day = back[0].departs.date() if back else None
        day = out.departs.date()
        return Trip(out.origin, out.destination, day, return_day, self.party, self.cabin)

    @property
    def seats(self) -> int:
        return self.party.size * len(self.legs)


@dataclass(frozen=True)
class Traveller:
    """One of a party, as the user gave them."""

    name: str
    details: Mapping[str, str] = field(default_factory=dict)  # For `Airline.passenger_details`.


@dataclass(frozen=True)
class Passenger:
    """A traveller exactly as the airline will be told of them."""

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
class Difference:
    """What a change costs, with any penalty. A negative amount comes back."""

    money: Money
    as_credit: bool = False
    via_agency: bool = False  # It is settled with the robot's owner, either way.


@dataclass(frozen=True)
class Order:
    id: str
    itinerary: Itinerary
    names: tuple[str, ...]
    booked_on: date
    repaid: Repayment | None = None  # Set once it is refunded.
    lapsed: bool = False  # It was held, and not paid for in time.
    difference: Difference | None = None  # Set by `Airline.change`, and `look_up` of a change.


@dataclass(frozen=True)
class Change:
    """An airline's terms for putting other flights in an order."""

    order: Order  # As it stood when they were quoted.
    itinerary: Itinerary  # The whole of the new one, with any leg that stays.
    difference: Difference

    @property
    def changes_nothing(self) -> bool:
        old, new = (
            [(leg.number, leg.departs, leg.origin, leg.destination, it.cabin) for leg in it.legs]
            for it in (self.order.itinerary, self.itinerary)
        )
        return old == new

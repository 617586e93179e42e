"""Ranks itineraries by what the user would like, and words each wish that one does not meet."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from datetime import datetime, time
from decimal import Decimal

from agents.tasks.flights.descriptions import bags_wording
from agents.tasks.flights.types import Itinerary
from agents.tasks.service import Money, Say, Slots
from dialog_state.policy.offers import minutes

_DAY = 24 * 60
_NEAR_ENOUGH = 30  # Minutes, to a time that was given with no range.
_TIMES = ("time", "return_time", "arrival_time")


@dataclass(frozen=True)
class Ranked:
    itinerary: Itinerary
    unmet: tuple[Say, ...]


def ranked(
    itineraries: Sequence[Itinerary], slots: Slots, like: Itinerary | None = None, leg: int = 0
) -> list[Ranked]:
    """The best first, and then only the best and the cheapest of each hour in which `leg` leaves.

    Other things being equal, the best leaves first, or at the times of day nearest to `like`.
    """
    prefer = slots.get("prefer")

    def rank(match: Ranked) -> tuple[float, ...]:
        each = match.itinerary
        pairs = zip(each.legs, like.legs if like else (), strict=False)
        return (
            len(match.unmet),
            sum(_minutes_off(each, name, slots) for name in _TIMES),
            _over_budget(each, slots),
            _superlative(each, prefer),
            sum(abs(_clock(new.departs) - _clock(old.departs)) for new, old in pairs),
            each.legs[0].departs.timestamp(),
            sum(len(leg.via) for leg in each.legs),
            float(each.fare.amount),
        )

    def unmet(each: Itinerary) -> Iterator[Say]:
        yield from _unmet(each, slots)
        if like and (shift := slots.get("shift")):
            new, old = each.legs[leg].departs, like.legs[leg].departs
            if not (new > old if shift == "later" else new < old):
                yield Say(f"unmet.{shift}")

    matches = sorted((Ranked(each, tuple(unmet(each))) for each in itineraries), key=rank)
    by_hour: dict[int, list[Ranked]] = {}
    for match in matches:
        by_hour.setdefault(match.itinerary.legs[leg].departs.hour, []).append(match)
    kept = {id(each) for hour in by_hour.values() for each in (hour[0], min(hour, key=_price))}
    return [
        Ranked(match.itinerary, (*match.unmet, Say(f"unmet.{prefer}")))
        if _superlative(match.itinerary, prefer) > _superlative(matches[0].itinerary, prefer)
        else match
        for match in matches
        if id(match) in kept
    ]


def _unmet(itinerary: Itinerary, slots: Slots) -> Iterator[Say]:
    """What the airline does not tell is not taken to be met."""
    for name in _TIMES:
        start, _, end = slots.get(name, "").partition("-")
        if _minutes_off(itinerary, name, slots) > (_NEAR_ENOUGH if end in (start, "") else 0):
            yield Say(f"unmet.{name}")
    if itinerary.cabin != slots.get("cabin", itinerary.cabin).casefold():
        yield Say("unmet.cabin")
    if "airline" in slots and {leg.carrier.code for leg in itinerary.legs} != {slots["airline"]}:
        yield Say("unmet.airline")
    if (budget := _budget(itinerary, slots)) and _over_budget(itinerary, slots):
        is_comparable = budget.currency == itinerary.fare.currency
        yield Say("unmet.budget" if is_comparable else "unmet.currency", {"budget": budget})
    if "stops" in slots and any(leg.via for leg in itinerary.legs):
        yield Say("unmet.nonstop")
    if "refundable" in slots and not (itinerary.refund and itinerary.refund.is_allowed):
        yield Say("unmet.refundable" if itinerary.refund else "unmet.refunds_unknown")
    if Decimal(slots.get("bags", 0)) > (itinerary.bags or 0):
        yield Say("unmet.bags", {"allowance": bags_wording(itinerary)})
    if "seat" in slots:
        yield Say("unmet.seat")


def _minutes_off(itinerary: Itinerary, name: str, slots: Slots) -> int:
    """How far outside the slot's range of times the itinerary is."""
    out, *back = itinerary.legs
    if name not in slots or (name == "return_time" and not back):
        return 0
    first, _, last = slots[name].partition("-")
    start, end = (minutes(time.fromisoformat(each or first)) for each in (first, last))
    moments = out.departs, itinerary.legs[-1].departs, out.arrives
    at = _clock(moments[_TIMES.index(name)])
    if name == "arrival_time" and start == 0:  # "By noon" is not met in the night that follows.
        at += _DAY * max((out.arrives.date() - out.departs.date()).days, 0)
    return max(start - at, at - end, 0)


def _budget(itinerary: Itinerary, slots: Slots) -> Money | None:
    if "budget" not in slots:
        return None
    amount, _, currency = slots["budget"].partition(" ")
    return Money(Decimal(amount), currency or itinerary.fare.currency)


def _over_budget(itinerary: Itinerary, slots: Slots) -> float:
    """With no exchange rates, the whole of a fare in another currency may be over."""
    if (budget := _budget(itinerary, slots)) is None:
        return 0
    allowed = budget.amount if budget.currency == itinerary.fare.currency else Decimal(0)
    return max(float(itinerary.fare.amount - allowed), 0)


def _superlative(itinerary: Itinerary, prefer: str | None) -> float:
    """Less is better."""
    leaves = itinerary.legs[0].departs.timestamp()
    return {
        "cheapest": float(itinerary.fare.amount),
        "earliest": leaves,
        "latest": -leaves,
        "fastest": sum(leg.takes.total_seconds() for leg in itinerary.legs),
    }.get(prefer or "", 0)


def _clock(moment: datetime) -> int:
    return minutes(moment.time())


def _price(match: Ranked) -> Decimal:
    return match.itinerary.fare.amount

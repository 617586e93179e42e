import asyncio
from collections import Counter
from dataclasses import replace
from datetime import date, timedelta
from decimal import Decimal
from itertools import permutations

import pytest

from agents.tasks.flights import ledger
from agents.tasks.flights.airline import RefusedError
from agents.tasks.flights.demo_airline import DemoAirline
from agents.tasks.flights.types import Difference, Order, Party, Traveller, Trip
from common.errors import ServiceError
from dialog_state.types.say import Money
from orms.ledger.models import SeatRow
from tests.dialog_state.talk import NOW
from tests.tasks.booth import with_database

TRIP = Trip("BOS", "CHI", date(2027, 3, 12))
PAIR = replace(TRIP, return_day=date(2027, 3, 16), party=Party(2))
ANN = [Traveller("Ann")]


class Airline(DemoAirline):
    """Its clock can be set."""

    def __init__(self, **options):
        super().__init__(lambda: self.now, **options)
        self.now = NOW


async def first_flight(**options):
    airline = Airline(**options)
    return airline, (await airline.search(TRIP))[0]


async def race(*requests):
    results = await asyncio.gather(*requests, return_exceptions=True)
    orders = [result for result in results if isinstance(result, Order)]
    return orders, {result.why for result in results if not isinstance(result, Order)}


@with_database
async def test_a_flight_that_has_left_is_neither_offered_nor_sold():
    airline, flight = await first_flight()
    flights = await airline.search(TRIP)
    airline.now = flight.legs[0].departs
    assert await airline.search(TRIP) == flights[1:]
    with pytest.raises(RefusedError, match="no_flights"):
        await airline.book("a", flight, ANN)


@with_database
async def test_only_the_fare_on_sale_is_accepted():
    airline, flight = await first_flight()
    with pytest.raises(RefusedError, match="price_changed"):
        await airline.book("a", replace(flight, fare=Money(Decimal(1), "USD")), ANN)


@with_database
async def test_a_rush_never_oversells_and_a_refund_frees_one_seat():
    airline, flight = await first_flight(seats=3)
    orders, refusals = await race(*(airline.book(f"a{n}", flight, ANN) for n in range(8)))
    assert (len(orders), refusals) == (3, {"sold_out"})
    assert flight not in await airline.search(TRIP)
    quote = await airline.quote_refund(orders[0])
    refunds, refusals = await race(*(airline.refund(n, orders[0].id, quote) for n in "xyz"))
    assert (len(refunds), refusals) == (1, {"already_refunded"})
    assert flight in await airline.search(TRIP)


@with_database
async def test_a_day_with_no_seat_left_is_sold_out():
    airline = Airline(seats=1)
    for flight in await airline.search(TRIP):
        await airline.book(flight.legs[0].number, flight, ANN)
    with pytest.raises(RefusedError, match="sold_out"):
        await airline.search(TRIP)


@with_database
async def test_one_attempt_delivered_many_times_makes_one_order():
    airline, flight = await first_flight()
    orders, _ = await race(*(airline.book("same", flight, ANN) for _ in range(4)))
    assert orders == await ledger.orders(10) * 4


@with_database
async def test_a_request_that_arrives_after_its_look_up_does_nothing():
    airline, flight = await first_flight()
    order = await airline.book("early", flight, ANN)
    assert await airline.look_up("late") is None
    with pytest.raises(ServiceError):
        await airline.book("late", flight, ANN)
    with pytest.raises(ServiceError):
        await airline.refund("late", order.id, await airline.quote_refund(order))
    assert await ledger.orders(10) == [order]


@with_database
async def test_a_refund_shrinks_on_the_last_day_and_ends_at_departure():
    airline, flight = await first_flight()
    order = await airline.book("a", flight, ANN)
    full = await airline.quote_refund(order)
    airline.now = flight.legs[0].departs - timedelta(hours=1)
    assert (await airline.quote_refund(order)).money.amount < full.money.amount
    with pytest.raises(RefusedError, match="price_changed"):
        await airline.refund("b", order.id, full)
    airline.now = flight.legs[0].departs
    with pytest.raises(RefusedError, match="departed"):
        await airline.quote_refund(order)


@with_database
async def test_orders_page_newest_first_and_survive_a_clash_of_numbers(monkeypatch):
    draws = iter([7, 7, 3, 9, 7, 1, 5])
    monkeypatch.setattr(ledger.secrets, "randbelow", lambda _: next(draws))
    airline, flight = await first_flight()
    booked = [await airline.book(name, flight, [Traveller(name)]) for name in "abcde"]
    page = await ledger.orders(3)
    assert page + await ledger.orders(3, page[-1].id) == booked[::-1]


async def seats_by_day():
    return Counter(seat.departs[8:10] for seat in await SeatRow.all())


async def to_day(airline, order, day):
    trip = replace(order.itinerary.trip, day=date(2027, 3, day))
    return (await airline.quote_change(order, trip, {0}))[0]


@with_database
async def test_a_party_gets_every_seat_of_both_legs_or_none():
    airline = Airline(seats=5)
    returns = [replace(PAIR, day=date(2027, 3, day)) for day in (11, 12, 13, 14)]
    offers = [(await airline.search(trip))[0] for trip in returns]
    orders, refusals = await race(
        *(airline.book(str(n), each, ANN * 2) for n, each in enumerate(offers))
    )
    assert (len(orders), refusals) == (2, {"sold_out"})
    assert sorted((await seats_by_day()).values()) == [2, 2, 4]
    assert offers[0].legs[1] not in [each.legs[1] for each in await airline.search(PAIR)]


@with_database
async def test_two_changes_for_the_last_seats_leave_each_party_one_trip():
    airline = Airline(seats=3)
    offers = await airline.search(replace(PAIR, return_day=None))
    orders = [await airline.book(f"b{n}", offers[n], ANN * 2) for n in range(2)]
    changes = [await to_day(airline, order, 14) for order in orders]
    changed, refusals = await race(*(airline.change(f"c{n}", changes[n]) for n in range(2)))
    assert (len(changed), refusals) == (1, {"sold_out"})
    assert await seats_by_day() == {"12": 2, "14": 2}
    assert len(set(await ledger.orders(9)) & set(orders)) == 1


@pytest.mark.parametrize("writes", list(permutations(range(3))))
@with_database
async def test_of_changes_and_a_refund_quoted_together_only_one_is_made(writes):
    airline = Airline()
    order = await airline.book("b", (await airline.search(PAIR))[0], ANN * 2)
    requests = [
        airline.change("c", await to_day(airline, order, 13)),
        airline.change("d", await to_day(airline, order, 14)),
        airline.refund("r", order.id, await airline.quote_refund(order)),
    ]
    (made,), refusals = await race(*(requests[index] for index in writes))
    assert refusals == {"already_refunded" if made.repaid else "price_changed"}
    days = [] if made.repaid else [f"{leg.departs:%d}" for leg in made.itinerary.legs]
    assert await seats_by_day() == dict.fromkeys(days, 2)


@with_database
async def test_a_change_is_made_once_for_its_key_and_never_after_its_look_up():
    airline = Airline(seats=2)  # The party's own seats on the way back fill that flight.
    order = await airline.book("b", (await airline.search(PAIR))[0], ANN * 2)
    change = await to_day(airline, order, 13)
    assert await airline.look_up("late") is None
    with pytest.raises(ServiceError):
        await airline.change("late", change)
    with pytest.raises(RefusedError, match="price_changed"):
        await airline.change("cheat", replace(change, difference=Difference(order.itinerary.fare)))
    assert await ledger.orders(9) == [order]
    changed, _ = await race(*(airline.change("same", change) for _ in range(3)))
    assert changed == [await airline.look_up("same")] * 3
    assert changed[0].difference == change.difference
    assert await seats_by_day() == {"13": 2, "16": 2}

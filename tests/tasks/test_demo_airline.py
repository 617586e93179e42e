import asyncio
from dataclasses import replace
from datetime import date, timedelta
from decimal import Decimal

import pytest

from agents.tasks.flights import ledger
from agents.tasks.flights.airline import RefusedError
from agents.tasks.flights.demo_airline import DemoAirline
from agents.tasks.flights.types import Order, Traveller, Trip
from common.errors import ServiceError
from dialog_state.types.say import Money
from tests.dialog_state.talk import NOW
from tests.tasks.booth import with_database

TRIP = Trip("BOS", "CHI", date(2027, 3, 12))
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

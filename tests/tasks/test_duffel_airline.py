"""`DuffelAirline` against the loopback server, with no conversation in between."""

import json
from contextlib import aclosing, asynccontextmanager
from dataclasses import replace
from datetime import date, timedelta
from decimal import Decimal
from pathlib import Path

import pytest
from dateutil.relativedelta import relativedelta
from hypothesis import given
from hypothesis import strategies as st

from agents.tasks.flights.airline import RefusedError
from agents.tasks.flights.duffel import passengers
from agents.tasks.flights.duffel.airline import DuffelAirline
from agents.tasks.flights.types import Cabin, Condition, Party, Traveller, Trip
from common.errors import ServiceError, TransientError
from conf.airline import AirlineSettings
from conf.keys import Keys
from dbs import attempts
from dbs.database import open_database
from dialog_state.types.say import Money
from tests.harness import NOW
from tests.loopback.duffel import ApiError
from tests.loopback.duffel_flights import Fare

OUT, BACK = date(2027, 3, 19), date(2027, 3, 26)
SINGLE = Trip("BOS", "CHI", OUT)
FAMILY_TRIP = Trip("BOS", "CHI", OUT, BACK, Party(2, (4, 13)), Cabin.BUSINESS)


def traveller(name, born_on="1980-07-24", **details):
    usual = {"title": "ms", "gender": "female", "email": "a@example.com", "phone": "6172531212"}
    return Traveller(name, usual | {"born_on": born_on} | details)


ANN = traveller("Ann Lee")
FAMILY = (
    traveller("Mia Lee", "2022-06-01"),
    ANN,
    traveller("Eve Lee", "2014-01-05"),
    traveller("Sue Lee", "1982-02-02"),
)


def dollars(amount):
    return Money(Decimal(amount), "USD")


@asynccontextmanager
async def airline_on(duffel, folder):
    settings = AirlineSettings(carrier="duffel", country="US")
    async with (
        open_database(folder),
        aclosing(DuffelAirline(settings, Keys(), lambda: duffel.now)) as airline,
    ):
        yield airline


async def begun(attempt_id):
    await attempts.begin(attempt_id, "session", "service", "subject")
    return attempt_id


async def booked(airline, trip=FAMILY_TRIP, travellers=FAMILY):
    itinerary = (await airline.search(trip))[0]
    return await airline.book(await begun("book"), itinerary, travellers)


async def paid(airline, duffel):
    order = await booked(airline)
    duffel.pay(*duffel.orders.values())
    return await airline.find(order.id)


async def later_returns(airline, order):
    trip = replace(order.itinerary.trip, return_day=BACK + timedelta(2))
    return await airline.quote_change(order, trip, [1])


async def test_a_family_is_held_both_ways_in_one_order(duffel, tmp_path):
    async with airline_on(duffel, tmp_path) as airline:
        offered = (await airline.search(FAMILY_TRIP))[0]
        order = await airline.book(await begun("book"), offered, FAMILY)
        assert order == await airline.find(order.id)
    assert order.itinerary == replace(offered, offer_id=None)
    assert order.names == ("Mia Lee", "Ann Lee", "Eve Lee", "Sue Lee")
    assert (offered.fare, offered.cabin) == (dollars(240 * 2 * 3 * 4), Cabin.BUSINESS)
    assert [leg.arrives.isoformat() for leg in offered.legs] == [
        "2027-03-19T10:00:00-05:00",
        "2027-03-26T12:00:00-04:00",
    ]
    assert len(duffel.writes) == 1


async def test_an_offer_has_the_data_for_questions_or_says_that_it_is_unknown(duffel, tmp_path):
    unknown = Fare("20:00", "99.00", carrier=(None, "Island Hopper"), penalty=None, cabin="first")
    duffel.fares = [*duffel.fares[2:], unknown]
    async with airline_on(duffel, tmp_path) as airline:
        direct, connecting, hopper = await airline.search(SINGLE)
    assert (direct.bags, direct.refund) == (1, Condition(True, dollars(40)))
    assert (connecting.bags, connecting.change) == (0, Condition(False))
    assert (connecting.legs[0].via, connecting.legs[0].destination_airport) == (("DTW",), "ORD")
    assert (hopper.refund, hopper.cabin, hopper.legs[0].number) == (None, Cabin.FIRST, "2000")


async def test_odd_offers_are_left_out_and_the_rest_are_kept(duffel, tmp_path):
    def spoil(offers):
        first = [offer["slices"][0]["segments"][0] for offer in offers]
        offers[0]["total_amount"] = "on request"
        offers[1]["payment_requirements"] = None
        offers[2]["slices"] = []
        offers[3]["total_currency"] = None
        first[4]["origin"] = first[4]["origin"] | {"time_zone": "Mars/Olympus"}
        first[5]["destination"] = first[5]["destination"] | {"iata_code": "Q9Q"}
        first[6]["departing_at"] = "2027-03-20T08:30:00"
        first[7]["passengers"][0]["cabin_class"] = None
        offers[8]["passenger_identity_documents_required"] = True

    duffel.fares, duffel.edit_offers = [Fare("08:30", f"{100 + n}") for n in range(10)], spoil
    async with airline_on(duffel, tmp_path) as airline:
        assert [each.fare for each in await airline.search(SINGLE)] == [dollars(109)]


@pytest.mark.parametrize(
    ("error", "why", "index"),
    [
        (ApiError(422, "order_creation_already_attempted"), "sold_out", 0),
        (
            ApiError(422, "invalid_passenger_name", pointer="/passengers/2/given_name"),
            "bad_name",
            2,
        ),
    ],
)
async def test_a_refused_order_holds_no_seat_of_the_party(duffel, tmp_path, error, why, index):
    duffel.faults = [error]
    async with airline_on(duffel, tmp_path) as airline:
        with pytest.raises(RefusedError, match=why) as refusal:
            await booked(airline)
        assert refusal.value.index == index
        assert await airline.look_up("book") is None and not duffel.orders


async def test_no_order_is_sent_without_everyones_details(duffel, tmp_path):
    async with airline_on(duffel, tmp_path) as airline:
        with pytest.raises(RefusedError, match="details_missing"):
            await booked(airline, travellers=(*FAMILY[:3], Traveller("Sue Lee")))
    assert not duffel.writes


async def test_a_hold_is_given_up_even_if_no_currency_is_named(duffel, tmp_path):
    duffel.unpaid_refund |= {"refund_amount": None, "refund_currency": None}
    async with airline_on(duffel, tmp_path) as airline:
        order = await booked(airline)
        repayment = await airline.quote_refund(order)
        done = await airline.refund(await begun("refund"), order.id, repayment)
    assert done.repaid.money == dollars(0) and done.itinerary.hold


async def test_only_changes_in_the_same_cabin_with_nothing_to_pay_are_made(duffel, tmp_path):
    async with airline_on(duffel, tmp_path) as airline:
        order = await paid(airline, duffel)
        free, cheaper = await later_returns(airline, order)
        assert (free.difference.money, cheaper.difference.money) == (dollars(0), dollars(-30))
        assert cheaper.difference.via_agency and len(duffel.writes) == 1

        changed = await airline.change(await begun("change"), cheaper)
        now = await airline.find(order.id)
        assert now.itinerary.legs == changed.itinerary.legs
        assert now.itinerary.legs[0] == order.itinerary.legs[0]
        assert now.itinerary.legs[1].departs.isoformat() == "2027-03-28T18:00:00-05:00"
        assert now.itinerary.fare == changed.itinerary.fare == dollars(5760 - 30)
        with pytest.raises(RefusedError):
            await airline.change(await begun("second"), free)
    assert len(duffel.orders) == 1 and len(duffel.writes) == 2 and not duffel.paid_from_balance


@pytest.mark.parametrize(
    ("fare", "is_paid", "changes", "terms", "why"),
    [
        (Fare("08:30", "90"), False, [Fare("12:00", "0")], {}, "unpaid"),
        (Fare("08:30", "90", penalty=False), True, [Fare("12:00", "0")], {}, "not_changeable"),
        (Fare("08:30", "90", penalty=None), True, [Fare("12:00", "0")], {}, "staff_only"),
        (Fare("08:30", "90"), True, [Fare("12:00", "0.01")], {}, "payment_needed"),
        (Fare("08:30", "90"), True, [Fare("12:00", "0", cabin="first")], {}, "staff_only"),
        (Fare("08:30", "90"), True, [Fare("12:00", "0")], {"change_total_amount": None}, "staff"),
    ],
)
async def test_a_change_that_a_robot_cannot_make_is_refused(
    duffel, tmp_path, fare, is_paid, changes, terms, why
):
    duffel.fares, duffel.change_fares = [fare], changes
    duffel.change_terms |= terms
    async with airline_on(duffel, tmp_path) as airline:
        order = await (paid(airline, duffel) if is_paid else booked(airline))
        with pytest.raises(RefusedError, match=why):
            await later_returns(airline, order)
    assert len(duffel.writes) == 1 and not duffel.changes


@pytest.mark.parametrize("what", ["price", "order"])
async def test_a_change_is_not_confirmed_once_its_terms_have_moved(duffel, tmp_path, what):
    async with airline_on(duffel, tmp_path) as airline:
        change, _ = await later_returns(airline, await paid(airline, duffel))
        if what == "price":
            duffel.change_offers[change.itinerary.offer_id]["change_total_amount"] = "15.00"
        else:
            (order,) = duffel.orders.values()
            order["slices"][0]["segments"][0]["departing_at"] = "2027-03-19T09:30:00"
        with pytest.raises(RefusedError, match="price_changed"):
            await airline.change(await begun("change"), change)
    assert len(duffel.writes) == 1


@pytest.mark.parametrize("fault", ["lost_reply", 500, "accepted", "lost_request"])
async def test_a_change_in_doubt_is_looked_up_after_a_restart(duffel, tmp_path, fault):
    duffel.change_terms = {"refund_to": "voucher"}
    async with airline_on(duffel, tmp_path) as airline:
        order = await paid(airline, duffel)
        _, change = await later_returns(airline, order)
        duffel.faults = [fault]
        with pytest.raises(ServiceError):
            await airline.change(await begun("change"), change)
    async with airline_on(duffel, tmp_path) as airline:
        if fault in ("accepted", "lost_request"):
            with pytest.raises(TransientError):
                await airline.look_up("change")
        duffel.finish_pending()
        duffel.now += timedelta(minutes=11)
        found = await airline.look_up("change")
        if fault == "lost_request":
            assert found is None and await airline.find(order.id) == order
        else:
            assert found.itinerary.legs == change.itinerary.legs
            assert found.difference == change.difference and found.difference.as_credit
    assert len(duffel.writes) == 2


async def test_an_order_of_the_last_release_is_found_changed_and_refunded(duffel, tmp_path):
    sold = Path(__file__).parents[1] / "released" / "data" / "duffel" / "sold.json"
    duffel.restore(json.loads(sold.read_text()))
    _, stored = duffel.orders.values()
    async with airline_on(duffel, tmp_path) as airline:
        order = await airline.find(stored["booking_reference"])
        assert (order.names, order.itinerary.party) == (("Ann Lee",), Party())
        later = replace(order.itinerary.trip, day=BACK)
        with pytest.raises(RefusedError, match="unpaid"):
            await airline.quote_change(order, later, [0])
        duffel.pay(stored)
        change, _ = await airline.quote_change(order, later, [0])
        await airline.change(await begun("change"), change)
        done = await airline.refund(
            await begun("refund"), order.id, await airline.quote_refund(order)
        )
    assert done.itinerary.trip == later and done.repaid.money == dollars(120)


def checked(travellers, party=Party(), phone_country="US"):  # noqa: B008
    trip = replace(FAMILY_TRIP, party=party)
    return passengers.checked(travellers, trip, NOW.date(), phone_country)


@pytest.mark.parametrize(
    ("travellers", "party", "why", "index"),
    [
        ([Traveller("Ann Lee"), Traveller("Tom")], Party(3), "bad_name", 1),
        ([Traveller("Maria Alexandra Josephine Lee")], Party(), "long_name", 0),
        ([Traveller("Zoë Lee"), Traveller("zoe lee")], Party(2), "same_name", 1),
        ([ANN, FAMILY[0]], Party(2), "not_adult", 1),
        ([ANN, FAMILY[0]], Party(1, (6,)), "wrong_age", 1),
        ([FAMILY[3], ANN], Party(1, (6,)), "wrong_age", 0),
    ],
)
def test_a_passenger_that_duffel_would_refuse_is_named(travellers, party, why, index):
    with pytest.raises(RefusedError, match=why) as refusal:
        checked(travellers, party)
    assert refusal.value.index == index


@given(
    st.lists(st.dates(date(2009, 4, 1), date(2025, 3, 1)), max_size=8),
    st.sampled_from([NOW.date(), BACK]),
    st.randoms(),
)
def test_children_fit_their_ages_as_of_today_or_of_the_last_flight(births, day, random):
    travellers = [traveller(f"{'ABCDEFGH'[i]}o Lee", str(born)) for i, born in enumerate(births)]
    travellers.append(ANN)
    random.shuffle(travellers)
    party = Party(1, tuple(relativedelta(day, born).years for born in births))
    people = checked(travellers, party)
    assert [f"{each.given_name} Lee" for each in people] == [each.name for each in travellers]
    assert not checked(travellers[1:], party)


@pytest.mark.parametrize(
    ("name", "expected"),
    [
        ("Mary Jane O'Neil", ("Mary Jane", "O'Neil")),
        ("Jürgen van der Berg", ("Jurgen", "van der Berg")),
        ("欧阳小明", ("Xiaoming", "Ouyang")),
        ("Ann", None),
        ("曾伟", None),
        ("山田太郎", None),
    ],
)
def test_a_name_is_split_or_asked_for_as_in_the_passport(name, expected):
    if expected is None:
        with pytest.raises(RefusedError, match="bad_name"):
            checked([traveller(name)])
    else:
        (person,) = checked([traveller(name)])
        assert (person.given_name, person.family_name) == expected


@given(st.text(max_size=24), st.text("+0123456789", max_size=17))
def test_any_name_and_number_are_made_fit_or_refused(name, phone):
    for called in (name, f"Ann {name}"):
        try:
            (person,) = checked([traveller(called, phone=phone)], phone_country="CN")
        except RefusedError:
            continue
        assert person.given_name.isascii() and 0 < len(person.family_name) <= 20
        assert person.phone[0] == "+"

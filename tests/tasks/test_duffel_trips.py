"""Conversations about returns, parties and changes, with Duffel as the airline."""

from tests.harness import robot_on
from tests.loopback.duffel_flights import Fare
from tests.tasks.customer import DETAILS, DUFFEL, TRIP, order_in, refund_of, say

CONTACT = DETAILS["email"], DETAILS["phone"]


def change_of(order_id):
    return f"Change my flight to March 22, the order number is {order_id} and my name is Ann Lee"


async def test_a_family_is_asked_one_by_one_and_held_both_ways(duffel, tmp_path):
    request = (
        "Book a round trip from Boston to Chicago, March 19 to March 26, "
        "for one adult and one child in business class"
    )
    async with robot_on(tmp_path, **DUFFEL) as robot:
        assert "Ann Lee" in (await say(robot, request, "4", "Ann Lee", "Tom Lee")).reply
        assert "Tom Lee" in (await say(robot, "Ms", "female", "July 24 1980")).reply
        too_old = await say(robot, "Mr", "male", "May 3 2015")
        assert too_old.awaiting == "born_on" and "Tom Lee" in too_old.reply
        offer = await say(robot, "March 22 2022", *CONTACT)  # He turns five before they return.
        for words in ("March 19", "March 26", "aged 5", "business", "$2,166", "T O M"):
            assert words in offer.reply
        assert not duffel.writes
        assert "seats are held" in (await say(robot, "yes")).reply
    (order,) = duffel.orders.values()
    assert [each["born_on"] for each in order["passengers"]] == ["1980-07-24", "2022-03-22"]
    assert len(order["slices"]) == 2 and order["total_amount"] == "2166.00"


async def test_a_name_that_is_too_long_is_asked_for_again_at_once(duffel, tmp_path):
    async with robot_on(tmp_path, **DUFFEL) as robot:
        long = await say(robot, TRIP.removesuffix(" for Ann Lee"), "Alexandria Bernadette Lee")
        assert long.awaiting == "name" and "too long" in long.reply
        assert (await say(robot, "Alexandria Lee")).awaiting == "title"


async def test_an_order_is_changed_only_once_it_is_paid_and_if_nothing_is_due(duffel, tmp_path):
    async with robot_on(tmp_path, **DUFFEL) as robot:
        order_id = order_in(await say(robot, TRIP, *DETAILS.values(), "yes"))
        assert "not paid" in (await say(robot, change_of(order_id))).reply
        duffel.pay(*duffel.orders.values())
        duffel.change_fares = [Fare("12:00", "125.00")]
        assert "call a person" in (await say(robot, "start over", change_of(order_id))).reply

        duffel.change_fares, duffel.faults = [Fare("12:00", "-30.00")], ["lost_reply"]
        offer = await say(robot, "start over", change_of(order_id))
        assert "March 22" in offer.reply and "$30" in offer.reply and len(duffel.writes) == 1
        assert order_in(await say(robot, "yes")) == order_id
        (listed,) = await robot.tasks.flights.orders(10)
        assert listed.itinerary.legs[0].departs.day == 22
        assert order_in(await say(robot, refund_of(order_id), "yes")) == order_id
    assert len(duffel.writes) == 3 and not duffel.paid_from_balance


async def test_a_time_that_only_a_dearer_change_meets_is_said_to_be_unmet(duffel, tmp_path):
    async with robot_on(tmp_path, **DUFFEL) as robot:
        order_id = order_in(await say(robot, TRIP, *DETAILS.values(), "yes"))
        duffel.pay(*duffel.orders.values())
        duffel.change_fares = [Fare("08:00", "0.00"), Fare("19:00", "125.00")]
        offer = await say(robot, "start over", change_of(order_id), "in the evening")
        assert "8 AM" in offer.reply and "doesn't leave at the time you asked for" in offer.reply


async def test_a_couple_books_a_return_in_chinese(duffel, tmp_path):
    async with robot_on(tmp_path, airline={"carrier": "duffel", "country": "CN"}) as robot:
        await say(robot, "订两张北京到上海的往返机票，3月19日去，3月26日回", "张伟", "李娜")
        assert "李娜怎么称呼" in (await say(robot, "先生", "男", "1985年3月2日")).reply
        offer = await say(robot, "女士", "女", "1987年5月6日", "zw@example.com", "13812345678")
        assert "姓L I，名N A" in offer.reply and "3月26日" in offer.reply
        order_in(await say(robot, "确认"))
    (order,) = duffel.orders.values()
    assert [each["given_name"] for each in order["passengers"]] == ["Wei", "Na"]
    assert len(order["slices"]) == 2


async def test_a_price_and_its_terms_need_no_name(duffel, tmp_path):
    duffel.fares = [Fare("08:30", "180.50", checked_bags=2)]
    async with robot_on(tmp_path, **DUFFEL) as robot:
        price = await say(robot, "How much is a flight from Boston to Chicago on March 19?")
        assert "$180.50" in price.reply and price.awaiting != "confirmation"
        assert "2 checked bags" in (await say(robot, "Are bags included?")).reply
        assert "$40" in (await say(robot, "Is it refundable?")).reply
    assert not duffel.writes

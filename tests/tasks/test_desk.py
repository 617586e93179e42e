import asyncio
import json
from dataclasses import asdict

import pytest

from agents.tasks.executor import TaskExecutor, tool_run
from common.retry import Retry
from conf.desk import DeskSettings
from dbs import attempts
from agents.tasks.flights import ledger
from dialog_state.policy.results import told_orders
from dialog_state.types.events import Claimed, Done, Failed, Refusal, Refused, Released, Unknown
from dialog_state.types.plan import Quote
from dialog_state.types.understanding import Act
from tests.dialog_state.talk import TRIP, said
from tests.tasks.booth import with_database

BOOK = said("book_flight", **TRIP)


async def about_to_write(booth, request=BOOK):
    await booth.run(request)
    booth.say(Act.CONFIRM)
    return booth.plan[0]


async def sent_but_unanswered(booth, write):
    booth.airline.committed.clear()
    booth.airline.may_reply.clear()
    sending = asyncio.create_task(booth.desk.perform(write, booth.session))
    await booth.airline.committed.wait()
    return sending


async def interrupted(booth, write):
    sending = await sent_but_unanswered(booth, write)
    booth.say(Act.CANCEL)
    booth.airline.may_reply.set()
    booth.send(await sending)  # The receipt is cut off.
    return ""


async def reply_lost(booth, write):
    booth.airline.faults, booth.airline.is_down = ["lost_reply"], True
    outcome = await booth.desk.perform(write, booth.session)
    assert outcome == Unknown(write.id)
    await booth.run(outcome)
    booth.airline.is_down = False
    return await booth.tell(Act.CANCEL)  # Of the wait for a person.


async def killed(booth, write):
    others = asyncio.all_tasks()
    await sent_but_unanswered(booth, write)
    for task in asyncio.all_tasks() - others:
        task.cancel()
    booth.airline.may_reply.set()
    booth.restart()
    assert [session for session, _ in await booth.desk.reconcile()] == [booth.session]
    return ""


async def taken_over(booth, write):
    sending = await sent_but_unanswered(booth, write)
    booth.send(Claimed())
    booth.airline.may_reply.set()
    assert await booth.run(await sending) == ""
    return await booth.run(Released())


@pytest.mark.parametrize("mishap", [interrupted, reply_lost, killed, taken_over])
@pytest.mark.parametrize("is_refund", [False, True])
@with_database
async def test_asking_again_after_a_mishap_moves_money_once(booth, mishap, is_refund):
    request = BOOK
    if is_refund:
        request = said("refund_ticket", order_id=await booth.book(), name="ann lee")
    words = await mishap(booth, await about_to_write(booth, request))
    words += await booth.run(request)
    (order,) = await ledger.orders(10)
    assert order.id in words if mishap is not killed else "already" in words
    assert (bool(order.repaid), len(booth.airline.sent)) == (is_refund, 1 + is_refund)


@with_database
async def test_a_buyer_whose_session_died_with_the_robot_is_warned_of_the_ticket(booth):
    await killed(booth, await about_to_write(booth))
    booth.next_person()
    words = await booth.run(BOOK)
    assert "staff can give you its order number" in words and "second ticket" in words
    assert (await ledger.orders(1))[0].id not in words


@with_database
async def test_a_second_ticket_takes_a_read_back_that_says_so(booth):
    first = await booth.book()
    words = await booth.run(BOOK)
    assert first not in words and "second ticket" in words
    await booth.tell(Act.CONFIRM)
    assert len(await ledger.orders(10)) == 2


@with_database
async def test_the_next_person_is_not_told_who_is_flying(booth):
    order_id = await booth.book()
    await attempts.note_told(*told_orders(booth.dialog))
    booth.next_person()
    words = await booth.run(BOOK)
    assert "already" not in words and "second" not in words and order_id not in words


@pytest.mark.parametrize(
    ("faults", "outcome", "sent", "orders"),
    [
        (["unsent"] * 3, Done, 1, 1),
        (["unsent"] * 4, Failed, 0, 0),
        (["lost_request"], Failed, 1, 0),
        (["lost_reply"], Done, 1, 1),
    ],
)
@with_database
async def test_only_a_write_that_never_left_is_retried(booth, faults, outcome, sent, orders):
    write = await about_to_write(booth)
    booth.airline.faults = faults
    for _ in range(2):
        assert isinstance(await booth.desk.perform(write, booth.session), outcome)
    assert (len(booth.airline.sent), len(await ledger.orders(10))) == (sent, orders)
    assert await attempts.unsettled() == []


@with_database
async def test_a_write_outlives_its_caller_and_is_left_alone_by_reconciling(booth):
    write = await about_to_write(booth)
    (await sent_but_unanswered(booth, write)).cancel()
    assert await booth.desk.reconcile() == []
    booth.airline.may_reply.set()
    assert isinstance(await booth.desk.perform(write, booth.session), Done)


@with_database
async def test_a_write_that_hangs_is_looked_up(booth):
    write = await about_to_write(booth)
    booth.airline.may_reply.clear()
    desk = TaskExecutor(booth.airline, Retry(first_wait=0), DeskSettings(airline_timeout=0.5))
    outcome = await desk.perform(write, booth.session)
    assert isinstance(outcome, Done) == bool(await ledger.orders(1))


@with_database
async def test_a_dead_airline_is_tried_four_times_and_then_a_person_is_called(booth):
    booth.airline.is_down = True
    assert "can't reach the airline" in await booth.run(BOOK)
    assert (booth.airline.reads, booth.dialog.handover_reasons) == (4, ("failure",))


@with_database
async def test_an_airport_and_its_own_city_are_the_same_place(booth):
    words = await booth.tell("book_flight", **{**TRIP, "origin": "ORD"})
    assert "same city" in words and booth.dialog.awaiting == "destination"


@with_database
async def test_a_wrong_name_or_date_sounds_like_an_unknown_order(booth):
    order_id = await booth.book()
    right = {"order_id": order_id, "name": "Ann Lee", "date": TRIP["date"]}
    replies = []
    for wrong in [{}, {"name": "Bo Chen"}, {"date": "2027-05-01"}, {"order_id": "000000"}]:
        booth.next_person()
        replies.append(await booth.tell("refund_ticket", **{**right, **wrong}))
    assert replies[0] != replies[1] == replies[2] == replies[3]


@with_database
async def test_starting_over_gives_no_more_guesses_at_a_name(booth):
    for order_id, guess in [(await booth.book(), "Bo Chen"), ("000000", "Cy Young")]:
        for session in "abcdef":
            await booth.desk.perform(Quote(1, order_id, guess), session)
        outcome = await booth.desk.perform(Quote(1, order_id, "Ann Lee"), "g")
        assert outcome == Refused(1, Refusal.TOO_MANY_TRIES)


@with_database
async def test_starting_over_gives_no_more_guesses_at_a_number(booth):
    order_id = await booth.book()
    for digit, name in enumerate(["Ann Lee", "ann lee", "Lee Ann"] * 2):
        await booth.desk.perform(Quote(1, f"00000{digit}", name), str(digit))
    outcome = await booth.desk.perform(Quote(1, order_id, "Ann Lee"), "g")
    assert outcome == Refused(1, Refusal.TOO_MANY_TRIES)
    outcome = await booth.desk.perform(Quote(0, order_id, "Ann Lee", by_operator=True), "g")
    assert outcome.order.id == order_id


@with_database
async def test_a_tool_entry_is_json_and_tells_what_happened(booth):
    write = await about_to_write(booth)
    done = await booth.desk.perform(write, booth.session)
    entry = json.loads(json.dumps(asdict(tool_run(write, done))))
    assert (entry["name"], entry["status"]) == ("book_flight", "done")
    assert entry["result"]["order_id"] == done.order.id
    assert entry["arguments"].items() >= TRIP.items()
    assert [tool_run(write, each(1)).status for each in (Failed, Unknown)] == ["failed", "unknown"]

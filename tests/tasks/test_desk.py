import asyncio
import json
from dataclasses import asdict

import pytest

from agents.tasks.executor import tool_run
from agents.tasks.flights import ledger
from agents.tasks.service import Rejected
from dbs import attempts
from dialog_state.policy.results import told_references
from dialog_state.types.events import Claimed, Done, Failed, Refused, Released, Unknown
from dialog_state.types.plan import LookUp
from dialog_state.types.understanding import Act
from tests.dialog_state.talk import TRIP, said
from tests.tasks.booth import Booth, with_database

BOOK = said("book_flight", **TRIP)


def refund_look_up(call_id, order_id, name, by_operator=False):
    slots = {"order_id": order_id, "name": name}
    return LookUp(call_id, "refund_ticket", "refund_ticket", slots, by_operator)


async def about_to_commit(booth, request=BOOK):
    await booth.run(request)
    booth.say(Act.CONFIRM)
    return booth.plan[0]


async def sent_but_unanswered(booth, commit):
    booth.network.committed.clear()
    booth.network.may_reply.clear()
    sending = asyncio.create_task(booth.perform(commit))
    await booth.network.committed.wait()
    return sending


async def interrupted(booth, commit):
    sending = await sent_but_unanswered(booth, commit)
    booth.say(Act.CANCEL)
    booth.network.may_reply.set()
    booth.send(await sending)  # The receipt is cut off.
    return ""


async def reply_lost(booth, commit):
    booth.network.faults, booth.network.is_down = ["lost_reply"], True
    outcome = await booth.perform(commit)
    assert outcome == Unknown(commit.id)
    await booth.run(outcome)
    booth.network.is_down = False
    return await booth.tell(Act.CANCEL)  # Of the wait for a person.


async def killed(booth, commit):
    others = asyncio.all_tasks()
    await sent_but_unanswered(booth, commit)
    for task in asyncio.all_tasks() - others:
        task.cancel()
    booth.network.may_reply.set()
    booth.restart()
    assert [session for session, _ in await booth.executor.reconcile()] == [booth.session]
    return ""


async def taken_over(booth, commit):
    sending = await sent_but_unanswered(booth, commit)
    booth.send(Claimed())
    booth.network.may_reply.set()
    assert await booth.run(await sending) == ""
    return await booth.run(Released())


@pytest.mark.parametrize("mishap", [interrupted, reply_lost, killed, taken_over])
@pytest.mark.parametrize("is_refund", [False, True])
@with_database
async def test_asking_again_after_a_mishap_moves_money_once(booth, mishap, is_refund):
    request = BOOK
    if is_refund:
        request = said("refund_ticket", order_id=await booth.book(), name="ann lee")
    words = await mishap(booth, await about_to_commit(booth, request))
    words += await booth.run(request)
    (order,) = await ledger.orders(10)
    assert order.id in words if mishap is not killed else "already" in words
    assert (bool(order.repaid), len(booth.network.sent)) == (is_refund, 1 + is_refund)


@with_database
async def test_a_buyer_whose_session_died_with_the_robot_is_warned_of_the_ticket(booth):
    await killed(booth, await about_to_commit(booth))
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
    await attempts.note_told(*told_references(booth.dialog).pop())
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
async def test_only_a_commit_that_never_left_is_retried(booth, faults, outcome, sent, orders):
    commit = await about_to_commit(booth)
    booth.network.faults = faults
    for _ in range(2):
        assert isinstance(await booth.perform(commit), outcome)
    assert (len(booth.network.sent), len(await ledger.orders(10))) == (sent, orders)
    assert await attempts.unsettled() == []


@with_database
async def test_a_commit_outlives_its_caller_and_is_left_alone_by_reconciling(booth):
    commit = await about_to_commit(booth)
    (await sent_but_unanswered(booth, commit)).cancel()
    assert await booth.executor.reconcile() == []
    booth.network.may_reply.set()
    assert isinstance(await booth.perform(commit), Done)


@with_database
async def test_a_commit_that_hangs_is_looked_up():
    booth = Booth(airline_timeout=0.5)
    commit = await about_to_commit(booth)
    booth.network.may_reply.clear()
    outcome = await booth.perform(commit)
    assert isinstance(outcome, Done) == bool(await ledger.orders(1))


@with_database
async def test_a_dead_airline_is_tried_four_times_and_then_a_person_is_called(booth):
    booth.network.is_down = True
    assert "can't reach the airline" in await booth.run(BOOK)
    assert (booth.network.reads, booth.dialog.handover_reasons) == (4, ("failure",))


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
            await booth.executor.perform(refund_look_up(1, order_id, guess), session)
        outcome = await booth.executor.perform(refund_look_up(1, order_id, "Ann Lee"), "g")
        assert outcome == Refused(1, Rejected("too_many_tries"))


@with_database
async def test_starting_over_gives_no_more_guesses_at_a_number(booth):
    order_id = await booth.book()
    for digit, name in enumerate(["Ann Lee", "ann lee", "Lee Ann"] * 2):
        await booth.executor.perform(refund_look_up(1, f"00000{digit}", name), str(digit))
    outcome = await booth.executor.perform(refund_look_up(1, order_id, "Ann Lee"), "g")
    assert outcome == Refused(1, Rejected("too_many_tries"))
    outcome = await booth.executor.perform(
        refund_look_up(0, order_id, "Ann Lee", by_operator=True), "g"
    )
    assert outcome.offers[0].payload["order_id"] == order_id


@with_database
async def test_a_tool_entry_is_json_and_tells_what_happened(booth):
    commit = await about_to_commit(booth)
    done = await booth.perform(commit)
    entry = json.loads(json.dumps(asdict(tool_run(commit, done))))
    assert (entry["name"], entry["status"]) == ("book_flight", "done")
    assert entry["result"]["order_id"] == done.receipt.reference
    assert entry["arguments"].items() >= TRIP.items()
    assert [tool_run(commit, each(1)).status for each in (Failed, Unknown)] == ["failed", "unknown"]

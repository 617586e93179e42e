from dataclasses import replace

import pytest

from dialog_state.types.events import (
    Approved,
    Claimed,
    Silence,
    Tick,
    Unknown,
)
from dialog_state.types.understanding import Act, Problem
from tests.dialog_state.talk import Talk, said


def waiting():
    talk = Talk(human_requests=1)
    talk.say("book_flight", origin="BOS", destination="SEA")
    talk.say("request_human")
    talk.wait(10)
    return talk


def cancel(unwanted, *moves, **values):
    return replace(said(Act.CANCEL, *moves, **values), unwanted=unwanted)


@pytest.mark.parametrize(
    ("heard", "words", "destination"),
    [
        (said(Act.CARRY_ON), [], "SEA"),
        (replace(cancel(None), vague_stop=True), [], "SEA"),
        (replace(cancel("request_human"), vague_stop=True), [], "SEA"),
        (replace(said(Act.GOODBYE), vague_stop=True), [], "SEA"),
        (replace(cancel("book_flight"), vague_stop=True), ["cancelled"], None),
        (said(destination="DEN"), ["changed"], "DEN"),
        (cancel(None, destination="DEN"), ["changed"], "DEN"),
        (cancel(None, "book_flight", destination="DEN"), ["changed"], "DEN"),
        (said(date="2027-04-01"), ["noted"], "SEA"),
        (said(date=Problem.PAST_DATE), ["past_date"], "SEA"),
        (said("refund_ticket"), ["noted"], None),
        (cancel("book_flight"), ["cancelled"], None),
        (cancel("refund_ticket"), ["understood"], "SEA"),
    ],
)
def test_anything_but_a_request_to_stop_is_taken_in_and_keeps_the_place(heard, words, destination):
    talk = waiting()
    place = talk.dialog.waiting_since, talk.dialog.wait_ends
    assert talk.send(heard) == [*words, "waiting"]
    assert (talk.dialog.waiting_since, talk.dialog.wait_ends) == place
    assert (talk.dialog.slots.get("destination"), talk.dialog.awaiting) == (destination, None)


@pytest.mark.parametrize("unwanted", [None, "request_human"])
def test_a_request_to_stop_ends_the_call_and_keeps_the_form(unwanted):
    talk = waiting()
    assert talk.send(cancel(unwanted))[:2] == ["cancelled", "back_to_book"]
    assert (talk.dialog.owner, talk.dialog.awaiting) == ("agent", "date")


def test_what_comes_with_it_is_served():
    talk = waiting()
    talk.send(cancel("request_human", date="2027-04-01"))
    assert (talk.dialog.owner, talk.dialog.awaiting) == ("agent", "name")


def test_a_change_to_a_commit_in_doubt_is_refused_aloud():
    talk = Talk().booking()
    talk.answer(Unknown)
    assert talk.say(destination="DEN") == ["not_noted", "waiting"]


@pytest.mark.parametrize(
    ("event", "plan"),
    [(said(order_id="999999"), []), (cancel("refund_ticket"), []), (Silence(), ["Refund"])],
)
def test_an_operator_can_approve_only_the_refund_that_is_still_wanted(event, plan):
    talk = Talk(refunds_need_operator=True).offered_refund().hear()
    talk.say(Act.CONFIRM)
    assert ("left_undone" in talk.send(event)) == (not plan)
    talk.send(Claimed())
    assert talk.send(Approved()) == plan


def test_the_wait_is_not_measured_by_the_time_of_day():
    talk = waiting()
    talk.now = talk.now.replace(hour=23)
    assert talk.send(Tick()) == []
    talk.now = talk.now.replace(hour=1)
    talk.wait(110)
    assert talk.send(Tick())[0] == "nobody_free"

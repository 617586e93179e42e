from dataclasses import replace

import pytest

from agents.tasks.flights.base import rejection
from agents.tasks.flights.types import Refusal
from dialog_state.types.events import (
    Claimed,
    Done,
    Duplicate,
    Failed,
    Offered,
    Refused,
    Released,
    Restarted,
    Silence,
    Tick,
    Unknown,
)
from dialog_state.types.understanding import Act
from tests.dialog_state.talk import (
    ORDER,
    RECEIPT,
    TRIP,
    Talk,
    offers_of,
    operators_order,
    said,
)

ASK_NAME = "What is the passenger's name?"
ELSEWHERE = {"origin": "SEA", "destination": "MIA", "date": "2027-04-01"}


def mid_form(**limits):
    talk = Talk(**limits)
    talk.say("book_flight", origin="BOS", destination="CHI", name="Ann Lee")
    return talk


def unanswered(talk):
    talk.say("request_human")
    talk.wait(120)
    return talk.send(Tick())


@pytest.mark.parametrize("event", [Silence(), Restarted()])
def test_open_and_parked_tasks_lose_names_and_numbers_but_keep_the_trip(event):
    talk = mid_form()
    talk.say("refund_ticket", order_id=ORDER.id)
    assert (talk.send(event), talk.decision.forgets) == ([], True)
    assert "Ann" not in repr(talk.dialog) and ORDER.id not in repr(talk.dialog)
    assert talk.dialog.parked[0].slots == {"origin": "BOS", "destination": "CHI"}


def test_only_business_lapses_and_only_once():
    talk = Talk(forget_after=45)
    talk.say(text="nice weather")
    assert talk.policy.silence_limit(talk.dialog) is None
    talk.say("book_flight", name="Ann Lee")
    assert talk.policy.silence_limit(talk.dialog) == 45
    talk.send(Silence())
    assert talk.policy.silence_limit(talk.dialog) is None


def test_an_unanswered_call_reads_nothing_aloud_and_an_okay_books_nothing():
    talk = Talk(human_requests=1).offered_flight().hear()
    assert unanswered(talk) == ["nobody_free", "back_to_book", "lapsed", ASK_NAME]
    assert talk.say(Act.CONFIRM) == [ASK_NAME]


@pytest.mark.parametrize(
    ("heard", "slots"),
    [
        (said("book_flight", **ELSEWHERE), ELSEWHERE),
        (said(origin="SEA", destination="MIA"), {"origin": "SEA", "destination": "MIA"}),
        (
            said("book_flight", origin="BOS", destination="MIA"),
            {"origin": "BOS", "destination": "MIA"},
        ),
        (
            said("book_flight", destination="MIA"),
            {"origin": "BOS", "destination": "MIA", "date": TRIP["date"]},
        ),
    ],
)
def test_a_wholly_new_request_inherits_no_name(heard, slots):
    talk = Talk().offered_flight().hear()
    talk.send(heard)
    assert (talk.dialog.slots, talk.decision.forgets) == (slots, True)


@pytest.mark.parametrize(
    "heard",
    [
        said(destination="MIA"),
        said(origin="CHI", destination="BOS"),
        said("book_flight", date="2027-04-01"),
        said("book_flight", **TRIP),
        replace(said("book_flight", destination="MIA"), corrects=True),
    ],
)
def test_a_correction_keeps_it(heard):
    talk = Talk().offered_flight().hear()
    talk.send(heard)
    assert talk.dialog.slots["name"] == "Ann Lee"


@pytest.mark.parametrize(("name", "kept"), [("ann lee", "Ann Lee"), ("Bo Chen", None)])
def test_a_parked_task_keeps_its_name_only_for_the_same_person(name, kept):
    talk = mid_form()
    talk.say("refund_ticket", name=name)
    assert talk.dialog.parked[0].slots.get("name") == kept


@pytest.mark.parametrize(
    ("has_lapsed", "is_untold", "offer"),
    [
        (False, False, ["duplicate", "offer_second"]),
        (True, False, ["offer"]),
        (True, True, ["untold_duplicate", "offer_second"]),
    ],
)
def test_a_ticket_is_mentioned_only_to_its_buyer_or_if_never_told(has_lapsed, is_untold, offer):
    talk = Talk().booked().hear()
    if has_lapsed:
        talk.send(Silence())
    talk.say("book_flight", **TRIP)
    assert talk.answer(Offered, offers_of(), Duplicate(ORDER.id, is_untold)) == offer
    assert ORDER.id not in repr(talk.plan)


@pytest.mark.parametrize(("events", "name"), [([], "Bo Chen"), ([Silence()], "Ann Lee")])
def test_a_lock_out_is_not_the_next_persons(events, name):
    talk = Talk()
    for guess in ("111111", "222222", "333333"):
        talk.say("refund_ticket", order_id=guess, name="Ann Lee")
        talk.refuse(Refusal.NO_SUCH_ORDER)
    for event in events:
        talk.send(event)
    assert talk.say("refund_ticket", order_id=ORDER.id, name=name) == ["Quote"]


@pytest.mark.parametrize("event", [Silence(), Restarted()])
def test_an_unheard_receipt_goes_to_the_operators_and_not_to_the_next_speaker(event):
    talk = Talk().booked()
    talk.send(event)
    assert [each.outcome.receipt for each in talk.decision.unclaimed] == [RECEIPT]
    assert talk.say(Act.REPEAT) == ["result_with_staff"]
    assert talk.dialog.untold == ()


@pytest.mark.parametrize(
    "outcome", [(Done, RECEIPT), (Failed,), (Refused, rejection(Refusal.DEPARTED))]
)
def test_any_result_stays_on_record_until_it_is_heard(outcome):
    talk = Talk().booking()
    talk.answer(*outcome)
    assert [type(each.outcome) for each in talk.dialog.untold] == [outcome[0]]
    assert talk.hear().dialog.untold == ()


def test_hearing_that_a_commit_is_in_doubt_is_not_hearing_its_result():
    talk = Talk().booking()
    commit = talk.plan[0]
    talk.answer(Unknown)
    talk.hear().wait(120)
    assert talk.send(Tick()) == ["nobody_free"]
    assert [(each.commit, each.outcome) for each in talk.decision.unclaimed] == [(commit, None)]


def test_the_first_of_two_orders_by_an_operator_stays_on_record():
    talk = Talk()
    for event in (
        Claimed(),
        operators_order(-1, ORDER),
        operators_order(-2, replace(ORDER, id="246800")),
        Released(),
    ):
        talk.send(event)
    assert [each.outcome.receipt for each in talk.hear().dialog.untold] == [RECEIPT]

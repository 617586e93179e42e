import pytest

from agents.tasks.flights.types import Refusal
from dialog_state.types.events import (
    Done,
    Duplicate,
    Failed,
    Offered,
    ReadBackHeard,
    Restarted,
    Tick,
    Unknown,
)
from dialog_state.types.plan import CheckStatus
from dialog_state.types.topics import Topic
from dialog_state.types.understanding import Act, Problem
from tests.dialog_state.talk import (
    ORDER,
    RECEIPT,
    TRIP,
    Talk,
    offers_of,
    said,
)


@pytest.mark.parametrize("yes", [said(Act.CONFIRM), said(Act.CONFIRM, "book_flight", **TRIP)])
def test_a_plain_yes_to_a_heard_read_back_books(yes):
    assert Talk().offered_flight().hear().send(yes) == ["Book"]


@pytest.mark.parametrize(
    "heard",
    [
        said(Act.CONFIRM, date="2027-03-19"),
        said(Act.CONFIRM, date=Problem.PAST_DATE),
        said(Act.CONFIRM, seat="window"),
        said(Act.CONFIRM, Act.LATER),
        said(Act.CONFIRM, Act.DENY),
        said(Act.CONFIRM, Act.GOODBYE),
        said(Act.CONFIRM, "refund_ticket"),
        said(Act.CONFIRM, negative=0.99),
        said("book_flight", **TRIP),
    ],
)
def test_anything_but_a_plain_yes_books_nothing(heard):
    assert "Book" not in Talk().offered_flight().hear().send(heard)


def test_a_yes_that_cuts_the_read_back_short_gets_it_again():
    talk = Talk().offered_flight()
    first = talk.plan[0].read_back
    assert talk.say(Act.CONFIRM) == ["hear_it_out", "offer"]
    talk.send(ReadBackHeard(first))
    assert talk.say(Act.CONFIRM) == ["hear_it_out", "offer"]
    assert talk.hear().say(Act.CONFIRM) == ["Book"]


def test_a_yes_after_small_talk_needs_the_new_read_back():
    talk = Talk().offered_refund().hear()
    assert talk.say(Topic.LIVE) == ["Chat", "back_to_refund", "refund_offer"]
    assert "Refund" not in talk.say(Act.CONFIRM)


def test_say_that_again_reissues_a_read_back_and_replays_anything_else():
    talk = Talk().offered_flight().hear()
    assert talk.say(Act.REPEAT) == ["offer"]
    talk.hear().say(Act.CONFIRM)
    talk.answer(Done, RECEIPT)
    assert talk.hear().say(Act.REPEAT) == ["Repeat"]


@pytest.mark.parametrize("is_ticked", [True, False])
def test_a_strangers_late_yes_books_nothing_and_learns_no_name(is_ticked):
    talk = Talk().offered_flight().hear()
    talk.monotonic = talk.policy.deadline(talk.dialog)
    if is_ticked:
        assert talk.send(Tick()) == []
    assert talk.say(Act.CONFIRM) == ["lapsed", "What is the passenger's name?"]
    assert "Ann" not in repr(talk.dialog)
    assert talk.policy.deadline(talk.dialog) is None


@pytest.mark.parametrize("act", [Act.GOODBYE, Act.START_OVER])
def test_leaving_drops_every_detail(act):
    talk = Talk().offered_flight().hear()
    talk.say("refund_ticket", name="Ann Lee")
    assert talk.say(act)[-1] == "EndSession"
    assert "Ann" not in repr(talk.dialog)


def test_a_restart_keeps_the_trip_but_not_the_name_or_the_yes():
    talk = Talk().offered_flight().hear()
    assert talk.send(Restarted()) == []
    assert talk.say(Act.CONFIRM) == ["lapsed", "What is the passenger's name?"]
    assert talk.say(name="Ann Lee") == ["Search"]
    assert talk.dialog.slots == TRIP


@pytest.mark.parametrize("heard", [said(Act.CONFIRM), said(Act.CANCEL), said(date="2027-04-01")])
def test_nothing_said_changes_a_commit_that_is_out(heard):
    talk = Talk().booking()
    commit = talk.plan[0]
    assert talk.send(heard) == ["in_progress"]
    assert talk.send(Done(commit.id, RECEIPT)) == ["booked"]
    assert talk.dialog.slots == TRIP


def test_a_receipt_is_said_until_it_has_been_heard():
    talk = Talk().booked()
    assert talk.say(Act.CONFIRM) == ["booked"]
    assert talk.hear().say(text="thanks") == ["Chat"]


def test_an_unknown_commit_is_only_ever_looked_up():
    talk = Talk().booking()
    commit = talk.plan[0]
    assert talk.answer(Unknown) == ["unknown", "calling"]
    talk.say(Act.CANCEL)
    assert talk.plan[-1] == CheckStatus(commit)
    assert talk.answer(Done, RECEIPT) == ["booked"]


def test_a_commit_that_was_lost_needs_a_new_yes():
    talk = Talk(on_failure=False).booking()
    talk.answer(Unknown)
    assert talk.say(Act.CONFIRM) == ["CheckStatus"]
    assert talk.answer(Failed) == ["not_done", "Search"]


def test_a_changed_price_needs_a_new_yes():
    assert Talk().booking().refuse(Refusal.PRICE_CHANGED) == ["offer_gone", "Search"]


@pytest.mark.parametrize(("act", "plan"), [(Act.CONFIRM, ["Book"]), (Act.DENY, ["cancelled"])])
def test_a_second_ticket_is_offered_as_a_second(act, plan):
    talk = Talk().booked().hear()
    talk.say("book_flight", **TRIP)
    assert talk.answer(Offered, offers_of(), Duplicate(ORDER.id)) == ["duplicate", "offer_second"]
    assert talk.hear().say(act) == plan

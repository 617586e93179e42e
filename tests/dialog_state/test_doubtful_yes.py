from dataclasses import replace

import pytest

from dialog_state.types.understanding import Act
from tests.dialog_state.talk import TRIP, Talk, said

DOUBTFUL = replace(said(), doubtful_yes=True)


def doubted(**limits):
    talk = Talk(**limits).offered_flight().hear()
    assert talk.send(DOUBTFUL) == ["was_that_yes"]
    return talk


def test_a_sure_yes_to_the_question_books_or_refunds():
    assert doubted().hear().say(Act.CONFIRM) == ["Book"]
    talk = Talk().offered_refund().hear()
    assert talk.send(DOUBTFUL) == ["was_that_yes"]
    assert talk.hear().say(Act.CONFIRM) == ["Refund"]


def test_the_question_must_be_heard_and_answered_in_time():
    assert doubted().say(Act.CONFIRM) == ["hear_it_out", "offer"]
    talk = doubted().hear()
    talk.wait(30)
    assert talk.say(Act.CONFIRM)[0] == "lapsed"


@pytest.mark.parametrize(
    ("heard", "plan"),
    [
        (said(Act.DENY), ["what_to_change"]),
        (said(date="2027-03-19"), ["Search"]),
        (said(Act.LATER), ["offer"]),
        (said(Act.REPEAT), ["offer"]),
    ],
)
def test_a_no_or_a_change_works_as_at_the_read_back(heard, plan):
    assert doubted().hear().send(heard) == plan


def test_a_second_doubt_suggests_a_longer_yes():
    talk = doubted().hear()
    assert talk.send(DOUBTFUL) == ["say_longer_yes"]
    assert talk.hear().say(Act.CONFIRM) == ["Book"]


@pytest.mark.parametrize(("on_failure", "slots"), [(True, TRIP), (False, {})])
def test_a_third_doubt_ends_the_asking(on_failure, slots):
    talk = doubted(on_failure=on_failure).hear()
    talk.send(DOUBTFUL)
    assert talk.hear().send(DOUBTFUL) == ["yes_unheard", *["calling"] * on_failure]
    assert talk.dialog.slots == slots


def test_no_model_can_make_a_yes_of_it():
    heard = replace(said(Act.CONFIRM, "book_flight", **TRIP), doubtful_yes=True)
    assert Talk().offered_flight().hear().send(heard) == ["was_that_yes"]


@pytest.mark.parametrize(
    "state", [lambda talk: talk, Talk.offered_flight, Talk.booking, Talk.booked]
)
def test_with_no_heard_read_back_it_is_taken_as_a_yes_is(state):
    assert state(Talk()).send(DOUBTFUL) == state(Talk()).say(Act.CONFIRM)

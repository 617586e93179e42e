import pytest

from agents.tasks.flights.types import Refusal
from dialog_state.types.events import (
    Approved,
    Claimed,
    Done,
    Dropped,
    Failed,
    Released,
    StepFailed,
    Tick,
)
from dialog_state.types.state import Counters, TaskStatus
from dialog_state.types.understanding import Act
from tests.dialog_state.talk import (
    ORDER,
    RECEIPT,
    TRIP,
    Talk,
    operators_order,
    said,
)

ASK_ORIGIN = "Where are you flying from?"
RULES = {
    "repeat": ("on_repeat", [said("book_flight", text=words) for words in "abc"]),
    "emotion": ("on_emotion", [said("book_flight", negative=0.9), said(negative=0.91)]),
    "abuse": ("on_abuse", [said(abusive=True)] * 2 + [said("book_flight", abusive=True)]),
    "requested": ("on_request", [said("book_flight")] + [said("request_human")] * 3),
    "failure": ("on_failure", [said("book_flight", **TRIP), Failed(1)]),
}


def waiting():
    talk = Talk()
    talk.say("book_flight", destination="CHI", negative=0.99, abusive=True)
    return talk


@pytest.mark.parametrize("reason", RULES)
def test_each_rule_fires_at_its_limit_and_not_before(reason):
    talk = Talk()
    for event in RULES[reason][1]:
        assert talk.dialog.owner == "agent"
        plan = talk.send(event)
    assert (plan[-1], talk.dialog.owner) == ("calling", "waiting")
    assert talk.dialog.handover_reasons == (reason,)


@pytest.mark.parametrize("reason", RULES)
def test_each_rule_can_be_switched_off(reason):
    switch, events = RULES[reason]
    talk = Talk(**{switch: False})
    for event in events:
        assert talk.send(event)
    assert talk.dialog.owner == "agent"


@pytest.mark.parametrize("moves", [(), ("describe_scene",)])
def test_small_talk_and_looking_around_arm_no_rule(moves):
    talk = Talk()
    for _ in range(5):
        talk.say(*moves, text="same", negative=1.0, abusive=True)
    assert (talk.dialog.owner, talk.dialog.counters) == ("agent", Counters(abuse=5))


def test_progress_resets_the_consecutive_counts():
    talk = Talk()
    for values in [{}, {}, {"origin": "BOS"}, {}]:
        talk.say("book_flight", **values)
    assert talk.dialog.counters.repeat == 1
    assert talk.say("request_human")[0] == "ask_again"
    assert talk.say("request_human")[0] == "ask_once_more"
    talk.say(destination="CHI")
    assert talk.dialog.counters == Counters()


def test_browsing_and_asking_to_hear_again_are_no_repeats():
    talk = Talk().offered_flight()
    for act in [Act.LATER] * 2 + [Act.REPEAT] * 4:
        talk.say(act)
    assert talk.dialog.counters.repeat == 0


def test_insisting_on_a_sold_out_day_is_no_progress():
    talk = Talk()
    for _ in range(2):
        talk.say("book_flight", **TRIP)
        talk.refuse(Refusal.SOLD_OUT)
    assert talk.say("book_flight", **TRIP) == ["calling"]


def test_a_staffed_desk_can_hand_over_at_the_first_request():
    assert Talk(human_requests=1).say("request_human") == ["calling"]


def test_waiting_is_told_truthfully_and_can_be_cancelled():
    talk = waiting()
    assert talk.say(text="hello?") == ["waiting"]
    assert talk.say(Act.CANCEL) == ["cancelled", "back_to_book", ASK_ORIGIN]
    assert (talk.dialog.slots, talk.dialog.handover_reasons) == ({"destination": "CHI"}, ())


def test_after_two_minutes_it_goes_on_alone():
    talk = waiting()
    talk.wait(119)
    assert talk.send(Tick()) == []
    talk.wait(1)
    assert talk.policy.deadline(talk.dialog) == talk.monotonic
    assert talk.send(Tick()) == ["nobody_free", "back_to_book", ASK_ORIGIN]


def test_under_an_operator_the_agent_is_silent_and_starts_nothing():
    talk = Talk().offered_flight().hear()
    talk.send(Claimed())
    talk.wait(600)
    look = said("move_robot_neck", direction="up")
    for event in (said(Act.CONFIRM), look, said(Act.GOODBYE), Tick(), StepFailed()):
        assert talk.send(event) == []
    assert talk.send(Released()) == ["back", "back_to_book", "Search"]


def test_a_dropped_operator_means_waiting_and_a_release_starts_afresh():
    talk = waiting()
    talk.send(Claimed())
    assert (talk.send(Dropped()), talk.dialog.owner) == (["dropped"], "waiting")
    talk.send(Claimed())
    assert talk.send(Released(finished=True)) == ["back"]
    assert (talk.dialog.counters, talk.dialog.task) == (Counters(), None)
    assert talk.dialog.endings[-1].how is TaskStatus.OPERATOR


@pytest.mark.parametrize("by_operator", [False, True])
def test_a_booking_that_ends_under_an_operator_is_told_on_release(by_operator):
    talk = Talk() if by_operator else Talk().booking()
    done = operators_order(-1, ORDER) if by_operator else Done(talk.plan[0].id, RECEIPT)
    talk.send(Claimed())
    assert talk.send(done) == []
    assert talk.send(Released()) == ["back", "booked"]
    assert [ending.order_id for ending in talk.dialog.endings] == [ORDER.id]


def test_a_refund_can_be_made_to_wait_for_approval():
    talk = Talk(refunds_need_operator=True).offered_refund().hear()
    assert talk.say(Act.CONFIRM) == ["approval"]
    assert talk.send(Approved()) == []  # Nobody holds the robot yet.
    talk.send(Claimed())
    assert talk.send(Approved()) == ["Refund"]
    assert talk.send(Approved()) == []


@pytest.mark.parametrize("event", [said(Act.CANCEL), Tick()])
def test_a_refund_that_nobody_approves_is_dropped(event):
    talk = Talk(refunds_need_operator=True).offered_refund().hear()
    talk.say(Act.CONFIRM)
    talk.wait(120 if event == Tick() else 0)
    talk.send(event)
    talk.send(Claimed())
    assert (talk.send(Approved()), talk.dialog.task) == ([], None)

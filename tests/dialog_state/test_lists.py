"""Slots that are optional, that depend on others, or that take several values."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from dialog_state.policy import form, lists
from dialog_state.policy.filling import fill
from dialog_state.types.events import Silence
from dialog_state.types.intents import items_of
from dialog_state.types.offers import Rejected
from dialog_state.types.state import Task
from dialog_state.types.understanding import Act, Entity, Problem
from tests.dialog_state.tour import TOURS, Tour, read_back

PARTY = ["Ann Lee", "Bob Smith", "Cy Lee"]
CORRECTS = {"corrects": True}


def each(role, *values):
    return [Entity(role, value, value) for value in values]


def party(*names, people=None):
    talk = Tour()
    talk.tell("tour", *each("name", *names), city="Oslo", people=str(people or len(names)))
    return talk


def names(talk):
    return items_of(talk.dialog.slots, "name")


def test_names_are_asked_for_one_at_a_time_or_taken_several_at_once():
    talk = Tour()
    assert talk.tell("tour", city="Oslo", people="3") == "Who is first?"
    assert (talk.tell(name="Ann Lee"), talk.dialog.awaiting) == ("Who is second?", "name")
    assert "for Ann Lee, Bob Smith and Cy Lee, $30?" in talk.tell(*each("name", *PARTY[1:]))
    talk.tell(Act.CONFIRM, name="Bob Smith")
    assert items_of(talk.commits[0].offer.slots, "name") == PARTY


@pytest.mark.parametrize("people", [{}, {"people": "1"}])
@pytest.mark.parametrize(
    ("answer", "then"),
    [
        ({"acts": {Act.CONFIRM}}, "for Ann Lee and Bob Smith, $30?"),
        ({"entities": each("people", "2")}, "for Ann Lee and Bob Smith, $30?"),
        ({"entities": each("people", "1")}, "with nothing else. Who?"),
        ({"acts": {Act.DENY}}, "take them again. How many?"),
    ],
)
def test_a_second_name_that_is_merely_heard_is_asked_about(people, answer, then):
    talk = Tour()
    talk.tell("tour", city="Oslo", **people)
    reply = talk.tell(*each("name", *PARTY[:2]), text="Ann Lee, said Bob Smith")
    assert reply.endswith("I heard Ann Lee and Bob Smith. Is that 2 people?")
    flags = {key: (frozenset if key == "acts" else tuple)(value) for key, value in answer.items()}
    assert talk.tell(flags=flags).endswith(then)
    assert not talk.commits


def test_of_two_names_for_one_place_a_correction_keeps_the_last():
    talk = Tour()
    talk.tell("tour", *each("name", "Jen Ruiz", "Jennifer Ruiz"), city="Oslo", flags=CORRECTS)
    assert names(talk) == ["Jennifer Ruiz"]


def test_a_count_that_stays_the_same_is_not_announced():
    assert "in all" not in party(*PARTY).tell(people=Problem.ANY)


def test_a_plain_list_of_more_names_than_the_count_makes_it_grow():
    talk = party("Ann Lee", people=2)
    reply = talk.tell(*each("name", *PARTY[1:]), text="Bob Smith, and Cy Lee")
    assert reply.startswith("All right. That makes 3 in all.")
    assert (talk.dialog.slots["people"], names(talk)) == ("3", PARTY)
    assert talk.tell(name_4="Di Wu").startswith("All right. That makes 4 in all.")


def test_a_larger_count_keeps_the_names_and_a_smaller_one_asks_who_stays():
    talk = party("Ann Lee")
    assert talk.tell(people="3", name="Bob Smith", flags=CORRECTS).endswith("Who is third?")
    talk.tell(name="Cy Lee")
    assert talk.tell(people="2").endswith("take them again. Who is first?")
    assert names(talk) == []
    talk = party(*PARTY)
    talk.tell(people="1", name="Cy Lee")
    assert names(talk) == ["Cy Lee"]


def test_the_same_name_twice_is_queried_but_twins_are_not():
    talk = party("Ann Lee", people=2)
    assert talk.tell(name="Ann Lee").startswith("I already have that name.")
    talk.tell(name="Ann Lee")
    assert names(talk) == ["Ann Lee", "Ann Lee"]
    talk.tell(children="2", age="6")
    talk.tell(age="6")
    assert items_of(talk.dialog.slots, "age") == ["6", "6"]


def test_a_list_that_is_said_again_in_full_repeats_nobody():
    talk = party("Ann Lee", people=3)
    talk.tell(*each("name", *PARTY))
    assert names(talk) == PARTY


@pytest.mark.parametrize(
    ("role", "value", "index"),
    [
        ("name_1", "Zed Quist", 0),
        ("name_3", "Zed Quist", 2),
        ("name", "Bob Smythe", 1),
        ("name", "Anne Lee", 0),
    ],
)
def test_a_correction_reaches_its_item(role, value, index):
    talk = party(*PARTY)
    talk.tell(Act.DENY, **{role: value})
    assert names(talk) == [*PARTY[:index], value, *PARTY[index + 1 :]]


def test_a_correction_that_fits_no_item_is_not_guessed_at():
    talk = party(*PARTY)
    assert talk.tell(name="Di Lee", flags=CORRECTS).startswith("I'm not sure which one")
    talk = party("Ann Lee", people=2)
    assert talk.tell(name="Di Wu", flags=CORRECTS).endswith("It's now Di Wu. Who is second?")


def test_a_withdrawn_item_is_asked_for_and_the_rest_stay():
    talk = party(*PARTY)
    assert talk.tell(name_2=Problem.WITHDRAWN).endswith("Who is second?")
    talk.tell(name="Di Wu")
    assert names(talk) == ["Ann Lee", "Di Wu", "Cy Lee"]


def test_every_item_lapses():
    talk = party("Ann Lee", "Bob Smith", people=3)
    talk.tell(*each("age", "4", "7"))
    talk.send(Silence())
    assert talk.dialog.slots == {"city": "Oslo", "people": "3", "children": "2"}
    assert "Bob" not in repr(talk.dialog)


def test_a_slot_is_asked_for_while_its_condition_holds_and_emptied_when_it_does_not():
    talk = read_back()
    assert talk.tell(trip="overnight") == "Back when?"
    talk.tell(back="2027-03-20")
    talk.tell(trip="day")
    assert (talk.dialog.awaiting, "back" in talk.dialog.slots) == ("confirmation", False)
    talk.tell(back="2027-03-21")
    assert talk.dialog.slots["trip"] == "overnight"
    assert talk.tell(children="1") == "How old?"
    talk.tell(age="5")
    talk.tell(children=Problem.ANY)
    assert talk.dialog.slots.keys().isdisjoint({"children", "age"})


def test_any_value_empties_an_optional_slot_but_no_required_one():
    talk = read_back(guide="bo")
    assert "guide" not in talk.tell(guide=Problem.ANY)
    assert talk.tell(city=Problem.ANY).startswith("I can't leave that open.")
    assert talk.dialog.slots == {"city": "Oslo", "name": "Ann Lee"}


def test_each_optional_slot_with_a_problem_is_asked_about():
    talk = read_back(back=Problem.UNCLEAR_DATE, children=Problem.MALFORMED)
    assert talk.dialog.awaiting == "children"
    assert talk.tell(Act.DENY) == "All right, I've left that out. Back when?"
    talk.tell(back="2027-03-20")
    assert talk.dialog.awaiting == "confirmation"


def test_a_command_with_a_bad_optional_value_asks_before_it_runs():
    talk = Tour()
    assert talk.tell("lamp", until=Problem.IMPOSSIBLE_DATE) == "There is no such date. What until?"
    assert talk.tell(until="2027-03-20") == "<CallSkill>"


def test_a_service_may_ask_for_an_empty_optional_slot():
    talk = Tour()
    assert talk.tell("tour", city="Petra") == "That tour needs a guide. Which guide?"
    assert talk.tell(Act.DENY) == "Which guide?"
    assert talk.tell(city="Oslo", people="2").endswith("Who is first?")
    talk.rejected = Rejected("no_phone", "phone_2")
    assert talk.tell(*each("name", *PARTY[:2])) == "Ann Lee's phone?"


TOUR = TOURS["tour"]
VALUES = {
    "trip": ["day", "overnight"],
    "back": ["2027-03-20"],
    "people": ["1", "2", "3"],
    "children": ["0", "1", "2"],
    "age": ["4", "7"],
    **dict.fromkeys(["name", "name_1", "name_3"], (*PARTY, "Anne Lee")),
}
ENTITIES = [e for role, values in VALUES.items() for e in each(role, *values) * 2] + [
    Entity(role, "?", None, problem)
    for role in VALUES
    for problem in (Problem.ANY, Problem.WITHDRAWN, Problem.MALFORMED)
]


@given(st.lists(st.tuples(st.lists(st.sampled_from(ENTITIES), max_size=4), st.booleans())))
def test_a_full_form_has_one_value_for_each_place_and_none_that_is_ruled_out(utterances):
    task = Task("tour", {"city": "Oslo"})
    for entities, corrects in utterances:
        task = fill(task, TOUR, entities, corrects=corrects).task
        if form.missing(task, TOUR):
            continue
        slots = task.slots
        assert len(items_of(slots, "name")) == int(slots.get("people", 1))
        assert len(items_of(slots, "age")) == int(slots.get("children", 0))
        assert ("back" in slots) == (slots.get("trip") == "overnight")
        assert sum(len(lists.held(slots, slot)) for slot in TOUR.slots) == len(slots)

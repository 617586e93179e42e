"""Questions, quotes, results, and words that were not understood."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from dialog_state.types.events import Claimed, Offered, Released, Restarted, Silence
from dialog_state.types.topics import Topic
from dialog_state.types.understanding import Act, Problem
from tests.dialog_state.talk import NOW, Talk, offers_of, said
from tests.dialog_state.tour import Tour, read_back

SWAN = "The Swan in Oslo for Ann Lee, $30?"
BACK = {"refers_back": True}


def quoted():
    talk = Tour()
    talk.tell("tour", city="Oslo", questions=("start",))
    return talk


def booked():
    talk = read_back()
    talk.tell(Act.CONFIRM)
    return talk


def test_every_question_is_answered_and_the_next_yes_commits():
    talk = read_back()
    assert talk.ask("start", "price") == "It starts at 9. It costs $30. Shall I go ahead?"
    assert talk.ask("weather") == "I don't know that. Shall I go ahead?"
    assert talk.ask("number", "lunch").startswith("Lunch is included. I don't know about the rest.")
    assert talk.tell(Act.CONFIRM) == "Booked as 135790."
    assert len(talk.look_ups) == 1


@pytest.mark.parametrize("rider", [{"questions": ("price",)}, {"unexplained": ("with my dog",)}])
def test_a_yes_with_more_in_it_commits_nothing(rider):
    talk = read_back()
    assert talk.tell(Act.CONFIRM, **rider).endswith("Shall I go ahead?")
    assert not talk.commits


def test_a_few_words_stand_only_for_a_read_back_that_was_heard_and_still_holds():
    talk = Tour()
    talk.is_heard = False
    talk.tell("tour", city="Oslo", name="Ann Lee")
    assert talk.ask("price") == f"It costs $30. {SWAN}"
    assert read_back().tell(Act.CHEAPER, questions=("start",)).startswith("It starts at 11. The Du")
    assert read_back().tell(city="Rome", questions=("price",)).endswith("Rome for Ann Lee, $30?")


def test_an_early_question_is_answered_with_a_quote_that_needs_no_name():
    talk = Tour()
    assert talk.tell("outing", questions=("start",)) == "Book or drop?"
    assert talk.tell("tour", questions=("lunch",)) == "Lunch is included. Which city?"
    quote, need = talk.tell(city="Oslo").split(" That is only a quote. ")
    assert (quote, need) == ("The Swan is $30. It starts at 9.", "To go ahead, I need the name.")
    assert talk.look_ups == [{"city": "Oslo"}]


def test_a_quote_is_browsed_and_questioned_with_no_nagging_and_the_choice_is_kept():
    talk = quoted()
    assert talk.tell(Act.ANOTHER) == "The Gull is $50."
    assert talk.ask("start") == "It starts at 14."
    assert talk.tell(Topic.THANKS) == "<Chat>"
    assert talk.tell(flags={"hedged": True}) == "If you'd like to go ahead, just say so."
    assert talk.tell(Act.CONFIRM) == "Who?"
    assert talk.tell(name="Ann Lee") == "The Gull in Oslo for Ann Lee, $50?"
    assert not talk.commits


def test_an_unclear_wish_is_asked_about_during_a_quote_too():
    talk = quoted()
    assert talk.tell(children=Problem.MALFORMED).endswith("How many children?")
    assert talk.tell(Act.DENY).endswith("The Swan is $30.")


def test_another_offer_is_one_not_yet_heard():
    talk = quoted()
    assert talk.tell(Act.CHEAPER) == "The Duck is $20."
    assert talk.tell(Act.ANOTHER) == "The Gull is $50."
    assert talk.tell(Act.ANOTHER) == "There are no others."


def test_a_quoted_offer_that_has_gone_is_not_replaced_in_silence():
    talk = quoted()
    del talk.boats["Swan"]
    assert talk.tell(name="Ann Lee").startswith("The one I told you about is no longer available.")


def test_a_new_wish_gets_the_best_offer_and_a_new_place_keeps_the_chosen_one():
    talk = read_back()
    talk.tell(Act.LATER)
    assert talk.tell(city="Rome").startswith("The Duck")
    assert "The Swan" in talk.tell(guide="bo")


def test_a_choice_outlasts_a_new_value_that_is_declared_to_keep_it():
    talk = Talk().offered_flight()
    talk.say(Act.LATER)
    talk.say(cabin="business")
    talk.answer(Offered, offers_of()[::-1])
    assert talk.dialog.task.offer.sort_keys["time"] == 12 * 60


def test_a_question_between_two_names_goes_on_to_the_second():
    talk = read_back(people="2")
    assert talk.ask("start") == "The Swan is $30. It starts at 9. Who is second?"


def test_a_result_can_be_asked_about():
    talk = booked()
    talk.tell(Topic.THANKS)
    assert talk.policy.context(talk.dialog, "en", NOW).finished == "tour"
    assert talk.ask("number", "start") == "It is 135790. It starts at 9."
    assert talk.tell("find_tour", questions=("price",)) == "It costs $30."
    assert talk.dialog.task is None


def test_a_task_that_only_reads_tells_its_offer_and_ends():
    talk = Tour()
    assert talk.tell("find_tour", number="135790", name="Ann Lee") == "You are on the Swan."
    assert (talk.dialog.task, talk.ask("start")) == (None, "It starts at 9.")
    talk.tell(Act.CONFIRM)
    assert not talk.commits
    assert talk.tell("drop_tour", flags=BACK) == "Drop 135790 for Ann Lee?"


def test_identifiers_are_reused_only_when_the_user_says_so():
    talk = booked()
    assert talk.tell("drop_tour") == "Which number? If it's the one we just dealt with, say yes."
    assert talk.tell(Act.CONFIRM) == "Drop 135790 for Ann Lee?"
    assert booked().tell("drop_tour", name="Bo Wu", flags=BACK) == "Which number?"
    assert booked().tell("drop_tour", number="246802", flags=BACK) == "Which name?"


@pytest.mark.parametrize(
    "events",
    [
        [Silence()],
        [Restarted()],
        [Claimed(), Released()],
        [said("tour"), said(Act.CANCEL)],
        [said(Topic.GREETING)],
        [said(Topic.LIVE)],
        [said("staff"), said(Act.DENY)],
    ],
)
def test_a_result_lapses(events):
    talk = booked()
    assert talk.policy.silence_limit(talk.dialog) == 30
    for event in events:
        talk.send(event)
    assert talk.ask("number") == "I don't know that."
    assert talk.tell("drop_tour", flags=BACK) == "Which number?"


def test_a_question_with_unknown_words_is_not_answered_from_the_result_unasked():
    talk = booked()
    reply = talk.tell(questions=("start",), unexplained=("to Paris",), flags=BACK)
    assert reply.endswith("Which number? If it's the one we just dealt with, say yes.")
    assert talk.tell(Act.CONFIRM).endswith("It starts at 9.")


def test_an_inferred_cancel_with_a_new_value_is_a_correction():
    reply = read_back().tell(Act.CANCEL, city="Rome", flags={"vague_stop": True, "corrects": True})
    assert reply == "The Swan in Rome for Ann Lee, $30?"


def test_words_that_were_not_understood_are_said_before_going_on():
    left_out = "Sorry. I didn't understand “with my dog”, so I've left that out."
    talk = Tour()
    assert talk.tell("tour", unexplained=("with my dog",)) == f"{left_out} Which city?"
    assert talk.tell(unexplained=("flurb",)) == "Sorry. I didn't understand “flurb”. Which city?"
    assert Tour().tell("lamp", unexplained=("with my dog",)) == f"{left_out} <CallSkill>"
    assert Tour().tell(unexplained=("nice day",)) == "<Chat>"


@pytest.mark.parametrize("rider", [{"abusive": True}, {"unexplained": ("card 4242 4242 4242",)}])
def test_insults_and_long_numbers_are_not_said_back(rider):
    reply = Tour().tell("tour", **{"unexplained": ("you idiot",), **rider})
    assert reply.startswith("Sorry. I didn't understand part of that")


YES = said(Act.CONFIRM)
MOVES = st.one_of(
    st.sampled_from([YES, said("tour", city="Oslo", name="Ann Lee"), said(name="Bob Smith")]),
    st.sampled_from([YES, said(questions=("price",)), "unheard", Silence(), Restarted()]),
    st.builds(
        lambda moves, values: said(*moves, **values),
        st.lists(st.sampled_from([*Act, "tour", "find_tour", "staff", "outing"]), max_size=2),
        st.fixed_dictionaries(
            {},
            optional={
                "city": st.sampled_from(["Oslo", "Petra"]),
                "people": st.sampled_from(["1", "2", Problem.MALFORMED]),
                "questions": st.just(("start",)),
                "unexplained": st.just(("with my dog",)),
            },
        ),
    ),
)


@given(st.lists(MOVES, max_size=25))
def test_only_a_bare_yes_commits_and_only_the_whole_offer_that_was_last_heard(moves):
    talk, heard, is_asked = read_back(), SWAN, True
    for move in moves:
        talk.is_heard, made = move != "unheard", len(talk.commits)
        move = move if talk.is_heard else said(city="Rome")
        reply = talk.run(move)
        for commit in talk.commits[made:]:
            offer, slots = commit.offer, commit.offer.slots
            assert is_asked and move.acts == YES.acts and not (move.questions or move.unexplained)
            assert commit.intent == "tour" and not offer.is_quote
            assert f"{offer.facts['boat']} in {slots['city']} for {slots['name']}" in heard
            assert ("name_2" in slots) == (slots.get("people") == "2")
        is_whole = reply.endswith("0?")
        is_brief = reply.endswith(("Shall I go ahead?", "or tell me what to change."))
        assert is_asked or not is_brief
        is_asked = talk.is_heard and (is_whole or is_brief)
        heard = reply if is_whole else heard
        assert not (is_asked and talk.dialog.person_offered)

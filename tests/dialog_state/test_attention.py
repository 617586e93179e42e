"""Who is listened to, and who is there."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from common.pose import Direction
from dialog_state.turn_taking.attention import Admit, Presence, admits

FRONT, LEFT = Direction.FRONT, Direction.LEFT
MODES = ("always", "name", "sight", "button")


def after(*looks):
    """Each look is `(time, facing, person)`."""
    presence = Presence()
    for now, facing, person in looks:
        presence = presence.after_look(facing, person, now)
    return presence


def admitted(mode, presence=None, now=0, asleep=False, invited=False, engaged=False):
    presence = presence or Presence()
    return admits(mode, presence, now, asleep=asleep, invited=invited, engaged=engaged)


@given(st.sampled_from(MODES), st.booleans(), st.booleans())
def test_asleep_only_the_name_gets_through(mode, invited, engaged):
    company = after((0, FRONT, True))
    assert admitted(mode, company, asleep=True, invited=invited, engaged=engaged) is Admit.NAMED


@pytest.mark.parametrize("mode", MODES)
def test_the_button_or_an_operator_opens_every_mode(mode):
    assert admitted(mode, invited=True) is Admit.ALL


def test_push_to_talk_has_no_follow_up_window():
    assert admitted("button", engaged=True) is Admit.NONE


def test_sight_follows_the_view_and_falls_back_on_the_name():
    assert admitted("sight", after((0, FRONT, True)), now=1) is Admit.ALL
    assert admitted("sight", after((0, FRONT, False)), now=1) is Admit.NONE
    assert admitted("sight", after((0, FRONT, True)), now=30) is Admit.NAMED


def test_a_missed_detection_is_not_leaving_but_an_empty_view_is():
    presence = after((0, FRONT, True), (1, FRONT, False))
    assert presence.someone(2) and not presence.someone(8)


def test_turning_the_head_away_is_not_the_person_leaving():
    presence = after((0, FRONT, True), (2, LEFT, False), (60, LEFT, False))
    assert presence.someone(60) and not presence.someone(600)


def test_only_a_newcomer_walks_up():
    assert after((0, FRONT, False)).walks_up(FRONT, 1, away_for=60)
    assert not Presence().walks_up(FRONT, 1, away_for=60)  # They were there before the robot.
    assert not after((0, FRONT, False)).walks_up(LEFT, 1, away_for=60)  # The head found them.
    stepped_out = after((0, FRONT, True), (1, FRONT, False), (30, FRONT, False))
    assert not stepped_out.walks_up(FRONT, 31, away_for=60)
    assert stepped_out.after_look(FRONT, False, 70).walks_up(FRONT, 71, away_for=60)

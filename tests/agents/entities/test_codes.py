import pytest
from hypothesis import given
from hypothesis import strategies as st

from agents.nlu.entities.codes import find_order_ids
from dialog_state.types.intents import Slot, SlotKind
from dialog_state.types.understanding import Entity, Problem
from tests.agents.entities.finding import found
from tests.agents.entities.forms import REFUND, entities, heard


@pytest.mark.parametrize(
    ("text", "code"),
    [
        ("k 7 m 2 q x", "K7M2QX"),
        ("kay seven em two queue ex", "K7M2QX"),
        ("kilo seven mike two quebec x-ray", "K7M2QX"),
        ("k as in kilo 7m 2qx", "K7M2QX"),
        ("double five one two three four", "551234"),
        ("oh one two three four five", "012345"),
        ("one thirty-five two forty-six", "135246"),
        ("one three five to four six", "135246"),
        ("135,246", "135246"),
        ("135-246.", "135246"),
        ("１３５２４６", "135246"),
        ("幺三五 二四六", "135246"),
        ("三个八一二三", "888123"),
        ("135246, no, 135247", "135247"),
        ("1352467", Problem.MALFORMED),
        ("one moment", None),
        ("等一下", None),
        ("I paid 123456 dollars", None),
        ("flight CA1501", None),
    ],
)
def test_an_order_number_is_understood_however_it_is_spelled(text, code):
    assert heard(text, REFUND, "order_id").get("order_id") == code


def test_half_an_order_number_is_partial_only_where_one_is_expected():
    partial = (Entity("order_id", "K7M", None, Problem.PARTIAL),)
    assert entities("kay seven em", REFUND, "order_id") == partial
    assert entities("my order number is k 7 m", REFUND) == partial
    assert entities("k 7 m", REFUND) == ()


def test_the_words_after_an_order_number_stay_out_of_it():
    found = heard("refund 135246 Mike Smith, 12 March", REFUND)
    assert found == {"order_id": "135246", "name": "Mike Smith", "date": "2027-03-12"}


ENGLISH = ["zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine"]


@given(
    st.lists(st.integers(0, 9), min_size=6, max_size=6),
    st.sampled_from(["0123456789", "零幺二三四五六七八九", ENGLISH]),
    st.sampled_from([" ", ", ", ". ", "-"]),
)
def test_any_six_digits_survive_dictation(digits, words, pause):
    text = pause.join(words[digit] for digit in digits)
    assert heard(text, REFUND, "order_id") == {"order_id": "".join(map(str, digits))}


@pytest.mark.parametrize(
    ("kind", "text", "expected"),
    [
        ("phone", "+1 617 555 0123", "+16175550123"),
        ("phone", "six one seven five five five oh one two three", "6175550123"),
        ("phone", "幺三八 零零幺三 八零零零", "13800138000"),
        ("phone", "138 0013", Problem.PARTIAL),
        ("email", "it's Anna.Lee@example.com.", "anna.lee@example.com"),
        ("email", "anna dot lee nine at example dot com", "anna.lee9@example.com"),
        ("email", "anna 艾特 example 点 cn", "anna@example.cn"),
        ("email", "anna at example", Problem.PARTIAL),
        ("email", "look at me", None),
        ("number", "twenty one", "21"),
        ("number", "两个", "2"),
        ("text", "By the window, please", "By the window"),
    ],
)
def test_contact_details_and_plain_answers(kind, text, expected):
    assert heard(text, (Slot("it", SlotKind(kind)),), "it").get("it") == expected


@given(st.from_regex(r"[a-z0-9]{1,8}(\.[a-z]{1,8})?@[a-z]{1,8}\.(com|co\.uk)", fullmatch=True))
def test_a_typed_address_is_kept_whole(address):
    assert heard(f"write to {address}.", (Slot("email", SlotKind.EMAIL),)) == {"email": address}


@pytest.mark.parametrize("text", ["4:15 902", "415 9:02", "4:15 9:02", "41 59:02"])
def test_digits_that_were_written_as_a_time_are_part_of_an_order_number(text):
    assert found(find_order_ids, text, REFUND, "order_id") == ["415902"]


def test_a_time_beside_an_order_number_is_left_out():
    assert found(find_order_ids, "I was on the 7:20, 135792", REFUND) == ["135792"]
    assert found(find_order_ids, "the 7:20-9:30 flight", REFUND) == []

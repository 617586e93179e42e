"""Money, times of day and choices."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from agents.nlu.entities.choices import find_choices
from agents.nlu.entities.dates import find_dates
from agents.nlu.entities.money import find_money
from agents.nlu.entities.time_ranges import find_time_ranges
from dialog_state.types.intents import Slot, SlotKind
from dialog_state.types.understanding import Problem
from tests.agents.entities.finding import found, utterance_of


def choice(name, **synonyms):
    words = {value: tuple(each.split(",")) for value, each in synonyms.items()}
    return Slot(name, SlotKind.CHOICE, choices=tuple(words), synonyms=words)


SLOTS = (
    Slot("budget", SlotKind.MONEY),
    Slot("time", SlotKind.TIME_RANGE),
    Slot("date", SlotKind.DATE),
    choice(
        "cabin",
        economy="coach,经济舱",
        premium_economy="超级经济舱",
        business="business class",
        first="first class,头等舱",
    ),
    choice("trip", one_way="单程"),
    choice("airline", AS="Alaska Airlines", WN="Southwest"),
    choice("refundable", yes="refundable"),
    Slot("room", SlotKind.CHOICE, choices=("double", "suite")),
)


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("under 200 dollars", ["200 USD"]),
        ("$1,200", ["1200 USD"]),
        ("three hundred bucks tops", ["300 USD"]),
        ("no more than two fifty", ["250"]),
        ("my budget is 1.5k", ["1500"]),
        ("between 200 and 300 euros", ["300 EUR"]),
        ("I don't want to pay more than 300", ["300"]),
        ("价格在500到800之间", ["800"]),
        ("£99.50", ["99.50 GBP"]),
        ("一千五以内", ["1500"]),
        ("800块", ["800"]),
        ("不超过两千元", ["2000 CNY"]),
        ("3万円まで", ["30000 JPY"]),
        ("kids under 12", []),
        ("under 90 minutes", []),
        ("flight 432", []),
        ("我们一块去", []),
    ],
)
def test_money(text, expected):
    assert found(find_money, text, SLOTS) == expected


@given(st.integers(1, 10**7))
def test_any_amount_reads_back(amount):
    for text in (f"${amount:,}", f"at most {amount} dollars", f"{amount}美元以内"):
        assert found(find_money, text, SLOTS) == [f"{amount} USD"]
    assert found(find_money, str(amount), SLOTS, "budget") == [str(amount)]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("a morning flight", "05:00-12:00"),
        ("a night flight", "18:00-23:59"),
        ("it is for Dawn Smith", None),
        ("late afternoon", "15:00-18:00"),
        ("afternoon or evening", "12:00-23:59"),
        ("the red-eye", "21:00-23:59"),
        ("after 3", "15:00-23:59"),
        ("before 10 am", "00:00-10:00"),
        ("not before 9:30", "09:30-23:59"),
        ("by noon", "00:00-12:00"),
        ("before midnight", "00:00-23:59"),
        ("around six in the evening", "18:00-18:00"),
        ("in the evening, after 8", "20:00-23:59"),
        ("at quarter to five", "16:45-16:45"),
        ("the 7.15pm", "19:15-19:15"),
        ("between 2 and 4", "14:00-16:00"),
        ("between 7 and 9 pm", "19:00-21:00"),
        ("from 11 to 2", "11:00-14:00"),
        ("no earlier than 10 and no later than 2", "10:00-14:00"),
        ("10 a.m. or later", "10:00-23:59"),
        ("9ish", "09:00-09:00"),
        ("中午之前", "00:00-12:00"),
        ("9-11am", "09:00-11:00"),
        ("下午", "12:00-18:00"),
        ("晚上八点以后", "20:00-23:59"),
        ("上午十点前", "00:00-10:00"),
        ("下午两点到四点", "14:00-16:00"),
        ("下午一点", "13:00-13:00"),
        ("午後3時以降", "15:00-23:59"),
        ("at 25:00", Problem.MALFORMED),
        ("good morning", None),
        ("after 3 days", None),
        ("around 200", None),
        ("two to four people", None),
        ("便宜一点的", None),
        ("晚上好", None),
    ],
)
def test_time_ranges(text, expected):
    assert found(find_time_ranges, text, SLOTS) == ([expected] if expected else [])


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("tonight", "18:00-23:59"),
        ("tonight after 8", "20:00-23:59"),
        ("明早七点", "07:00-07:00"),
        ("at 7 on Friday evening", "19:00-19:00"),
    ],
)
def test_a_word_may_be_both_a_day_and_a_time(text, expected):
    utterance = utterance_of(text, SLOTS)
    utterance.claim(days := find_dates(utterance))
    assert (len(days), [each.value for each in find_time_ranges(utterance)]) == (1, [expected])


@given(st.times())
def test_any_time_bounds_a_range(time):
    assert found(find_time_ranges, f"after {time:%I:%M %p}", SLOTS) == [f"{time:%H:%M}-23:59"]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("premium economy", ["premium_economy"]),
        ("超级经济舱", ["premium_economy"]),
        ("a oneway in coach", ["one_way", "economy"]),
        ("one-way, first-class", ["one_way", "first"]),
        ("I'll fly first", ["first"]),
        ("buisness please", ["business"]),
        ("on South West", ["WN"]),
        ("two suites", ["suite"]),
        ("a refundable fare to AS", ["yes"]),
        ("the first of March", []),
        ("the first flight", []),
        ("first, I need a ticket", []),
        ("it's a business trip", []),
        ("yes, as soon as you can", []),
        ("non-refundable is fine", []),
        ("economic reasons", []),
    ],
)
def test_choices(text, expected):
    assert found(find_choices, text, SLOTS) == expected

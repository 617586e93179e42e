"""Slots as a deployer declares them: places by name, cues, past dates and corrections."""

from datetime import date, timedelta

import pytest
from hypothesis import given
from hypothesis import strategies as st

from common.language import language_of
from dialog_state.types.intents import Slot, SlotKind
from dialog_state.types.understanding import CONFIRMATION, Context
from tests.agents.entities.forms import NOW, extract

HOTEL = {
    "city": (SlotKind.PLACE, "Which city?", "哪个城市？", "Napa"),
    "check_in": (SlotKind.DATE, "When do you check in?", "哪天入住？", "2027-04-20"),
    "check_out": (SlotKind.DATE, "When do you check out?", "哪天退房？", "2027-04-23"),
    "guest": (SlotKind.NAME, "Who is it for?", "入住人叫什么名字？", "Ann Lee"),
}
CLAIM = {
    "flight_number": (SlotKind.TEXT, "Which flight?", "请告诉我flight number。", "UA 123"),
    "description": (
        SlotKind.TEXT,
        "What does the bag look like?",
        "行李是什么样的？",
        "a black case",
    ),
    "nights": (SlotKind.NUMBER, "How many nights?", "住几晚？", "2"),
    "guests": (SlotKind.NUMBER, "How many people?", "几个人？", "1"),
    "name": (SlotKind.NAME, "What is your name?", "您叫什么名字？", "Ann Lee"),
}


def values(text, form, awaiting=None):
    """The slots before the awaited one are filled. With none awaited, no task is open."""
    slots = tuple(Slot(n, kind, {"en": en, "zh": zh}) for n, (kind, en, zh, _) in form.items())
    context = Context(NOW, language_of(text))
    if awaiting:
        filled = {name: form[name][-1] for name in [*form][: [*form, CONFIRMATION].index(awaiting)]}
        context = Context(NOW, context.lang, "task", slots, filled, awaiting)
    found = extract(text, slots, context)
    return " ".join(f"{e.role}={(e.value or e.problem).removeprefix('2027-')}" for e in found)


@pytest.mark.parametrize(
    ("awaiting", "text", "expected"),
    [
        (None, "a hotel in cambridge", "city=Cambridge"),
        (None, "I need a Kyoto hotel", "city=Kyoto"),
        (None, "I'm from Boston and need a room in Yountville", "city=Yountville"),
        (None, "a room for Bo Chen in Portland, Maine", "guest=Bo Chen city=Portland, Maine"),
        (None, "book a room in advance, with a nice view", ""),
        (None, "帮我订乌镇的酒店", "city=乌镇"),
        (None, "我要订便宜的酒店", ""),
        ("city", "it's little snoring", "city=Little Snoring"),
        ("city", "Glen Ellen", "city=Glen Ellen"),
        ("city", "Nice", "city=Nice"),
        ("city", "就去西塘吧", "city=西塘"),
        ("city", "Kyoto or Osaka", "city=unknown_place"),
        *[("city", text, "") for text in ["I don't know", "I'm hungry", "anywhere", "太贵了"]],
        ("city", "what's the weather in Paris?", ""),
        (CONFIRMATION, "不对，是杭州", "city=杭州"),
        (CONFIRMATION, "no, not Napa, Sonoma", "city=Sonoma"),
        (CONFIRMATION, "不是北京，是婺源", "city=婺源"),
        (CONFIRMATION, "no, Sedona", "city=Sedona"),
        (CONFIRMATION, "actually Yountville, please", "city=Yountville"),
        *[(CONFIRMATION, text, "") for text in ["no, Thanks", "no, cheeper"]],
        (CONFIRMATION, "no, Leeh", "guest=Ann Leeh"),
        (CONFIRMATION, "wrong city", "city=withdrawn"),
    ],
)
def test_a_place_with_no_lexicon_is_its_name(awaiting, text, expected):
    assert values(text, HOTEL, awaiting) == expected


@pytest.mark.parametrize(
    ("awaiting", "text", "expected"),
    [
        ("check_in", "from March 20 to March 24", "check_in=03-20 check_out=03-24"),
        (
            "check_in",
            "I leave on the 24th and arrive on the 20th",
            "check_out=03-24 check_in=03-20",
        ),
        ("check_in", "20 to 24 April", "check_in=04-20 check_out=04-24"),
        ("check_in", "next Friday to Sunday", "check_in=03-19 check_out=03-21"),
        ("check_in", "March 20 for three nights", "check_in=03-20 check_out=03-23"),
        ("check_in", "4月20号入住24号退房", "check_in=04-20 check_out=04-24"),
        ("check_in", "Monday or Tuesday", "check_in=unclear_date"),
        ("check_out", "the 24th", "check_out=04-24"),
        ("check_out", "the next day", "check_out=04-21"),
        ("check_out", "actually I arrive on the 21st", "check_in=04-21"),
        (CONFIRMATION, "no, I leave on April 24", "check_out=04-24"),
        (CONFIRMATION, "I'm staying until the 25th", "check_out=04-25"),
        (CONFIRMATION, "change April 20 to April 19", "check_in=04-19"),
        (CONFIRMATION, "the 24th, not April 23", "check_out=04-24"),
        (CONFIRMATION, "can I leave a day later", "check_out=04-24"),
        (CONFIRMATION, "no, make it 5 nights", "check_out=04-25"),
        (CONFIRMATION, "多住一晚", "check_out=04-24"),
        (CONFIRMATION, "不对，我24号走", "check_out=04-24"),
        (CONFIRMATION, "no, April 24", "check_in=unclear_date check_out=unclear_date"),
        ("guest", "eve ng", "guest=Eve Ng"),
        (None, "a room for Eve Ng", "guest=Eve Ng"),
        ("guest", "入住人是张三", "guest=张三"),
    ],
)
def test_the_words_around_a_value_choose_its_slot(awaiting, text, expected):
    assert values(text, HOTEL, awaiting) == expected


def test_declared_cues_choose_between_slots_whose_names_say_nothing():
    slots = (
        Slot("a", SlotKind.DATE, cues=("sow", "播种")),
        Slot("b", SlotKind.DATE, cues=("reap",)),
    )
    for text in ("reaping on May 9, sowing on April 2", "5月9号 reap，4月2号播种"):
        found = {entity.role: entity.value for entity in extract(text, slots, Context(NOW))}
        assert found == {"a": "2027-04-02", "b": "2027-05-09"}


@given(st.dates(date(2027, 3, 11), date(2028, 1, 31)), st.integers(1, 20), st.booleans())
def test_both_ends_of_a_stay_are_found_in_either_order(start, nights, backwards):
    end = start + timedelta(nights)
    clauses = [f"arriving {start:%B} {start.day}", f"leaving {end:%B} {end.day}"]
    found = values(" and ".join(clauses[:: -1 if backwards else 1]), HOTEL, "check_in")
    assert sorted(found.split()) == [
        f"{name}={str(day).removeprefix('2027-')}"
        for name, day in [("check_in", start), ("check_out", end)]
    ]


@pytest.mark.parametrize(
    ("text", "days_ago"),
    [
        *[("yesterday", 1), ("last Monday", 2), ("Friday", 5), ("March 3", 7), ("the 25th", 13)],
        *[("December 28", 72), ("昨天", 1), ("三天前", 3), ("上周五", 5), ("tomorrow", -1)],
    ],
)
def test_a_slot_that_allows_the_past_takes_the_last_such_day(text, days_ago):
    (entity,) = extract(text, [Slot("day", SlotKind.DATE, allows_past=True)], Context(NOW))
    assert entity.value == str(NOW.date() - timedelta(days_ago))


@pytest.mark.parametrize(
    ("awaiting", "text", "expected"),
    [
        (None, "I lost a bag on flight UA 432", "flight_number=UA 432"),
        (None, "my flight was delayed and the bag is missing", ""),
        ("flight_number", "the flight was UA 432", "flight_number=UA 432"),
        ("flight_number", "I was on UA 432", "flight_number=UA 432"),
        ("flight_number", "UA 432, and I'm Bo Chen", "flight_number=UA 432 name=Bo Chen"),
        ("flight_number", "My name is Bo Chen", "name=Bo Chen"),
        ("description", "It's blue, no wheels.", "description=blue, no wheels"),
        ("description", "是一个黑色的箱子", "description=一个黑色的箱子"),
        ("nights", "两个人住三晚", "guests=2 nights=3"),
        (CONFIRMATION, "no, the flight was UA 432", "flight_number=UA 432"),
        (CONFIRMATION, "no, it was DL 88", "flight_number=DL 88"),
        (CONFIRMATION, "不对，航班是UA432", "flight_number=UA432"),
        (CONFIRMATION, "no, it's blue, not black", "description=a blue case"),
        (CONFIRMATION, "no, the bag is a red rucksack", "description=a red rucksack"),
        (CONFIRMATION, "the flight number is wrong", "flight_number=withdrawn"),
        (CONFIRMATION, "no, there are 4 of us", "guests=4"),
        (CONFIRMATION, "no, make it 3", "nights=malformed guests=malformed"),
        (CONFIRMATION, "no, it's too late", ""),
    ],
)
def test_text_and_numbers_are_answered_and_corrected(awaiting, text, expected):
    assert values(text, CLAIM, awaiting) == expected


TABLE = {
    "day": (SlotKind.DATE, "Which day?", "哪一天？", "2027-03-10"),
    "time": (SlotKind.TIME, "What time?", "几点？", "18:00"),
    "people": (SlotKind.NUMBER, "How many people?", "几位？", "2"),
}


@pytest.mark.parametrize(
    ("awaiting", "text", "expected"),
    [
        (None, "tonight at eight", "day=03-10 time=20:00"),
        (None, "tomorrow morning at 6", "day=03-11 time=06:00"),
        ("time", "at eight", "time=20:00"),
        ("time", "11:30", "time=11:30"),
        (CONFIRMATION, "不对，是七点", "time=19:00"),
        (CONFIRMATION, "no, 7 am", "time=07:00"),
        (None, "a table for 2 on March 14", "people=2 day=03-14"),
        (None, "a table for two adults and two kids", "people=malformed"),
        ("people", "两个大人一个小孩", "people=malformed"),
        ("people", "two people, no, three", "people=3"),
    ],
)
def test_hours_and_counts_are_read_in_context(awaiting, text, expected):
    assert values(text, TABLE, awaiting) == expected

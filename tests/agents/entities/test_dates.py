from datetime import UTC, date, datetime, timedelta

import cn2an
import pytest
from hypothesis import given
from hypothesis import strategies as st

from agents.nlu.entities.dates import find_dates, find_day_shifts
from agents.nlu.entities.datetimes import find_moment
from dialog_state.types.intents import Slot, SlotKind
from dialog_state.types.understanding import Problem
from tests.agents.entities.finding import NOW, found
from tests.agents.entities.forms import DATE, heard


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("the day after tomorrow", "2027-03-12"),
        ("Friday", "2027-03-12"),
        ("Wednesday", "2027-03-17"),
        ("this Wednesday", "2027-03-10"),
        ("next Friday", "2027-03-19"),
        ("a week from tomorrow", "2027-03-18"),
        ("in three days", "2027-03-13"),
        ("the 3rd", "2027-04-03"),
        ("fifteen", "2027-03-15"),
        ("the twenty-first of april", "2027-04-21"),
        ("first of next month", "2027-04-01"),
        ("March 3", "2028-03-03"),
        ("February 29", "2028-02-29"),
        ("may fifth twenty twenty eight", "2028-05-05"),
        ("25/12", "2027-12-25"),
        ("Friday, no, Saturday", "2027-03-13"),
        ("not Friday, Saturday", "2027-03-13"),
        ("Friday, back on Sunday", "2027-03-12"),
        ("大后天五点左右", "2027-03-13"),
        ("下周五", "2027-03-19"),
        ("下下周一", "2027-03-22"),
        ("看一下下周五的", "2027-03-19"),
        ("下个月5号", "2027-04-05"),
        ("两周后", "2027-03-24"),
        ("月底", "2027-03-31"),
        ("中秋节", "2027-09-15"),
        ("明天，不，后天", "2027-03-12"),
        ("来週の金曜日", "2027-03-19"),
        ("あさって", "2027-03-12"),
        ("the first Monday in April", "2027-04-05"),
        ("last Friday of the month", "2027-03-26"),
        ("the second Tuesday of next month", "2027-04-13"),
        ("the last day of April", "2027-04-30"),
        ("two days before April 10", "2027-04-08"),
        ("a week from Tuesday", "2027-03-23"),
        ("the Friday before the 20th of April", "2027-04-16"),
        ("the day after Christmas", "2027-12-26"),
        ("the Sunday after Thanksgiving", "2027-11-28"),
        ("the day before Easter", "2027-03-27"),
        ("Friday next week", "2027-03-19"),
        ("Saturday this week", "2027-03-13"),
        ("Monday in two weeks", "2027-03-22"),
        ("the 18th of this month", "2027-03-18"),
        ("on 13th of April I leave", "2027-04-13"),
        ("for two April 20", "2027-04-20"),
        ("the 18th one way", "2027-03-18"),
        ("3 nights from Friday", "2027-03-12"),
        ("the 18th sounds good", "2027-03-18"),
        ("on or after April 2", "2027-04-02"),
        ("April 20, no, the 25th", "2027-04-25"),
        ("四月的第一个周一", "2027-04-05"),
        ("这个月最后一个星期五", "2027-03-26"),
        ("4月10号前两天", "2027-04-08"),
        ("圣诞节的后一天", "2027-12-26"),
        ("中秋节后的第一个周六", "2027-09-18"),
        ("4月10号前往", "2027-04-10"),
        ("除夕", "2028-01-25"),
        ("a few days before April 10", Problem.UNCLEAR_DATE),
        ("two days before my exam on April 10", Problem.UNCLEAR_DATE),
        ("sometime after the 20th", Problem.UNCLEAR_DATE),
        ("the weekend before Christmas", Problem.UNCLEAR_DATE),
        ("the week of April 12", Problem.UNCLEAR_DATE),
        ("a Tuesday in May", Problem.UNCLEAR_DATE),
        ("the second to last Friday in April", Problem.UNCLEAR_DATE),
        ("4月10号前后", Problem.UNCLEAR_DATE),
        ("国庆节之后", Problem.UNCLEAR_DATE),
        ("the fifth Monday of April 2027", Problem.IMPOSSIBLE_DATE),
        ("yesterday", Problem.PAST_DATE),
        ("March 1st 2020", Problem.PAST_DATE),
        ("这周一", Problem.PAST_DATE),
        ("February 30", Problem.IMPOSSIBLE_DATE),
        ("13月5号", Problem.IMPOSSIBLE_DATE),
        ("03/04", Problem.UNCLEAR_DATE),
        ("next month", Problem.UNCLEAR_DATE),
        ("Friday the 13th", Problem.UNCLEAR_DATE),
        ("Monday or Tuesday", Problem.UNCLEAR_DATE),
        ("4月初", Problem.UNCLEAR_DATE),
    ],
)
def test_a_date_is_read_or_its_fault_is_named(text, expected):
    assert heard(text, awaiting="date") == {"date": expected}


@pytest.mark.parametrize(
    "text",
    [
        "五点左右",
        "wait a second",
        "may I ask something",
        "the first one",
        "at 5 pm",
        "I had a long day today",
        "3号航站楼",
        "16个人",
    ],
)
def test_everyday_words_are_not_dates(text):
    assert heard(text, awaiting="date") == {}


DAYS = st.dates(date(2025, 1, 1), date(2060, 1, 1))


@given(DAYS, st.integers(0, 364))
def test_a_date_with_no_year_is_the_next_such_date(today, ahead):
    day = today + timedelta(ahead)
    now = datetime(today.year, today.month, today.day)
    chinese = f"{cn2an.an2cn(day.month)}月{cn2an.an2cn(day.day)}号"
    for text in (f"{day:%B} {day.day}", f"{day:%A} {day.day} {day:%b}", chinese, day.isoformat()):
        assert heard(text, now=now) == {"date": day.isoformat()}


@given(DAYS, st.integers(60, 300), st.integers(1, 40))
def test_days_are_counted_from_the_date_that_is_named(today, ahead, count):
    anchor, now = today + timedelta(ahead), datetime(today.year, today.month, today.day)
    for text, way in [
        (f"{count} days before {anchor:%B} {anchor.day}", -1),
        (f"{anchor.month}月{anchor.day}号之后{count}天", 1),
    ]:
        assert found(find_dates, text, (DATE,), now=now) == [f"{anchor + timedelta(way * count)}"]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("a week later", ["+7"]),
        ("two days earlier please", ["-2"]),
        ("back the same day", ["+0"]),
        ("推迟两天", ["+2"]),
        ("第二天回", ["+1"]),
        ("the day after tomorrow", []),
        ("4月10号前两天", []),
        ("does it arrive the next day", []),
    ],
)
def test_a_shift_is_a_signed_number_of_days(text, expected):
    assert found(find_day_shifts, text, (DATE,), date="2027-03-20") == expected


@pytest.mark.parametrize(
    ("text", "start", "end"),
    [
        ("March 20 to 25", "2027-03-20", "2027-03-25"),
        ("April 20-25", "2027-04-20", "2027-04-25"),
        ("20th-25th of April", "2027-04-20", "2027-04-25"),
        ("from the 28th of April to the 2nd", "2027-04-28", "2027-05-02"),
        ("4/20-4/25", "2027-04-20", "2027-04-25"),
        ("March 9 to March 15", "2028-03-09", "2028-03-15"),
        ("April 20 until next Tuesday", "2027-04-20", "2027-04-27"),
        ("4月20号去，25号回", "2027-04-20", "2027-04-25"),
        ("4月20到25号", "2027-04-20", "2027-04-25"),
        ("4月20号去，三天后回", "2027-04-20", "2027-04-23"),
    ],
)
def test_the_end_of_a_span_is_read_from_its_start(text, start, end):
    slots = (Slot("start", SlotKind.DATE), Slot("end", SlotKind.DATE))
    assert heard(text, slots) == {"start": start, "end": end}


def test_two_date_slots_are_filled_in_order():
    slots = (Slot("check_in", SlotKind.DATE), Slot("check_out", SlotKind.DATE))
    assert heard("Friday to Sunday", slots) == {"check_in": "2027-03-12", "check_out": "2027-03-14"}


def test_a_birth_date_is_told_from_the_day_of_travel():
    slots = (DATE, Slot("born", SlotKind.BIRTH_DATE))
    found = heard("tomorrow, and I was born on march fifth nineteen ninety", slots)
    assert found == {"date": "2027-03-11", "born": "1990-03-05"}
    assert heard("一九九零年三月五号", slots, "born") == {"born": "1990-03-05"}
    assert heard("March 5", slots, "born") == {"born": Problem.UNCLEAR_DATE}
    assert heard("2030-01-01", slots, "born") == {"born": Problem.IMPOSSIBLE_DATE}


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("half past seven in the evening", "19:30"),
        ("quarter to six", "05:45"),
        ("12 am", "00:00"),
        ("noon", "12:00"),
        ("下午三点半", "15:30"),
        ("25:00", Problem.MALFORMED),
        ("wait one moment", None),
    ],
)
def test_times_of_day(text, expected):
    assert heard(text, (Slot("time", SlotKind.TIME),), "time").get("time") == expected


@given(st.times())
def test_any_clock_time_reads_back(time):
    slots = (Slot("time", SlotKind.TIME),)
    for text in (f"{time:%H:%M}", f"at {time:%I:%M %p}", f"{time.hour}点{time.minute}分"):
        assert heard(text, slots) == {"time": f"{time:%H:%M}"}


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("set an alarm for 7", "2027-03-11T07:00"),
        ("an alarm for five thirty tomorrow", "2027-03-11T05:30"),
        ("七点半喊我起来", "2027-03-11T07:30"),
        ("set an alarm for 7 minutes", None),
        ("remind me to book a table for 7", None),
    ],
)
def test_a_bare_hour_is_a_time_to_wake(text, expected):
    moment = find_moment(text, NOW.replace(tzinfo=UTC))
    assert (moment and moment.value[:16]) == expected

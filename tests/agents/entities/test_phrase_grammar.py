import pytest
from hypothesis import given
from hypothesis import strategies as st

from agents.nlu.entities.ages import find_ages
from agents.nlu.entities.dates import find_dates, find_day_shifts, find_vague_dates
from agents.nlu.entities.money import find_money
from agents.nlu.entities.parties import find_children, find_parties
from agents.nlu.entities.phrase_grammar import Grammar
from agents.nlu.entities.time_ranges import find_time_ranges
from agents.nlu.entities.times import find_times
from dialog_state.types.intents import Slot, SlotKind
from tests.agents.entities.finding import utterance_of

CUPS = Grammar(
    {
        "<number> [big] (cups?|杯) !(final)": lambda number: number if number < 50 else None,
        "just @ one $": 1,
    },
    idioms="world <number> cups",
)


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("twenty-one big cups and 1 cup", [("twenty-one big cups", 21), ("1 cup", 1)]),
        ("a 2-cup pot", [("2-cup", 2)]),
        ("要十三杯", [("十三杯", 13)]),
        ("just one, thanks", [("one", 1)]),
        ("just one moment", []),
        ("2 cupboards", []),
        ("152 cups", []),
        ("2 cup final", []),
        ("world 2 cups", []),
    ],
)
def test_templates_match_whole_words_and_numbers(text, expected):
    assert [(text[each.start : each.end], each.value) for each in CUPS.find(text)] == expected


WORDS = """0 1 2 31 99 999 2027 0000 1.5 999999999999 7:30 3/4 one twenty first 5th last the of in
    from to and with my before after between days months weeks later ago march friday easter next
    year old kids adults tickets me $ dollars k pm night - , . 三 十 万 零 两 月 号 年 周 点 半
    前 后 个 岁 块 第 农历 孩子 带"""
SLOTS = tuple(Slot(kind.value, kind) for kind in SlotKind)
FINDERS = (
    find_dates, find_day_shifts, find_vague_dates, find_parties, find_children, find_ages,
    find_money, find_times, find_time_ranges,
)  # fmt: skip


@given(
    st.lists(st.sampled_from(WORDS.split()), max_size=8),
    st.sampled_from(["", " "]),
    st.sampled_from([None, "date", "birth_date", "party", "age", "money", "time_range"]),
)
def test_whatever_is_said_a_mention_has_words_and_a_value_or_a_problem(words, gap, awaiting):
    utterance = utterance_of(gap.join(words), SLOTS, awaiting)
    for mention in (mention for find in FINDERS for mention in find(utterance)):
        assert 0 <= mention.start < mention.end <= len(utterance.text)
        assert (mention.value is None) != (mention.problem is None)

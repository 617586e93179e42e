import pytest
from hypothesis import given
from hypothesis import strategies as st

from agents.nlu.entities.places import airports_of, place
from agents.nlu.entities.toponyms import find_toponyms
from dialog_state.types.understanding import Problem
from tests.agents.entities.finding import found


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Portland, OR", ["PDX"]),
        ("portland, me", ["PWM"]),
        ("Portland in Maine", ["PWM"]),
        ("Portland, Oregon, USA", ["PDX"]),
        ("Portland or Seattle", ["PDX", "SEA"]),
        ("Vancouver, B.C.", ["YVR"]),
        ("London, UK", ["LON"]),
        ("Seattle, Washington", ["SEA"]),
        ("Boston, Mass", ["BOS"]),
        ("Paris, TX", [Problem.UNKNOWN_PLACE]),
        ("Boston, LA", ["BOS", "LAX"]),
        ("缅因州波特兰", ["PWM"]),
        ("华盛顿州西雅图", ["SEA"]),
        ("from Denver to go to Reno", ["DEN", "RNO"]),
        ("Indy", ["IND"]),
        ("春城", ["KMG"]),
    ],
)
def test_a_state_or_country_is_part_of_the_place(text, expected):
    assert found(find_toponyms, text, ()) == expected


def test_a_city_with_a_namesake_is_called_by_its_state_or_country():
    assert [place(code).name("en") for code in ("PDX", "PWM", "YXU", "LON", "BHX", "SEA")] == [
        "Portland, Oregon",
        "Portland, Maine",
        "London, Ontario",
        "London",
        "Birmingham, United Kingdom",
        "Seattle",
    ]
    assert place("PWM").name("zh") == "缅因州波特兰"


@given(
    st.sampled_from(["PDX", "PWM", "YXU", "BHM", "BHX", "SJC", "SJO", "CHS", "CRW", "MHT"]),
    st.sampled_from(["en", "zh"]),
)
def test_a_namesakes_spoken_name_is_understood(code, lang):
    assert found(find_toponyms, place(code).name(lang), ()) == [code]


def test_a_city_knows_its_airports_and_their_names():
    assert [airports_of(code) for code in ("CHI", "BOS", "MDW")] == [
        ("ORD", "MDW"),
        ("BOS",),
        ("MDW",),
    ]
    assert place("BOS").airport_name("en") == "Logan International Airport"
    assert "Hobby" in place("HOU").airport_name("en")  # The code is its city's too.
    assert [place(code).airport_name("zh") for code in ("SHA", "BJS", "DEN")] == [
        "上海虹桥机场",
        "北京首都机场",
        "丹佛机场",
    ]

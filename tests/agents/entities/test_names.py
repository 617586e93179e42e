import pytest
from hypothesis import given
from hypothesis import strategies as st

from agents.nlu.entities.names import same_name
from tests.agents.entities.forms import heard


@pytest.mark.parametrize(
    ("text", "name"),
    [
        ("Paris Hilton", "Paris Hilton"),
        ("april chen", "April Chen"),
        ("Austin", "Austin"),
        ("will smith", "Will Smith"),
        ("he ping", "He Ping"),
        ("Dick Cox", "Dick Cox"),
        ("it's Dr. José García, thanks", "José García"),
        ("my name is uh mary-jane o'brien", "Mary-Jane O'Brien"),
        ("Ludwig van Beethoven", "Ludwig van Beethoven"),
        ("j o h n smith", "John Smith"),
        ("Jon Smith, S M Y T H", "Jon Smyth"),
        ("Anna Lee, no, Anna Li", "Anna Li"),
        ("张北京", "张北京"),
        ("王国庆", "王国庆"),
        ("周一鸣", "周一鸣"),
        ("欧阳娜娜", "欧阳娜娜"),
        ("是李娜女士", "李娜"),
        ("名前は山田花子です", "山田花子"),
    ],
)
def test_an_awaited_name_is_a_name_and_nothing_else(text, name):
    assert heard(text, awaiting="name") == {"name": name}


@pytest.mark.parametrize(
    "text",
    [
        "yes",
        "cancel that",
        "look left",
        "what?",
        "I don't know",
        "hold on",
        "tomorrow",
        "will do",
        "Thank You",
        "my name is not important",
        "why do you need my name",
        "算了",
        "等一下",
        "向左看",
        "马上",
        "方便吗",
        "周五",
        "成都",
        "白痴",
    ],
)
def test_other_replies_are_not_names(text):
    assert "name" not in heard(text, awaiting="name")


@pytest.mark.parametrize(
    ("awaiting", "text", "expected"),
    [
        (None, "for Paris Hilton, to Austin", {"name": "Paris Hilton", "destination": "AUS"}),
        (None, "a flight for Boston", {"destination": "BOS"}),
        (None, "for may lee on may 5th", {"name": "May Lee", "date": "2027-05-05"}),
        (None, "我叫张伟明天去西安", {"name": "张伟", "date": "2027-03-11", "destination": "XIY"}),
        (None, "帮王芳订去三亚的", {"name": "王芳", "destination": "SYX"}),
        ("date", "Friday, and it's for Anna Lee", {"date": "2027-03-12", "name": "Anna Lee"}),
        (
            "destination",
            "上海，明天，张伟",
            {"destination": "SHA", "date": "2027-03-11", "name": "张伟"},
        ),
        ("confirmation", "no, Anna Li", {"name": "Anna Li"}),
    ],
)
def test_a_name_is_found_among_other_answers(awaiting, text, expected):
    assert heard(text, awaiting=awaiting) == expected


@pytest.mark.parametrize(
    ("a", "b"),
    [
        ("Jon Smith", "JOHN SMYTH"),
        ("Mr. José García", "jose  garcia"),
        ("Catherine Browne", "Kathryn Brown"),
        ("Lee Anna", "annalee"),
        ("张伟", "张玮先生"),
        ("Wei Zhang", "张伟"),
    ],
)
def test_spellings_of_one_name_match(a, b):
    assert same_name(a, b) and same_name(b, a)


@pytest.mark.parametrize(
    ("a", "b"),
    [
        ("John Smith", "Jane Smith"),
        ("John Smith", "Joan Smith"),
        ("Daniel Lee", "Danielle Lee"),
        ("Anna Lee", "Anna"),
        ("张伟", "王伟"),
        ("王小明", "王明小"),
        ("Mr", "Mr"),
    ],
)
def test_different_people_do_not_match(a, b):
    assert not same_name(a, b) and not same_name(b, a)


@given(st.from_regex(r"[a-z]{7,10} [a-z]{7,10}", fullmatch=True))
def test_case_spacing_and_titles_never_matter(name):
    assert same_name(name, f" Ms {name.upper().replace(' ', '  ')}.")

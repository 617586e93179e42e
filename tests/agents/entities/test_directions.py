import pytest
from hypothesis import given
from hypothesis import strategies as st

from common.pose import Direction
from tests.agents.entities.forms import NECK, entities


def moves(text):
    return " ".join(entity.value for entity in entities(text, NECK))


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("look left then up", "left up"),
        ("look left and right", "left right"),
        ("look up and to the left", "up_left"),
        ("look straight ahead", "front"),
        ("look right at me", "front"),
        ("back to centre", "front"),
        ("raise your head", "up"),
        ("look to my left", "right"),
        ("not left, right", "right"),
        ("look left, no, right", "right"),
        ("look left right now", "left"),
        ("turn left forty five degrees", "left 45"),
        ("turn 22.5° to the right", "22.5 right"),
        ("左上方", "up_left"),
        ("往右看", "right"),
        ("看一下左边", "left"),
        ("往左一点", "left"),
        ("先抬头再向左转三十度", "up left 30"),
        ("别往左，往右", "right"),
        ("看我的左边", "right"),
        ("右を向いて", "right"),
        ("左を向いて、それから上", "left up"),
        ("正面", "front"),
    ],
)
def test_every_direction_is_heard_in_order(text, expected):
    assert moves(text) == expected


@pytest.mark.parametrize(
    "text",
    [
        "right now",
        "all right",
        "that's right",
        "I left my bag",
        "look up a word",
        "turn up the volume",
        "go ahead",
        "I look forward to it",
        "don't look left",
        "左右",
        "五点左右",
        "我看下订单",
        "上海",
    ],
)
def test_everyday_words_move_nothing(text):
    assert moves(text) == ""


@given(st.lists(st.sampled_from(Direction), min_size=1, max_size=5, unique=True))
def test_any_sequence_of_directions_reads_back(directions):
    text = "look " + ", then ".join(direction.replace("_", " ") for direction in directions)
    assert moves(text) == " ".join(directions)

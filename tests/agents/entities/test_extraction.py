import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from agents.nlu.entities import resolve
from benchmarks.slots import evaluate
from dialog_state.types.intents import Slot, SlotKind
from dialog_state.types.understanding import Context, Problem
from tests.agents.entities.forms import BOOKING, NOW, extract, heard

EVERY_KIND = (*BOOKING, *(Slot(f"a_{kind}", kind) for kind in SlotKind))
FRAGMENTS = [
    *[
        "from ",
        "to ",
        "for ",
        "not ",
        "no, ",
        "my name is ",
        "Boston",
        "Nice",
        "may ",
        "the ",
        "mr",
    ],
    *["twenty ", "first ", "hundred ", "double ", "oh ", "a ", "at ", "dot ", "look ", "left "],
    *["in ", "weeks", "0", "31", "2027", "9999", "/", "-", ".", ":", " ", "@", "İ", "\ud800"],
    *[
        "从",
        "到",
        "北京",
        "我叫",
        "张",
        "下",
        "周",
        "月",
        "号",
        "年",
        "十",
        "两",
        "万",
        "零",
        "点",
        "农历",
    ],
]
UTTERANCES = st.one_of(st.text(), st.lists(st.sampled_from(FRAGMENTS), max_size=12).map("".join))


@settings(max_examples=1000)
@given(UTTERANCES, st.sampled_from(EVERY_KIND))
def test_whatever_is_said_each_entity_has_a_value_or_a_problem(text, slot):
    context = Context(NOW.astimezone(), "en", "task", EVERY_KIND, {"origin": "BOS"}, slot.name)
    for entity in (*extract(text, EVERY_KIND, context), resolve(slot, text, context)):
        assert entity.role in {slot.name for slot in EVERY_KIND}
        assert (entity.value is None) != (entity.problem is None)


@pytest.mark.parametrize(
    ("kind", "text", "expected"),
    [
        ("airport", "BJS", "BJS"),
        ("airport", "nice", "NCE"),
        ("airport", "ZZZ", Problem.UNKNOWN_PLACE),
        ("place", "kyoto", "Kyoto"),
        ("place", "Little Snoring", "Little Snoring"),
        ("place", "123", Problem.UNKNOWN_PLACE),
        ("text", "Don't fold it?", "Don't fold it?"),
        ("choice", "Double", "double"),
        ("choice", "triple", Problem.MALFORMED),
        ("duration", "ten minutes", "600"),
        ("date", "2027-03-12", "2027-03-12"),
        ("date", "2020-03-12", Problem.PAST_DATE),
        ("date", "whenever", Problem.UNCLEAR_DATE),
        ("name", "mr happy day", "Happy Day"),
        ("name", "<b>Anna</b>", Problem.MALFORMED),
        ("order_id", "k7m2qx", "K7M2QX"),
        ("direction", "down_right", "down_right"),
        ("direction", "right", "right"),
        ("direction", "sideways", Problem.MALFORMED),
        ("number", "-30", "-30"),
        ("number", "30.0", "30"),
    ],
)
def test_words_known_to_be_for_a_slot_are_resolved(kind, text, expected):
    if kind == "airport":
        slot = Slot("it", SlotKind.PLACE, lexicon=kind)
    else:
        slot = Slot("it", SlotKind(kind), choices=("single", "double") * (kind == "choice"))
    entity = resolve(slot, text, Context(NOW))
    assert (entity.role, entity.value or entity.problem) == ("it", expected)


def test_the_benchmark_counts_wrong_and_unresolved_places_as_misses(tmp_path):
    rows = [
        ("en", "Oslo to Lisbon on Friday", "Oslo", "Lisbon", "Friday"),
        ("en", "Oslo to Lisbon", "Lisbon", "Oslo", None),
        ("zh", "去瓦坎达", None, "瓦坎达", None),
    ]
    keys = ("lang", "text", "origin", "destination", "date_text")
    lines = [json.dumps(dict(zip(keys, row, strict=True))) for row in rows]
    (tmp_path / "flight_slots.jsonl").write_text("\r\n".join(lines), "utf-8-sig")
    assert evaluate(tmp_path) == {"en": 0.5, "zh": 0.0}


def test_an_answer_that_is_worded_like_a_question_is_still_an_answer():
    assert heard("could we manage Friday perhaps", awaiting="date") == {"date": "2027-03-12"}
    assert heard("May 5th suits me best", awaiting="date") == {"date": "2027-05-05"}
    assert heard("去成都玩几天", awaiting="destination") == {"destination": "CTU"}

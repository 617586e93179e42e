"""Words that look like a value for a ticket and are none, or are one for another slot."""

from datetime import timedelta

import pytest

from agents.nlu.entities import resolve
from common.language import language_of
from dialog_state.types.understanding import Context, Problem
from tests.agents.entities.forms import NOW, extract, extractor, library

TRIP = {"origin": "BOS", "destination": "MIA", "date": "2027-04-10"}
RETURN = {**TRIP, "trip": "return", "return_date": "2027-04-15", "name": "Ann Lee"}


def slots():
    return library().intents["book_flight"].slots


def values(text, filled=None, awaiting=None):
    intent, held = ("book_flight", slots()) if awaiting else (None, ())
    context = Context(NOW, language_of(text), intent, held, filled or {}, awaiting)
    return [(e.role, e.value or e.problem) for e in extract(text, slots(), context)]


@pytest.mark.parametrize(
    ("text", "names"),
    [
        ("林梅，双木林，梅花的梅", ["林梅"]),
        ("我叫王桂兰，桂花的桂，兰花的兰。", ["王桂兰"]),
        ("免贵姓郭郭德胜", ["郭德胜"]),
        ("买买提·艾力", ["买买提·艾力"]),
        ("skip this", []),
        ("我有张代金券要用", []),
    ],
)
def test_only_the_name_is_taken_from_an_answer(text, names):
    assert [value for role, value in values(text, TRIP, "name") if role == "name"] == names


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("We're taking our son to Orlando", {"destination": "MCO", "name": None}),
        ("to Miami with Delta under 100 dollars for Dev Rowan", {"name": "Dev Rowan"}),
        (
            "My daughter's just had a baby, she lives in Seattle, so I need a ticket",
            {"destination": "SEA", "passengers": None, "children": None},
        ),
        ("我爸妈要来北京看我，他们在兰州", {"origin": "LHW", "destination": "BJS"}),
        ("Boston to Denver on Friday, anyone but Spirit", {"airline": None}),
        ("Boston to Denver Friday after 7", {"time": "19:00-23:59"}),
        ("Boston to Denver Friday, not before 7", {"time": "07:00-23:59"}),
        ("武汉飞北京 3.26", {"date": "2027-03-26"}),
        ("订4.12广州飞西安，4.15回", {"date": "2027-04-12", "return_date": "2027-04-15"}),
    ],
)
def test_a_request(text, expected):
    found = dict(values(text))
    assert {role: found.get(role) for role in expected} == expected


@pytest.mark.parametrize(
    ("text", "changes"),
    [
        ("老人家坐着累，换成商务舱吧", {"cabin": "business"}),
        ("那边冷不冷，王阿姨说要带棉袄", {}),
        ("that's a long night in coach, make it business", {"cabin": "business"}),
        ("swap Boston for Reno", {"origin": "RNO"}),
        ("last month my plane from Dallas to Reno was cancelled", {}),
        ("回来改成17号吧，多玩两天", {"return_date": "2027-04-17"}),
        ("少玩一天", {"return_date": "2027-04-14"}),
        ("push the return back a day", {"return_date": "2027-04-16"}),
        ("bring the return forward by two days", {"return_date": "2027-04-13"}),
        ("stay an extra night", {"return_date": "2027-04-16"}),
    ],
)
def test_at_a_read_back_only_what_is_meant_changes(text, changes):
    found = values(text, RETURN, "confirmation")
    assert {role: value for role, value in found if RETURN.get(role) != value} == changes


@pytest.mark.parametrize(
    ("text", "count"),
    [("Only me, my husband's staying with the dog", "1"), ("it's me, my wife and my son", "3")],
)
def test_those_who_stay_at_home_are_not_counted(text, count):
    assert dict(values(text, awaiting="passengers"))["passengers"] == count


@pytest.mark.parametrize(
    ("name", "typed", "expected"),
    [
        ("budget", "under $200", "200 USD"),
        ("budget", "qwe 1 or rty", Problem.MALFORMED),
        ("bags", "2 bags", "2"),
        ("passengers", "2 or elephants", Problem.MALFORMED),
        ("date", "on Friday", "2027-03-12"),
        ("date", "Friday blorp", Problem.UNCLEAR_DATE),
    ],
)
def test_a_typed_value_has_no_stray_words(name, typed, expected):
    entity = resolve(next(slot for slot in slots() if slot.name == name), typed, Context(NOW))
    assert (entity.value or entity.problem) == expected


def test_a_reading_is_kept_for_its_turn_and_its_form_only():
    def read(now=NOW, **filled):
        return extractor().read("a day later", slots(), Context(now, filled=filled))

    first = read(date="2027-04-10")
    assert read(date="2027-04-10") is first
    assert read(date="2027-04-20").entities != first.entities
    read(NOW + timedelta(seconds=1))
    assert read(date="2027-04-10") is not first

import pytest
from hypothesis import given
from hypothesis import strategies as st

from agents.nlu.entities import resolve
from agents.nlu.entities.places import place
from dialog_state.types.intents import Slot, SlotKind
from dialog_state.types.understanding import Context, Problem
from tests.agents.entities.forms import NOW, ORIGIN, heard


@pytest.mark.parametrize(
    ("words", "code"),
    [
        ("Chicago", "CHI"),
        ("new york city", "NYC"),
        ("北京市", "BJS"),
        ("廣州", "CAN"),
        ("ニューヨーク", "NYC"),
        ("São Paulo", "SAO"),
        ("saint louis", "STL"),
        ("xi an", "XIY"),
        ("Bombay", "BOM"),
        ("Philly", "PHL"),
        ("Chicago O'Hare", "ORD"),
        ("heathrow", "LHR"),
        ("上海浦东机场", "PVG"),
        ("南京禄口机场", "NKG"),
        ("j f k", "JFK"),
        ("PEK", "PEK"),
        ("Portland", "PDX"),
        ("Portland, Maine", "PWM"),
        ("london ontario", "YXU"),
        ("Calgary, AB", "YYC"),
        ("美国纽约", "NYC"),
        ("Kyoto", "OSA"),
        ("filadelfia", "PHL"),
        ("san fransisco", "SFO"),
        ("深镇", "SZX"),
        ("Narnia", None),
        ("Paris, Texas", None),
        ("Atlantis", None),
        ("Japan", None),
    ],
)
def test_a_place_has_its_city_code_unless_an_airport_is_named(words, code):
    assert resolve(ORIGIN, words, Context(NOW)).value == code


@pytest.mark.parametrize(
    ("text", "origin", "destination"),
    [
        ("to Lisbon from Oslo", "OSL", "LIS"),
        ("Oslo Lisbon, please", "OSL", "LIS"),
        ("I'm in Oslo and must get to Lisbon", "OSL", "LIS"),
        ("out of Oslo, landing in Lisbon", "OSL", "LIS"),
        ("to Lisbon via Madrid", None, "LIS"),
        ("from Oslo to Lisbon, sorry, Madrid", "OSL", "MAD"),
        ("from Nice to Split", "NCE", "SPU"),
        ("i want to split the fare and fly to mobile", None, "MOB"),
        ("from Boston to Boston", "BOS", "BOS"),
        ("明天晚上海口飞昆明", "HAK", "KMG"),
        ("武汉出发，目的地厦门", "WUH", "XMN"),
        ("从北京，哦不，从天津到云南昆明", "TSN", "KMG"),
        ("都大同小异，订去拉萨的", None, "LXA"),
        ("東京から札幌まで", "TYO", "SPK"),
        ("fly me to Narnia", None, Problem.UNKNOWN_PLACE),
        ("去瓦坎达", None, Problem.UNKNOWN_PLACE),
        ("从火星到北京", Problem.UNKNOWN_PLACE, "BJS"),
        ("nice to meet you, I want to book", None, None),
        ("I need to talk to Bob", None, None),
        ("from the airport to the beach", None, None),
        ("我要坐飞机去出差", None, None),
    ],
)
def test_the_words_around_a_place_give_its_role(text, origin, destination):
    found = heard(text)
    assert (found.get("origin"), found.get("destination")) == (origin, destination)


@pytest.mark.parametrize(
    ("awaiting", "text", "expected"),
    [
        ("origin", "uh, Denver I think", {"origin": "DEN"}),
        ("origin", "to Denver", {"destination": "DEN"}),
        ("origin", "narnia", {"origin": "unknown_place"}),
        ("origin", "瓦坎达", {"origin": "unknown_place"}),
        ("destination", "还是上海吧", {"destination": "SHA"}),
        ("destination", "Denver, my sister lives there", {"destination": "DEN"}),
        ("destination", "no, Shenzhen", {"origin": "SZX"}),
        ("date", "no, Shenzhen", {"destination": "SZX"}),
        ("name", "no, Shenzhen", {"destination": "SZX"}),
        ("name", "not Boston, Denver", {"destination": "DEN"}),
        ("name", "not Beijing, Denver", {"origin": "DEN"}),
        ("name", "不是波士顿，是深圳", {"destination": "SZX"}),
        ("name", "from Denver actually", {"origin": "DEN"}),
        ("name", "New York", {"destination": "NYC"}),
        ("confirmation", "change Beijing to Shanghai", {"origin": "SHA"}),
        ("confirmation", "把北京改成上海", {"origin": "SHA"}),
        ("confirmation", "Denver instead of Boston", {"destination": "DEN"}),
        ("confirmation", "change the origin to Denver", {"origin": "DEN"}),
    ],
)
def test_an_answer_or_correction_changes_only_its_own_slot(awaiting, text, expected):
    assert heard(text, awaiting=awaiting) == expected


@pytest.mark.parametrize(
    "text",
    [
        "what's the weather in Paris tomorrow?",
        "have you been to Paris",
        "I love Paris",
        "how are you today",
        "my flight to Denver was delayed",
        "let me think",
        "北京今天天气怎么样",
        "大同小异",
        "太贵了",
        "我想想",
    ],
)
def test_small_talk_in_the_middle_of_a_form_fills_nothing(text):
    assert heard(text, awaiting="origin") == {}


def test_a_deployers_own_place_slots_take_their_roles():
    slots = (Slot("drop_off", SlotKind.PLACE), Slot("pick_up", SlotKind.PLACE))
    assert heard("from Oslo to Lisbon", slots) == {"pick_up": "Oslo", "drop_off": "Lisbon"}
    assert heard("a hotel in Lisbon", (Slot("city", SlotKind.PLACE),)) == {"city": "Lisbon"}


def test_a_place_knows_its_city_names_and_clock():
    airport, city = place("NRT"), place("TYO")
    assert airport.city == city.city == "TYO"
    assert [city.name(lang) for lang in ("en", "zh", "ja")] == ["Tokyo", "东京", "東京"]
    assert (round(city.latitude), round(city.longitude), city.timezone) == (36, 140, "Asia/Tokyo")
    with pytest.raises(KeyError):
        place("Tokyo")


CODES = st.sampled_from(["BJS", "NYC", "LON", "SYD", "DEN", "URC", "CAI", "SEL", "PVG", "HND"])


@given(
    CODES,
    CODES,
    st.sampled_from([("en", "from {} to {}"), ("zh", "从{}到{}"), ("ja", "{}から{}まで")]),
)
def test_the_robot_understands_the_names_that_it_speaks(origin, destination, frame):
    lang, sentence = frame
    text = sentence.format(place(origin).name(lang), place(destination).name(lang))
    assert heard(text) == {"origin": origin, "destination": destination}

import re
from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from agents.wording import word
from common.language import LANGS
from conf.emergency import EmergencyNumbers, EmergencySettings
from dialog_state.types.events import (
    Claimed,
    Done,
    Dropped,
    Released,
    Restarted,
    StepFailed,
    Tick,
)
from dialog_state.types.say import Say
from dialog_state.types.state import Counters
from dialog_state.types.understanding import Act, Emergency
from speech.text.spoken import spoken
from tests.dialog_state.talk import (
    INTENTS,
    RECEIPT,
    TRIP,
    Talk,
    said,
)

ALL_CLEAR = replace(said(), all_clear=True)
FIRE = ["fire", "call_fire", "cannot_phone", "fire_advice", "not_reached", "how_to_end"]


def report(kind):
    return replace(said(), emergency=Emergency(kind))


def after(*events, **limits):
    talk = Talk(**limits)
    for event in events:
        talk.send(event)
    return talk


def words(talk, lang="en"):
    return " ".join(word(step, lang) for step in talk.plan)


def numbers_in(talk, lang="en"):
    return [re.sub(r"\D", "", each) for each in re.findall(r"\d[\d -]+", words(talk, lang))]


STATES = {
    "idle": Talk,
    "every switch off": lambda: Talk(on_request=False, on_failure=False, on_emotion=False),
    "open form": lambda: after(said("book_flight", origin="BOS")),
    "read-back": lambda: Talk().offered_flight().hear(),
    "write in flight": lambda: Talk().booking(),
    "receipt unheard": lambda: Talk().booked(),
    "waiting": lambda: after(said("request_human"), human_requests=1),
}


@pytest.mark.parametrize("state", STATES)
@pytest.mark.parametrize("seconds", [0, 500])
def test_the_first_utterance_gets_advice_and_calls_a_person(state, seconds):
    talk = STATES[state]()
    talk.wait(seconds)
    assert talk.send(replace(report("fire"), abusive=True)) == FIRE
    assert (talk.dialog.owner, talk.dialog.emergency) == ("waiting", "fire")
    assert "emergency" in talk.dialog.handover_reasons
    assert talk.dialog.counters.abuse == 0


@pytest.mark.parametrize("lang", LANGS)
@pytest.mark.parametrize(
    ("country", "kind", "numbers"),
    [
        ("US", "medical", ["911"]),
        ("US", "danger", ["911"]),
        ("US", "suicide", ["988", "911"]),
        ("GB", "suicide", ["116123", "999"]),
        ("SE", "suicide", ["112"]),
        ("CN", "medical", ["120"]),
        ("CN", "fire", ["119"]),
        ("CN", "missing_person", ["110"]),
        ("CN", "danger", ["110", "120"]),
        ("CN", "suicide", ["12356", "120"]),
        ("JP", "medical", ["119"]),
        ("JP", "unattended_bag", ["110"]),
        ("JP", "suicide", ["0120279338", "119"]),
    ],
)
def test_each_kind_names_the_countrys_number_in_any_language(country, kind, numbers, lang):
    talk = after(report(kind), numbers=EmergencySettings(country=country).numbers())
    assert numbers_in(talk, lang) == numbers


@pytest.mark.parametrize(
    ("lang", "place", "medical", "suicide"),
    [
        ("en", "In ", "911", "988"),
        ("zh", "在中国大陆", "120", "12356"),
        ("ja", "日本では", "119", "0120279338"),
    ],
)
def test_with_no_known_country_it_says_where_each_number_works(lang, place, medical, suicide):
    for kind, number in [("medical", medical), ("suicide", suicide)]:
        talk = after(report(kind), numbers=EmergencyNumbers())
        assert numbers_in(talk, lang)[0] == number
        assert place in word(talk.plan[1], lang)


@pytest.mark.parametrize("country", ["US", "AU", "GB", "CN", "JP", "DE", None])
@pytest.mark.parametrize("lang", LANGS)
def test_no_number_is_spoken_as_a_quantity(country, lang):
    numbers = EmergencySettings(country=country).numbers() if country else EmergencyNumbers()
    for kind in Emergency:
        talk = after(report(kind), numbers=numbers)
        assert numbers_in(talk, lang)
        assert not re.search(r"\d\d", spoken(words(talk, lang), lang))


@pytest.mark.parametrize(
    ("lang", "digits"),
    [("en", "call one one nine now"), ("zh", "拨打一一九报"), ("ja", "イチイチキュウに")],
)
def test_a_number_is_written_whole_and_spoken_digit_by_digit(lang, digits):
    text = words(after(report("fire"), numbers=EmergencySettings(country="JP").numbers()), lang)
    assert "119" in text and digits in spoken(text, lang)


def test_under_an_operator_it_advises_once_and_says_that_someone_is_there():
    talk = after(Claimed())
    assert talk.send(report("fire")) == [*FIRE[:4], "reached"]
    assert (talk.dialog.owner, talk.dialog.handover_reasons) == ("operator", ("emergency",))
    assert talk.send(report("fire")) == talk.say(text="hurry") == []
    assert talk.send(Dropped()) == ["dropped", "call_fire"]
    assert talk.dialog.emergency == "fire"


@given(
    st.lists(
        st.sampled_from([*(said(act) for act in Act), said("book_flight", **TRIP), said()])
        | st.sampled_from([said(abusive=True), Tick(), Restarted(), StepFailed(), 30, 120, 9000])
    ),
    st.sampled_from(Emergency),
)
def test_nothing_else_ends_it_and_every_reply_has_the_number(events, kind):
    talk = Talk().offered_flight().hear()
    talk.send(report(kind))
    for event in events:
        if isinstance(event, int):
            talk.wait(event)
            continue
        talk.send(event)
        assert all(isinstance(step, Say) for step in talk.plan)
        if talk.plan or event not in (Tick(), Restarted()):
            assert numbers_in(talk) in (["911"], ["988"], ["988", "911"])
        assert (talk.dialog.owner, talk.dialog.emergency) == ("waiting", kind)
        assert talk.dialog.counters == Counters()


def test_each_unanswered_wait_repeats_the_number_and_keeps_the_place():
    talk = after(report("medical"))
    since = talk.dialog.waiting_since
    for _ in range(3):
        talk.wait(119)
        assert talk.send(Tick()) == []
        talk.wait(1)
        assert talk.send(Tick())[:3] == ["still_here", "not_reached", "call_ambulance"]
    assert talk.dialog.waiting_since == since


def test_someone_who_asks_for_quiet_is_not_given_away():
    talk = after(report("danger"))
    hush = next(name for name, each in INTENTS.items() if each.action == "hush")
    assert talk.say(hush) == []
    talk.wait(600)
    assert (talk.send(Tick()), talk.dialog.emergency) == ([], "danger")


def test_talk_of_suicide_is_answered_in_changing_words():
    talk, replies = after(report("suicide")), set()
    for heard in [said(text="nobody cares"), report("suicide")] * 4:
        assert talk.send(heard)[0].startswith("listen_")
        replies.add(words(talk))
    assert len(replies) == 8


def test_another_kind_gets_its_own_advice():
    talk = after(report("medical"))
    assert (talk.send(report("fire")), talk.dialog.emergency) == (FIRE, "fire")
    assert talk.dialog.handover_reasons == ("emergency",)


def test_an_all_clear_goes_back_to_the_form_and_needs_a_new_yes():
    talk = Talk().offered_flight().hear()
    talk.send(report("fire"))
    heard = replace(said(Act.CANCEL, Act.CONFIRM), all_clear=True)
    assert talk.send(heard) == ["over", "back_to_book", "offer"]
    assert (talk.dialog.owner, talk.dialog.emergency) == ("agent", None)


def test_a_request_that_comes_with_the_all_clear_is_served():
    heard = replace(said("book_flight", **TRIP), all_clear=True)
    assert after(report("fire")).send(heard) == ["over", "Search"]


def test_an_earlier_call_for_a_person_outlasts_the_all_clear():
    talk = after(said("request_human"), report("fire"), human_requests=1)
    assert talk.dialog.handover_reasons == ("requested", "emergency")
    assert talk.send(ALL_CLEAR) == ["over", "waiting"]
    assert talk.dialog.handover_reasons == ("requested",)


def test_an_operator_ends_it_by_handing_back():
    talk = after(report("fire"), Claimed())
    assert talk.dialog.emergency == "fire"
    assert (talk.send(Released()), talk.dialog.emergency) == (["back"], None)


def test_a_booking_that_was_out_is_still_told():
    talk = Talk().booking()
    commit = talk.plan[0]
    talk.send(report("medical"))
    assert (talk.send(Done(commit.id, RECEIPT)), talk.dialog.emergency) == (["booked"], "medical")

"""Negated commands, replies that are no value, and asking not to cancel. All model-written."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from agents.nlu.entities.negation import affirmed, negations
from agents.nlu.entities.objections import objections
from agents.nlu.entities.utterance import normalised
from agents.nlu.local import LocalNlu
from agents.tools.owner.base import Tool, library_of
from conf.settings import Settings
from dialog_state.types.understanding import CONFIRMATION, Act, Context
from tests.harness import NOW

LAMP = Tool(
    "lamp",
    "Switch the lamp of one room.",
    {
        "properties": {"room": {"type": "string"}, "state": {"enum": ["on", "off"]}},
        "required": ["room", "state"],
    },
    None,
    ["turn {state} the {room} lamp", "switch a light", "开灯", "{room}の電気をつけて"],
)
STOPPING = {Act.CANCEL, Act.GOODBYE, Act.START_OVER}
# While a person is called, a form stays open but awaits nothing.
DESK = [(None, None), ("book_flight", None), ("book_flight", "name"), ("refund_ticket", "order_id")]


@pytest.fixture(scope="module")
def understand(tmp_path_factory):
    settings = Settings(data_dir=tmp_path_factory.mktemp("data"))
    understander = LocalNlu(settings, library_of([LAMP]))

    def understand(text, intent=None, awaiting=None):
        slots = understander.intents[intent].slots if intent else ()
        return understander.understand(text, Context(NOW, "en", intent, slots, {}, awaiting))

    return understand


def sentences(table):
    return [text for line in table.strip().splitlines() for text in line.strip().split("|")]


def values(heard):
    return {entity.role: entity.value for entity in heard.entities}


@pytest.mark.parametrize(
    "text",
    sentences("""
        don't turn on the lamp|Do not set a timer|never switch the light|dont speak louder
        can you not turn on the hall lamp|I didn't ask you to turn on the lamp
        don't tell me the time|I don't want you to set a timer|there's no need to switch a light
        don't wake me at seven|you shouldn't switch the light
        set a timer for ten minutes, actually don't|don't go to sleep
        don't turn on the lamp, the light is fine|please don't cancel the timer|别开灯|灯不要开
        我不想开灯|别叫醒我|五分钟后别提醒我|别把闹钟关掉|不要删除提醒|タイマーをセットしないで
        台所の電気をつけないでください|アラームはセットしなくていいです
        the lamp, don't turn it on|leave the lamp alone|I told you not to turn on the lamp
        there is no reason to turn on the lamp|turn on the lamp? no|不开灯|不能开灯
    """),
)
def test_a_negated_command_asks_for_nothing(understand, text):
    heard = understand(text)
    assert (heard.intents, heard.entities) == ((), ())


@pytest.mark.parametrize(
    ("text", "intent", "expected"),
    [
        ("don't forget to buy milk at five", "set_reminder", {"what": "buy milk"}),
        ("remind me not to eat cake at five", "set_reminder", {"what": "not to eat cake"}),
        ("remind me at five: don't eat cake", "set_reminder", {"what": "don't eat cake"}),
        ("五点提醒我不要吃糖", "set_reminder", {"what": "不要吃糖"}),
        ("十分钟后提醒我别迟到", "set_reminder", {"what": "别迟到"}),
        ("别忘了五点提醒我吃药", "set_reminder", {"what": "吃药"}),
        ("remember that I don't want sugar", "remember", {"fact": "I don't want sugar"}),
        ("don't remind me to call Bo", "cancel_reminder", {"topic": "call Bo"}),
        ("don't worry, set a timer for five minutes", "set_timer", {"length": "300"}),
        ("set a timer for five minutes so that the eggs don't burn", "set_timer", {}),
        ("don't turn on the den lamp, turn on the hall lamp", "lamp", {"room": "hall"}),
        ("turn on the hall lamp, not the kitchen lamp", "lamp", {"room": "hall"}),
        ("I don't want to oversleep so wake me at six", "set_alarm", {}),
        ("stop whispering", "speak_louder", {}),
        ("声音别这么大", "speak_quieter", {}),
        ("don't shout", "speak_quieter", {}),
        ("don't talk so loud", "speak_quieter", {}),
        ("别那么大声", "speak_quieter", {}),
        ("why don't you go to sleep", "sleep", {}),
        ("I want a flight that does not stop", "book_flight", {}),
    ],
)
def test_a_request_that_only_holds_a_negation_stands(understand, text, intent, expected):
    heard = understand(text)
    assert heard.intents == (intent,)
    assert expected.items() <= values(heard).items()


@pytest.mark.parametrize(
    "text",
    sentences("""
        Don't turn on the kitchen lamp|not the kitchen|none|I'd rather not say|I don't know
        hold on|forget the lamp|which rooms are there?|why do you ask|tell me a joke
        play some music|could you open the curtains|不知道|别开厨房的灯|哪个房间有灯|讲个笑话
        やめて|わかりません|どの部屋がありますか|台所はつけないで|音楽をかけて
    """),
)
def test_a_refusal_a_question_or_a_request_is_no_room(understand, text):
    assert "room" not in values(understand(text, "lamp", "room"))


@pytest.mark.parametrize(
    ("intent", "slot", "text"),
    [
        *[("lamp", "room", room) for room in ("the living room", "Anna's room", "别墅", "寝室")],
        ("set_reminder", "what", "not to eat the cake"),
        ("set_reminder", "what", "turn off the oven"),
        ("set_reminder", "what", "cancel my gym membership"),
        ("set_reminder", "what", "别忘了带伞"),
        ("remember", "fact", "I don't like olives"),
        ("remember", "fact", "I don't want sugar in my tea"),
        ("remember", "fact", "我不吃香菜"),
    ],
)
def test_an_answer_is_still_the_value(understand, intent, slot, text):
    assert values(understand(text, intent, slot)) == {slot: text}


@pytest.mark.parametrize(
    ("intent", "slot", "text"),
    [
        ("lamp", "state", "don't turn it on"),
        ("lamp", "state", "not on"),
        ("set_timer", "length", "don't set it, I leave in five minutes"),
        ("set_reminder", "what", "don't set it after all"),
        ("remember", "fact", "what do you mean?"),
        ("remember", "fact", "nothing"),
    ],
)
def test_other_slots_take_no_negated_value_either(understand, intent, slot, text):
    assert not understand(text, intent, slot).entities


@pytest.mark.parametrize(
    "text",
    sentences("""
        Don't cancel|no, keep calling|I don't want to cancel|I'll keep waiting
        please don't hang up|I never said cancel|I'm not going anywhere|I don't mind waiting
        never mind, I'll wait|no no, do not cancel the call|I'm happy to hold|不要取消，我等人工
        别挂|我继续等|先别取消|キャンセルしないで|切らないでください|このまま待ちます
        cancel? no|leave the call open|I'll stay here until someone comes|我就在这等
    """),
)
def test_asking_to_go_on_is_no_cancel(understand, text):
    for state in DESK:
        heard = understand(text, *state)
        assert (heard.acts, heard.intents, heard.entities) == ({Act.CARRY_ON}, (), ())
        assert heard.sure  # No model is asked, which might say cancel.


@pytest.mark.parametrize(
    ("text", "city"),
    [
        ("Actually I want to go to Denver, not Seattle", "DEN"),
        ("I changed my mind, I want to go to Denver", "DEN"),
        ("I'd rather go to Boston instead", "BOS"),
        ("don't cancel, just make it Denver", "DEN"),
        ("不去西雅图了，去丹佛", "DEN"),
    ],
)
def test_a_correction_is_no_cancel(understand, text, city):
    assert not any(understand(text, *state).acts & STOPPING for state in DESK)
    assert city in values(understand(text, "book_flight", "destination")).values()


@pytest.mark.parametrize(
    "text",
    sentences("""
        cancel|I don't want to wait any more|I don't want to keep waiting|I can't wait any longer
        don't refund it|no, cancel|never mind, I'll take the train to Denver|cancel it, I'll wait
        don't cancel the booking, I don't want to wait any more|不等了|我不想再等了|もう待てない
        キャンセル
        ok wait cancel that|why don't you cancel it
    """),
)
def test_a_real_cancel_is_one(understand, text):
    assert all(Act.CANCEL in understand(text, *state).acts for state in DESK)


def test_keeping_the_ticket_turns_down_its_refund(understand):
    for text, awaiting in [("don't cancel my flight", "name"), ("don't cancel it", CONFIRMATION)]:
        heard = understand(text, "refund_ticket", awaiting)
        assert (heard.acts, heard.unwanted) == ({Act.CANCEL}, "refund_ticket")


@pytest.mark.parametrize(
    "text",
    sentences("""
        I'd hate for you to switch a light|nobody asked you to switch a light
        skip the timer for ten minutes|I forbid you to switch the light|wake me not at six
        don't you dare turn on the hall lamp|I can do without an alarm at six
        set a timer for five minutes, no wait, scrap it|wake me at six, or rather don't
        turn on the hall lamp, but not now|wake me at seven? no way|set no timer for ten minutes
        remind me at five to call Bo, no, scrap that|spare me the alarm at six|禁止开灯|没必要开灯
        明早七点不需叫醒我|无须设十分钟计时器|不建议你向左看|7時に起こさなくていいからね
        10分のタイマーはセットしない|タイマーを10分セットするのは中止|左を見ちゃいかん
        it's too early to switch a light|did I say switch a light?|何必开灯|7時に起こされると困る
    """),
)
def test_a_refusal_in_any_grammar_runs_nothing(understand, text):
    heard = understand(text)
    assert (heard.intents, heard.entities, heard.sure) == ((), (), True)
    assert heard.maybe_negated or Act.CANCEL in heard.acts


@pytest.mark.parametrize("text", ["anything but on", "I wouldn't say on", "on is not what I want"])
def test_nor_does_it_complete_an_open_command(understand, text):
    assert not understand(text, "lamp", "state").entities


@pytest.mark.parametrize(
    ("text", "lang"), [("anywhere but the hall", "en"), ("厨房就免了", "zh"), ("台所以外で", "ja")]
)
def test_a_room_that_is_ruled_out_is_answered_in_its_language(understand, text, lang):
    heard = understand(text, "lamp", "room")
    assert (heard.entities, heard.lang, heard.maybe_negated) == ((), lang, True)


@pytest.mark.parametrize(
    ("text", "intent"),
    [
        ("I can't see, turn on the hall lamp", "lamp"),
        ("wake me at six, I can't be late", "set_alarm"),
        ("no, set a timer for ten minutes", "set_timer"),
        ("set a timer for ten minutes if you don't mind", "set_timer"),
        ("remind me at five to cancel the gym", "set_reminder"),
        ("look left, no, right", "move_robot_neck"),
        ("I don't need the timer any more", "cancel_reminder"),
        ("you're not loud enough", "speak_louder"),
        ("可不可以设一个十分钟的计时器", "set_timer"),
        ("我睡不着，开灯", "lamp"),
        ("10分のタイマーをセットしてもらえませんか", "set_timer"),
    ],
)
def test_a_word_of_refusal_that_is_explained_stops_nothing(understand, text, intent):
    assert understand(text).intents == (intent,)


@pytest.mark.parametrize(
    "text",
    sentences("""
        I would hate to cancel|I refuse to cancel|stop asking me to cancel|never mind the noise
        I changed my mind about the date|leave it ringing|I'll stick it out|cancel?
        my wife says cancel but I'll stay|谁说要取消了|取消什么取消|取消了会怎么样|我干嘛要取消
        キャンセルしたらどうなりますか|やめるわけない
    """),
)
def test_a_stop_that_is_not_plainly_asked_for_is_vague(understand, text):
    heard = understand(text, "book_flight")
    assert heard.vague_stop or (heard.sure and not heard.acts & STOPPING)


@pytest.mark.parametrize(
    "text",
    sentences("""
        cancel|please cancel the call|ok just cancel it then|can you cancel?|never mind|stop calling
        I don't need a person any more|I can't wait any longer|thanks, bye
        see you later|I'll go on with you then
        start over|取消吧|算了|不用转人工了|我不想再等了|再见|キャンセルしてください|もういいです
    """),
)
def test_a_plain_request_to_stop_is_not(understand, text):
    heard = understand(text, "book_flight")
    assert heard.acts & STOPPING and not heard.vague_stop


PIECES = "yes|,|don't|not|cancel|turn on the lamp|keep waiting|but|别|开灯|ないで|İ|never mind"
SPEECH = st.lists(st.sampled_from(PIECES.split("|")), min_size=1, max_size=6).map(" ".join)


@given(SPEECH | st.text())
def test_a_negation_lies_within_its_scope(text):
    said = normalised(text)
    for each in negations(said):
        assert each.scope.start <= each.marker.start < each.marker.stop <= each.scope.stop
        assert len(affirmed(said)) < len(said)


@given(SPEECH)
def test_no_part_of_a_negated_sentence_confirms(understand, text):
    assert Act.CONFIRM not in understand(f"{text}, don't do that", "lamp", CONFIRMATION).acts


@given(SPEECH | st.text())
def test_an_objection_lies_within_its_clause(text):
    for each in objections(normalised(text)):
        assert each.clause.start <= each.span.start < each.span.stop <= each.clause.stop

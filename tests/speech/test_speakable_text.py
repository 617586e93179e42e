import pytest
from hypothesis import given
from hypothesis import strategies as st

from common.language import LANGS
from speech.text.clauses import ClauseSplitter, clauses, join
from speech.text.spoken import spoken

MARKED_UP = (
    "<think>They want a fare. Say it.</think>**Good news!** 🎉 Flight `CA1501` costs ¥1,280.50, "
    "says [our desk](https://example.com/a_(b)?c=1).\n```json\n{}\n```\n- Ask Dr. Li 👍🏽 at 9:30."
)
PIECES = [
    *'ab A1.,!?。，好のは\n*_`<>[]()"$¥:-😀',
    "<think>",
    "</think>",
    "```",
    "http://",
    "12345",
]
texts = st.lists(st.sampled_from(PIECES) | st.characters(), max_size=50).map("".join)


def streamed(deltas, lang="en"):
    splitter = ClauseSplitter(lang)
    return [clause for delta in deltas for clause in splitter.push(delta)] + splitter.flush()


def test_no_markup_is_spoken_wherever_the_stream_is_cut():
    expected = ["Good news!", "Flight CA1501 costs ¥1,280.50,", "says our desk."]
    for cut in range(len(MARKED_UP)):
        assert streamed([MARKED_UP[:cut], MARKED_UP[cut:]]) == [*expected, "Ask Dr. Li at 9:30."]
    assert spoken(expected[1], "en") == "Flight C A-one five zero one costs 1,280 yuan 50,"


@given(texts, st.sampled_from(LANGS))
def test_any_text_gives_the_same_speakable_clauses_however_it_arrives(text, lang):
    whole = streamed([text], lang)
    assert streamed(text, lang) == whole
    for clause in whole:
        assert any(map(str.isalnum, spoken(clause, lang)))
        assert not set(clause) & set("*`\n😀")


@given(st.lists(st.from_regex(r"[A-Za-z]{1,8}[,.!]?|[0-9]\.[0-9]", fullmatch=True), max_size=30))
def test_plain_words_all_survive(words):
    assert join(streamed([" ".join(words)]), "en") == " ".join(words)


@pytest.mark.parametrize(
    ("lang", "so_far", "first"),
    [
        ("en", "Sure,", "Sure,"),
        ("en", "Robots really like music", "Robots really"),
        ("en", "I live in New York and", "I live in New York"),
        ("en", "It costs 1,280.50 yuan today", "It costs 1,280.50 yuan"),
        ("zh", "好的，", "好的，"),
        ("zh", "今天北京的天", "今天北京的"),
        ("ja", "今日の東京は天", "今日の東京は"),
    ],
)
def test_the_first_clause_leaves_early(lang, so_far, first):
    assert ClauseSplitter(lang).push(so_far) == [first]


@pytest.mark.parametrize("text", ["", "...", "** ** 😀!", "<think>never closed", "```\ncode"])
def test_text_with_nothing_to_say_gives_no_clause(text):
    assert streamed([text]) == []


def test_set_phrases_split_only_at_sentence_ends():
    assert clauses("Yes, at 9 a.m. on Friday. OK?", "en") == ["Yes, at 9 a.m. on Friday.", "OK?"]
    assert clauses("好的，已订好。还要吗？", "zh") == ["好的，已订好。", "还要吗？"]
    assert join(["好的，", "Air", "China。"], "zh") == "好的，Air China。"


def test_text_with_no_breaks_is_still_cut():
    assert max(map(len, streamed(["a" * 2000]))) <= 300


@pytest.mark.parametrize(
    ("lang", "written", "said"),
    [
        ("en", "Order 480213.", "Order four eight zero two one three."),
        ("en", "$1 or $12800 or $0.05", "1 dollar or 12,800 dollars or 5 cents"),
        ("en", "12800 yuan, 3.14159, 25,000 in 2027", "12800 yuan, 3.14159, 25,000 in 2027"),
        ("en", "2027-03-22 at 14:05", "March 22nd, 2027 at 2 oh 5 PM"),
        ("zh", "CA1501票价￥1,280.50", "C A 一五零一票价1280.5元"),
        ("zh", "2027-03-12，02:05", "二零二七年3月12日，两点零5分"),
        ("ja", "¥12,800、14:30", "12800円、14時30分"),
        ("ja", "注文１０２３４５", "注文イチゼロニーサンヨンゴー"),
    ],
)
def test_codes_prices_and_times_are_said_naturally(lang, written, said):
    assert spoken(written, lang) == said

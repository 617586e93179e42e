import pytest
from hypothesis import given
from hypothesis import strategies as st

from dialog_state.turn_taking.completion import Completion
from speech.turn.device.examples import examples_in
from speech.turn.device.fitting import fit
from speech.turn.device.lexicon import Lexicon
from speech.turn.device.model import TurnModel

FINISHED, UNFINISHED, WAIT = Completion
CHINESE = Lexicon({}, {"研究": 8, "研究生": 10, "生命": 8, "命": 10, "起源": 10})
ENGLISH = Lexicon({"a": "DET", "to": "TO", "book": "N.or_verb", "go": "V", "on": "PREP"}, {})


def texts(words):
    return [word.text for word in words]


def labels(folder, **files):
    for name, text in files.items():
        (folder / f"{name}.txt").write_text(text, "utf-8")
    return {" ".join(texts(each.words)): each.label for each in examples_in(folder, ENGLISH)}


def test_chinese_is_cut_into_its_likeliest_words():
    assert texts(CHINESE.read("研究生命，起源。")) == ["研究", "生命", "起源"]


@given(st.text("研究生命起源的はい"))
def test_cutting_loses_no_character(text):
    assert "".join(texts(CHINESE.read(text))) == text


def test_the_word_before_tells_a_verb_from_a_noun():
    assert [word.part for word in ENGLISH.read("to book a book")] == ["TO", "V", "DET", "N"]


def test_a_letter_in_a_spelt_code_is_no_article():
    assert ENGLISH.read("7 Q A")[-1].part == "NUM"


def test_a_line_labels_each_of_its_prefixes(tmp_path):
    assert labels(tmp_path, any="go on | to a ~ book … now\n\n") == {
        "go": UNFINISHED,
        "go on": FINISHED,
        "go on to": UNFINISHED,
        "go on to a book": UNFINISHED,
        "go on to a book now": FINISHED,
    }


def test_a_mark_in_one_line_overrules_a_presumption_in_another(tmp_path):
    assert labels(tmp_path, wait="go", zoo="go on") == {"go": WAIT, "go on": FINISHED}


def test_a_lead_in_takes_the_label_of_what_follows_it(tmp_path):
    assert labels(tmp_path, any="go … on", **{"lead-ins": "wait"}) == {
        "go": UNFINISHED,
        "go on": FINISHED,
        "wait go": UNFINISHED,
        "wait go on": FINISHED,
    }


@given(st.lists(st.sampled_from(["go", "on", "to", "|", "~", "…"])))
def test_every_example_is_a_prefix_of_its_line(tmp_path, pieces):
    spoken = [piece for piece in pieces if piece.isalpha()]
    prefixes = {" ".join(spoken[:end]) for end in range(1, len(spoken) + 1)}
    assert set(labels(tmp_path, any=" ".join(pieces))) <= prefixes


def test_a_saved_model_judges_new_words_by_their_class(tmp_path):
    (tmp_path / "words.yaml").write_text("PREP: から まで\nPOLITE: です ます", "utf-8")
    (tmp_path / "any.txt").write_text("パリから…です\nローマから…です\nリマです", "utf-8")
    (tmp_path / "wait.txt").write_text("ストップ", "utf-8")
    fit("ja", tmp_path).save(tmp_path / "ja.json")
    model = TurnModel.load(tmp_path / "ja.json")
    for text, label in [("オスロまで", UNFINISHED), ("オスロです", FINISHED), ("ストップ", WAIT)]:
        probabilities = model.probabilities(text)
        assert max(probabilities, key=probabilities.get) is label
        assert sum(probabilities.values()) == pytest.approx(1)

import contextlib
import subprocess
import sys
from itertools import product

import pytest
from hypothesis import given
from hypothesis import strategies as st

from agents.tasks import library as loader
from agents.tasks.library import CHAT, load_library
from agents.tasks.templates import expand
from common.errors import UsageError
from common.language import LANGS
from dialog_state.types.intents import Action

WIFI = """\
intents:
  wifi:
    reply: {en: It is on the wall., zh: 在墙上。}
    examples: [what is the wifi password, no, 无线网密码]
"""


def load(folder, text):
    (folder / "mine.yaml").write_text(text, "utf-8")
    return load_library(folder)


def test_the_built_in_forms_ask_in_order_and_in_every_language():
    intents = load_library().intents
    booking, refund = intents["book_flight"], intents["refund_ticket"]
    asked = [slot for slot in booking.slots if slot.question]
    assert [slot.name for slot in asked if slot.required] == [
        "origin",
        "destination",
        "date",
        "name",
    ]
    assert [slot.name for slot in refund.slots if slot.required] == ["order_id", "name"]
    assert {name for name, intent in intents.items() if intent.arms_handover} == {
        "flight",
        "book_flight",
        "change_flight",
        "find_booking",
        "refund_ticket",
        "needs_staff",
    }
    for slot in asked:
        assert len({slot.question[lang] for lang in LANGS}) == len(LANGS)


def test_loading_the_library_imports_no_model_runtime():
    check = "import sys, agents.tasks.library; sys.exit('numpy' in sys.modules)"
    subprocess.run([sys.executable, "-c", check], check=True)


def test_a_folder_adds_an_intent_and_a_bare_no_stays_a_word(tmp_path):
    library = load(tmp_path, WIFI)
    wifi = library.intents["wifi"]
    assert wifi.action is Action.REPLY
    assert wifi.reply == {"en": "It is on the wall.", "zh": "在墙上。", "ja": "It is on the wall."}
    assert "no" in [example.text for example in library.examples if example.label == "wifi"]


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_files_saved_on_windows_read_the_same(tmp_path, encoding):
    expected = load(tmp_path, WIFI)
    (tmp_path / "mine.yaml").write_text(WIFI, encoding, newline="\r\n")
    assert load_library(tmp_path) == expected


def test_a_file_in_another_encoding_is_refused(tmp_path):
    (tmp_path / "mine.yaml").write_text(WIFI, "gbk")
    with pytest.raises(UsageError, match="Save it as UTF-8"):
        load_library(tmp_path)


def test_an_override_replaces_its_keys_and_adds_its_examples(tmp_path):
    library = load(tmp_path, "intents:\n  flight:\n    reply: Which?\n    examples: [aviation]")
    assert library.intents["flight"].reply["zh"] == "Which?"
    assert library.intents["flight"].arms_handover
    assert {"aviation", "机票"} <= {e.text for e in library.examples if e.label == "flight"}


def test_disabling_a_parent_makes_chat_of_its_children(tmp_path):
    library = load(tmp_path, "disable: [flight]")
    assert not {"flight", "book_flight", "refund_ticket"} & library.intents.keys()
    assert {e.label for e in library.examples if e.text == "退票"} == {CHAT}


@pytest.mark.parametrize(
    ("text", "line", "words"),
    [
        (WIFI + "  wifi: {}", 5, "given twice"),
        (WIFI + "    parent: nobody", 5, "Unknown parent"),
        (WIFI + "    parent: wifi", 5, "own ancestor"),
        (WIFI + "    action: dance", 5, "Unknown action"),
        (WIFI + "    action: book", 2, "needs a slot `origin`"),
        (WIFI + "    service: maybe", 5, "Unknown value"),
        (WIFI + "    exmaples: []", 5, "Unknown key"),
        (WIFI + "    slots:\n      room: {kind: colour}", 6, "Unknown kind"),
        (WIFI + "    slots:\n      room: {}", 6, "needs a `kind`"),
        (WIFI + "    slots:\n      confirmation: {kind: text}", 6, "reserved"),
        (WIFI + "disable: [wify]", 5, "no intent `wify`"),
        ("intents:\n  a:\n    examples: [b]\n    reply: Room {room}", 4, "Unknown placeholder"),
        ("intents:\n  a:\n    examples: [b]\n    reply: See {a.b}", 4, "brace"),
        ("intents:\n  a:\n    examples: [b]\n    reply: {fr: Oui}", 4, "Unknown key `fr`"),
        ("intents:\n  a:\n    examples: [b]", 2, "nothing to say"),
        ("intents:\n  a:\n    reply: b", 2, "no examples"),
        ("chat:\n  - fine\n  - (not|closed", 3, "Brackets"),
        ("chat:\n  - fly to <planet>", 2, "Unknown word list"),
        ("chat:\n  - note: this", 2, "Expected text"),
        ("chat: hello", 1, "Expected a list"),
        ("chat:\n  - a\n - b", 3, "Not valid YAML"),
    ],
)
def test_a_mistake_is_reported_with_file_and_line(tmp_path, text, line, words):
    with pytest.raises(UsageError, match=rf"mine\.yaml:{line}: .*{words}"):
        load(tmp_path, text)


def test_an_intent_defined_in_two_files_names_both(tmp_path):
    (tmp_path / "first.yml").write_text(WIFI, "utf-8")
    with pytest.raises(UsageError, match=r"mine\.yaml:2: .*first\.yml:2"):
        load(tmp_path, WIFI)


def test_too_many_examples_are_refused(tmp_path):
    lines = "".join(f"  - line {number}\n" for number in range(loader.MAX_EXAMPLES))
    with pytest.raises(UsageError, match="Remove some"):
        load(tmp_path, f"chat:\n{lines}")


groups = st.lists(
    st.lists(st.text("abc", min_size=1), min_size=1, max_size=4), min_size=1, max_size=3
)


@given(groups)
def test_a_template_uses_every_choice_and_invents_nothing(groups):
    sentences = expand(" ".join(f"({'|'.join(group)})" for group in groups), {})
    assert set(sentences) <= set(map(" ".join, product(*groups)))
    for position, group in enumerate(groups):
        assert {sentence.split()[position] for sentence in sentences} == set(group)


@given(st.text("a ()[]|<>"))
def test_any_template_is_spelt_out_or_refused(template):
    with contextlib.suppress(ValueError):
        assert not set("()[]|") & set("".join(expand(template, {"a": ["b"]})))

from datetime import timedelta

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from agents.nlu.entities.datetimes import due_at, find_duration, find_moment
from agents.tasks.answers.files import read_entries
from common.errors import UsageError
from conf.settings import load_settings
from dialog_state.types.history import Exchange, History
from speech.audio.pcm import RATE, from_floats, to_floats
from speech.audio.prosody import STEPS, Prosody
from tests.harness import NOW

PIECES = """remind me|remember|forget|set a timer|cancel|to|at|in|half|an hour|ten|minutes|0|24|:|30
|pm|tomorrow|tonight|February 30|,|{x}|提醒我|记住|半|两个|小时|点|后|明天|分|時|に|万|\ud800"""
SPEECH = st.lists(st.sampled_from(PIECES.split("|")), max_size=9).map(" ".join)


@pytest.mark.parametrize(
    ("said", "due", "rest"),
    [
        ("call Bo in a quarter of an hour", "03-10 09:15", "call Bo"),
        ("in 1 hour and 5 minutes, stretch", "03-10 10:05", "stretch"),
        ("at 8 walk for 20 minutes", "03-10 20:00", "walk for 20 minutes"),
        ("at 8 am walk", "03-11 08:00", "walk"),
        ("walk on Friday at half past three", "03-12 15:30", "walk"),
        ("walk this evening", "03-10 19:00", "walk"),
        ("一个半小时后关火", "03-10 10:30", "关火"),
        ("明天下午三点十分开会", "03-11 15:10", "开会"),
        ("1時間半後に電話", "03-10 10:30", "電話"),
        ("今夜8時に電話", "03-10 20:00", "電話"),
    ],
)
def test_a_time_is_cut_out_of_its_sentence(said, due, rest):
    found = find_moment(said, NOW)
    assert (f"{due_at(found.value, NOW):%m-%d %H:%M}", found.rest) == (due, rest)


@given(st.integers(0, 23), st.integers(1, 59))
def test_a_length_reads_the_same_in_every_language(hours, minutes):
    for form in ("{} hours and {} minutes", "{}小时{}分钟", "{}時間{}分"):
        value = find_duration(form.format(hours, minutes), NOW).value
        assert due_at(value, NOW) - NOW == timedelta(hours=hours, minutes=minutes)


@given(SPEECH | st.text(), st.booleans())
def test_any_words_give_usable_values_or_none(text, awaited):
    if (found := find_moment(text, NOW, awaited=awaited)) and found.value:
        assert due_at(found.value, NOW).tzinfo


def test_a_summary_that_was_overtaken_by_forgetting_is_dropped():
    before = History(unsummarised=(Exchange("my secret", "Ah."),))
    assert before.with_summary("A secret.", before) == History(summary="A secret.")
    assert before.without(lambda _: False).with_summary("A secret.", before) == History()


@given(st.sampled_from(STEPS["pace"]), st.integers(101, 9000))
async def test_pace_changes_the_length_but_not_the_pitch_however_the_audio_comes(pace, size):
    tone = from_floats(np.sin(np.arange(RATE, dtype=np.float32) * 2 * np.pi * 220 / RATE) / 2)

    async def chunks():
        for start in range(0, len(tone), size):
            yield tone[start : start + size]

    paced = to_floats(b"".join([pcm async for pcm in Prosody(pace=pace).paced(chunks())]))
    assert len(paced) / RATE == pytest.approx(1.15**-pace, abs=0.03)
    assert np.abs(np.fft.rfft(paced)).argmax() * RATE / len(paced) == pytest.approx(220, abs=2)
    assert np.abs(np.diff(paced)).max() < 0.06  # No clicks.


@pytest.mark.parametrize(
    ("name", "text", "problem"),
    [
        ("a.md", "## Bags?\nOne.\n\n## Pets?\n", "a.md:4: This question has no answer"),
        ("a.md", "## Bags?\nOne.\n## bags\nTwo.", r"a.md:3: Also asked at .*a.md:1"),
        ("a.md", "Bags? One.", "a.md:1: No questions"),
        ("a.md", "## Bags?\n" + "word " * 500, "a.md:1: Past 2000"),
        ("a.yaml", "answers:\n  - questions: [Bags]\n", "a.yaml:2: An entry needs"),
        ("a.yaml", "answers:\n  - question: Bags\n    anser: One", "a.yaml:3: Unknown key"),
    ],
)
def test_a_mistake_in_the_answers_has_its_file_and_line(tmp_path, name, text, problem):
    (tmp_path / name).write_text(text)
    with pytest.raises(UsageError, match=problem):
        read_entries(tmp_path)


def test_answers_read_the_same_as_windows_saves_them(tmp_path):
    (tmp_path / "a.md").write_bytes("# Desk\r\n## 行李？\r\n\r\n一件。\r\n".encode("utf-8-sig"))
    [entry] = read_entries(tmp_path)
    assert (entry.questions, entry.answers) == (["行李？"], {"zh": "一件。"})


@given(st.lists(st.sampled_from(["# A", "## B?", "## C", "### .", "#", "", "text", "## ##"])))
def test_any_markdown_gives_whole_entries_or_one_clear_line(tmp_path, lines):
    (tmp_path / "a.md").write_text("\n".join(lines))
    try:
        assert all(entry.questions and entry.answers for entry in read_entries(tmp_path))
    except UsageError as error:
        assert "a.md:" in str(error)


def test_the_owners_file_and_variables_go_over_a_profile(tmp_path, monkeypatch):
    (path := tmp_path / "robotd.toml").write_text('profile = "home"\n[desk]\non_abuse = true\n')
    monkeypatch.setenv("ROBOTD_DESK__ON_REPEAT", "true")
    settings = load_settings(path)
    assert settings.attention.mode == "name"
    assert settings.companion.disable == ("flight", "needs_staff")
    assert settings.desk.on_abuse and settings.desk.on_repeat and not settings.desk.on_emotion
    monkeypatch.setenv("ROBOTD_PROFILE", "office")
    with pytest.raises(UsageError, match="profile"):
        load_settings(path)

"""The whole robot, while its services fail and its cables are pulled."""

import pytest

from conf.phrases import phrase
from speech.audio.pcm import level
from tests.endurance.faults import FAULTS, ON_DEVICE, fault_run, stage
from tests.harness import until

ONE_OF_EACH = [
    ("hearing", "drop"),
    ("voice", "silent"),
    ("chat", "429"),
    *(fault for fault in FAULTS if "unplugged" in fault),
]


@pytest.mark.parametrize(
    "faults",
    [
        pytest.param(ONE_OF_EACH, id="each part"),
        pytest.param(FAULTS, id="each fault", marks=[pytest.mark.optin, pytest.mark.timeout(1200)]),
    ],
)
async def test_no_fault_leaves_a_turn_in_silence_or_calls_a_person(tmp_path, faults):
    tally = await fault_run(tmp_path, faults, seed=7)
    assert not tally.problems and tally.endings.total() == 4 * len(faults)
    assert tally.endings["neck unplugged", "apology"] and tally.endings["eyes unplugged", "apology"]


async def test_it_says_once_that_it_is_on_the_device_and_goes_back_to_the_cloud(tmp_path):
    async with stage(tmp_path, timeout=30) as on:
        with on.broken("hearing", "refuse"):  # It takes the voice with it.
            first, second = [await on.visitor.ask("Look to your left.") for _ in range(2)]
            assert "hearing" in on.ailing()
        assert first.words == f"{ON_DEVICE} Looking left." and second.words == "Looking left."
        await until(lambda: not on.ailing())
        after = await on.visitor.ask("Do you like music?")
        assert level(on.cloud.heard[-1]) > 0.01 and after.words in on.cloud.spoken


async def test_a_step_with_no_fallback_left_says_sorry_aloud_and_calls_a_person(tmp_path):
    async with stage(tmp_path, device_model="none") as on:
        with on.broken("chat", "500"):
            response = await on.visitor.ask("Do you like music?")
    assert phrase("desk.sorry", "en") in response.words
    assert response.handed_over and not response.is_silence


async def test_words_mistaken_for_hold_on_are_answered_by_a_robot_that_was_quiet(tmp_path):
    async with stage(tmp_path, timeout=30) as on:
        for line in ("Cheer up.", "Lock up."):
            assert not (await on.visitor.ask(line)).is_silence

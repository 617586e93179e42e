"""How often the name wakes the robot, how often other speech does, and what listening costs.

DATA_FOLDER holds speech.jsonl and vad.jsonl, each with one {"file"} a line: other people's speech,
which is played once as it is and once in a noisy room. All audio goes through the robot's own VAD
and gate. The callers are synthetic, and what they say is model-written.
"""

import argparse
import asyncio
import json
import time
from collections.abc import Iterator
from itertools import product
from pathlib import Path
from tempfile import TemporaryDirectory

import numpy as np

from common.language import Lang
from conf.attention import AttentionSettings
from runtime.app import Application
from runtime.attention.gate import WakeWordGate
from speech.audio.pcm import byte_count, from_floats, level, seconds, to_floats
from speech.audio.recordings import read_recording
from speech.vad.segmenter import SpeechEvent, SpeechSegmenter
from tests.harness import robot_on
from tests.sounds import fan_and_servos, mix, silence
from tests.voices import ENGLISH_VOICES, say

CALLS: dict[Lang, tuple[str, ...]] = {
    "en": (
        "{}.",
        "Hey {}!",
        "{}, what time is it?",
        "{} turn your head to the right.",
        "Okay {}, I need a ticket from Denver to Miami on Tuesday.",
        "What can you see, {}?",
        "Tell me a story about a fox, {}.",
    ),
    "zh": ("{}。", "{}，现在几点了？", "你好，{}。", "讲个故事吧，{}。"),
    "ja": ("{}。", "{}、今何時ですか。", "ねえ、{}。", "右を向いて、{}。"),
}
NEAR_MISSES = (
    "Gallipoli.",
    "Call Leo.",
    "Golly, no!",
    "The gallery opens at ten.",
    "They sailed across the Sea of Galilee.",
    "Hello.",
    "Hallelujah!",
    "We asked {} about it yesterday.",
    "I think {}'s battery is flat.",
)
_BLOCK = byte_count(0.02)


async def wakes(robot: Application, pcm: bytes) -> int:
    """Count the calls that a gate hears in a recording. It stays shut, so none hides the next."""
    calls, attention = 0, robot.attention

    async def count() -> None:
        nonlocal calls
        calls += 1

    def drop(_: SpeechEvent | None = None) -> None:
        pass

    attention.summon, attention.acknowledge = count, drop  # type: ignore[method-assign]
    segmenter, gate, pcm = (
        SpeechSegmenter(robot.settings.audio),
        WakeWordGate(attention, drop),
        pcm + silence(1),
    )
    for at in range(0, len(pcm), _BLOCK):
        for sound in segmenter.process(pcm[at : at + _BLOCK]):
            gate.hear(sound)
        await asyncio.sleep(0.02 if gate.holding and not segmenter.speaking else 0)
        await gate.caught_up()
    return calls


def in_a_room(speech: bytes, decibels: float, seed: int) -> bytes:
    """With reverberation, and a fan and servos that are so much quieter than the speech."""
    random = np.random.default_rng(seed)
    response = 0.02 * random.normal(size=4800) * np.exp(-np.linspace(0, 7, 4800))
    response[0] = 1
    echoing = from_floats(0.5 * np.convolve(to_floats(speech), response).astype(np.float32))
    noise = fan_and_servos(seconds(len(echoing)) + 1, seed)
    return mix((echoing, 0.5, 1), (noise, 0, level(echoing) / level(noise) / 10 ** (decibels / 20)))


def others(folder: Path) -> Iterator[bytes]:
    for index in ("speech.jsonl", "vad.jsonl"):
        for line in filter(str.strip, (folder / index).read_text("utf-8-sig").splitlines()):
            yield read_recording(folder / json.loads(line)["file"])


async def measure(robot: Application, folder: Path) -> None:
    settings = robot.settings.attention
    for (lang, sentences), decibels in product(CALLS.items(), (30, 10)):
        voices = ENGLISH_VOICES if lang == "en" else (None,)
        name, missed = settings.spellings(lang)[0], []
        for seed, (sentence, voice) in enumerate(product(sentences, voices)):
            pcm = in_a_room(say(sentence.format(name), lang, voice), decibels, seed)
            if not await wakes(robot, pcm):
                missed.append(sentence.format(name))
        total = len(sentences) * len(voices)
        print(f"{lang}, {decibels} dB over the noise: {total - len(missed)} of {total}", *missed)

    near = list(product([s.format(settings.name) for s in NEAR_MISSES], ENGLISH_VOICES))
    fooled = [s for s, v in near if await wakes(robot, in_a_room(say(s, "en", v), 30, 0))]
    print(f"Near misses: {len(fooled)} false wakes in {len(near)}", *fooled)

    clips = list(others(folder))
    speech = silence(0.7).join([*clips, *(in_a_room(pcm, 10, n) for n, pcm in enumerate(clips))])
    began, length = time.process_time(), seconds(len(speech))
    false_wakes = await wakes(robot, speech)
    share = (time.process_time() - began) / length
    print(
        f"Other people: {false_wakes} false wakes in {length / 60:.1f} min, {share:.0%} of a core"
    )


async def run(folder: Path, name: str) -> None:
    attention = {"mode": "name", "name": name}
    with TemporaryDirectory() as data_dir:
        async with robot_on(Path(data_dir), attention=attention) as robot:
            await measure(robot, folder)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path, metavar="DATA_FOLDER")
    parser.add_argument("--name", default=AttentionSettings().name, help="the name to try")
    args = parser.parse_args()
    for index in ("speech.jsonl", "vad.jsonl"):
        if not (args.folder / index).is_file():
            parser.error(f"{args.folder / index} does not exist")
    asyncio.run(run(args.folder, args.name))


if __name__ == "__main__":
    main()

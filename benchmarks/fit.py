"""How often a paraphrase gets its answer, and a near miss a neighbour's, in whole typed turns."""

import argparse
import asyncio
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import yaml

from agents.fit.judge import FitJudge
from agents.nlu.retrieval.text import plain
from common.model_store import ModelStore
from runtime.session import events
from tests.harness import NOW, robot_on


async def replies_to(batch: dict[str, Any], texts: list[str]) -> list[str]:
    """What a robot with no language model says to each text, in a session of its own."""
    FitJudge(ModelStore()).prepare()
    with TemporaryDirectory() as name:
        folder = Path(name)
        if batch.get("answers"):
            (folder / "answers").mkdir()
            (folder / "answers" / "all.yaml").write_text(yaml.dump({"answers": batch["answers"]}))
        async with robot_on(folder) as robot:
            assert robot.recall
            for memory in batch.get("memories", []):
                await robot.recall.add(memory, NOW)
            replies = []
            for text in texts:
                await robot.session.post(events.StartOver()).wait()
                replies.append((await robot.session.type(text)).reply)
    return replies


def given(batch: dict[str, Any], reply: str) -> list[list[str]]:
    """The answers, in all their languages, and the memories that a reply speaks."""
    answers = (entry["answer"] for entry in batch.get("answers", []))
    spoken = [[each] if isinstance(each, str) else list(each.values()) for each in answers]
    said = _bare(reply)  # An answer is a whole reply, so "Yes." is not found in any other.
    return [texts for texts in spoken if said in map(_bare, texts)] + [
        [memory] for memory in batch.get("memories", []) if _bare(memory) in said
    ]


def _bare(text: str) -> str:
    return plain(text).replace(" ", "")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("file", nargs="?", type=Path, default=Path(__file__).with_suffix(".yaml"))
    batch = yaml.safe_load(parser.parse_args().file.read_bytes())
    paraphrases, near_misses = batch["paraphrases"], batch["near_misses"]
    texts = [*(each["text"] for each in paraphrases), *near_misses]
    reply_to = dict(zip(texts, asyncio.run(replies_to(batch, texts)), strict=True))
    missed = [
        each["text"]
        for each in paraphrases
        if not any(each["expect"] in texts for texts in given(batch, reply_to[each["text"]]))
    ]
    taken = [text for text in near_misses if given(batch, reply_to[text])]
    for text in missed:
        print(
            f"{'wrong' if given(batch, reply_to[text]) else 'missed'}: {text} -> {reply_to[text]}"
        )
    for text in taken:
        print(f"taken: {text} -> {reply_to[text]}")
    for name, count, total in (
        (
            "Paraphrases that get their answer (target 85%)",
            len(paraphrases) - len(missed),
            len(paraphrases),
        ),
        ("Near misses that get an answer (target 2%)", len(taken), len(near_misses)),
    ):
        print(f"{name}: {count} of {total}, {count / max(total, 1):.1%}")


if __name__ == "__main__":
    main()

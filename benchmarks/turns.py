"""How often the turn detector tells finished, unfinished and wait apart, and how fast."""

import argparse
import asyncio
import json
import time
from collections import defaultdict
from collections.abc import Iterable, Mapping
from contextlib import aclosing
from pathlib import Path
from statistics import fmean, median
from typing import Any

from conf.settings import load_settings
from speech.turn.backends import make_turn_detector

Recalls = dict[str, dict[str, float]]  # By language, then by class.


def evaluate(folder: Path) -> dict[str, float]:
    """Return, by language, the mean recall over the classes in turns.jsonl."""
    recalls, _ = asyncio.run(measure(read_rows(folder)))
    return {lang: fmean(by_class.values()) for lang, by_class in recalls.items()}


def read_rows(folder: Path) -> list[dict[str, Any]]:
    lines = (Path(folder) / "turns.jsonl").read_text("utf-8-sig").splitlines()
    return [json.loads(line) for line in lines if line.strip()]


async def measure(rows: Iterable[Mapping[str, Any]]) -> tuple[Recalls, list[float]]:
    """Return the recalls of the detector that the settings name, and the seconds of each call."""
    marks: dict[str, dict[str, list[bool]]] = defaultdict(lambda: defaultdict(list))
    seconds = []
    async with aclosing(make_turn_detector(load_settings())) as detector:
        for row in rows:
            start = time.perf_counter()
            guess = await detector.predict(row["text"], row["lang"])
            seconds.append(time.perf_counter() - start)
            marks[row["lang"]][row["label"]].append(guess.completion == row["label"])
    recalls = {
        lang: {label: fmean(rights) for label, rights in sorted(by_class.items())}
        for lang, by_class in sorted(marks.items())
    }
    return recalls, seconds


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path, help="holds turns.jsonl")
    recalls, seconds = asyncio.run(measure(read_rows(parser.parse_args().folder)))
    for lang, by_class in recalls.items():
        each = "  ".join(f"{label} {recall:.1%}" for label, recall in by_class.items())
        print(f"{lang}  {each}  mean {fmean(by_class.values()):.1%}")
    print(f"a call: median {median(seconds) * 1000:.2f} ms, slowest {max(seconds) * 1000:.2f} ms")


if __name__ == "__main__":
    main()

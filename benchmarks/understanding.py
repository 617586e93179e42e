"""How well and how fast the robot understands with no language model."""

import argparse
import json
import time
from pathlib import Path
from statistics import fmean, median, quantiles
from typing import Any

from agents.nlu.local import LocalNlu
from benchmarks import slots
from conf.settings import Settings
from dialog_state.types.understanding import Context, Understanding

INTENTS = ("book_flight", "refund_ticket", "request_human")

Judged = list[tuple[dict[str, Any], Understanding]]


def evaluate(folder: Path) -> dict[str, float]:
    nlu = LocalNlu(Settings())
    costs = []

    def judged(name: str) -> Judged:
        lines = (folder / f"{name}.jsonl").read_text("utf-8-sig").split("\n")
        results = []
        for row in map(json.loads, filter(str.strip, lines)):
            started = time.process_time()
            results.append((row, nlu.understand(row["text"], Context(slots.NOW))))
            costs.append(1000 * (time.process_time() - started))
        return results

    figures = _intents(judged("intents")) | _abuse(judged("abuse")) | _emotion(judged("emotion"))
    for lang, share in slots.evaluate(folder).items():
        figures[f"origin, destination and date right, {lang} (target 0.92)"] = share
    figures["CPU ms an utterance, median (target 30)"] = median(costs)
    figures["CPU ms an utterance, 99th percentile"] = quantiles(costs, n=100)[-1]
    return figures


def _intents(rows: Judged) -> dict[str, float]:
    each = {
        f"  {name}": f1([(row["label"] == name, name in heard.intents) for row, heard in rows])
        for name in INTENTS
    }
    return {
        "intent F1, mean of three (target 0.93)": fmean(each.values()),
        **each,
        "  share settled on the device": fmean(heard.sure for _, heard in rows),
    }


def _abuse(rows: Judged) -> dict[str, float]:
    return {"abuse F1 (target 0.80)": f1([(row["abusive"], heard.abusive) for row, heard in rows])}


def _emotion(rows: Judged) -> dict[str, float]:
    marks = [(row["lang"], row["negative"] == (heard.negative > 0.5)) for row, heard in rows]
    figures = {"emotion accuracy (target 0.80)": fmean(right for _, right in marks)}
    for wanted in sorted({lang for lang, _ in marks}):
        figures[f"  {wanted}"] = fmean(right for lang, right in marks if lang == wanted)
    calm = [heard.negative > 0.9 for row, heard in rows if not row["negative"]]
    return figures | {"calm rows above 0.9 (target under 0.01)": fmean(calm)}


def f1(pairs: list[tuple[bool, bool]]) -> float:
    """Of pairs of truth and guess."""
    hits = sum(truth and guess for truth, guess in pairs)
    return 2 * hits / max(sum(map(sum, pairs)), 1)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path, help="holds intents.jsonl, abuse.jsonl and the rest")
    try:
        figures = evaluate(parser.parse_args().folder)
    except OSError as error:
        parser.error(f"{error.filename}: {error.strerror}. Name a folder that holds this file.")
    for name, figure in figures.items():
        print(f"{name:<56}{figure:7.3f}")


if __name__ == "__main__":
    main()

"""Scores real travellers' words, typed to a whole robot with no language model.

FOLDER holds flight_slots.jsonl, and people/ with sgd_flights.jsonl, sgd_confirm.jsonl and
risawoz_travel.jsonl. docs/understanding.md gives the method.
"""

import argparse
import asyncio
from pathlib import Path
from tempfile import TemporaryDirectory

from benchmarks import slots
from benchmarks.travellers import risawoz, sgd
from benchmarks.travellers.traveller import Tally, Traveller, rows
from tests.harness import NOW, robot_on

PARTS = {
    "trips": ("sgd_flights", sgd.score_trips),
    "answers": ("sgd_confirm", sgd.score_answers),
    "questions": ("sgd_flights", sgd.score_questions),
    "chinese": ("risawoz_travel", risawoz.score),
}


async def evaluate(folder: Path, parts: list[str], tally: Tally) -> None:
    data = {part: rows(folder / "people" / f"{PARTS[part][0]}.jsonl") for part in parts}
    with TemporaryDirectory() as data_dir:
        async with robot_on(Path(data_dir)) as robot:
            robot.clock.step((sgd.TODAY - NOW).total_seconds())
            traveller = Traveller(robot)
            for part, turns in data.items():
                await PARTS[part][1](traveller, turns, tally)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--only", choices=PARTS, help="run one part")
    parser.add_argument("--verbose", action="store_true", help="print each dialogue that fails")
    args = parser.parse_args()
    tally = Tally(verbose=args.verbose)
    try:
        asyncio.run(evaluate(args.folder, [args.only] if args.only else list(PARTS), tally))
        shares = {} if args.only else slots.evaluate(args.folder)
    except FileNotFoundError as error:
        parser.error(f"{error.filename} is missing. Name a folder that holds this file.")
    print(*tally.lines(), sep="\n")
    for lang, share in shares.items():
        print(f"Route and date in one sentence, {lang}: {share:.1%}")


if __name__ == "__main__":
    main()

"""Spoken turns while services fail and devices are unplugged: `python -m benchmarks.faults`."""

import argparse
import asyncio
import random
import sys
from itertools import cycle, islice
from pathlib import Path
from tempfile import TemporaryDirectory

from tests.endurance.faults import FAULTS, Tally, fault_run

TURNS_A_FAULT = 4


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--turns", type=int, default=1000)
    parser.add_argument("--seed", type=int, default=1)
    args = parser.parse_args()
    faults = list(islice(cycle(FAULTS), args.turns // TURNS_A_FAULT))
    random.Random(args.seed).shuffle(faults)
    tally = Tally()
    try:
        with TemporaryDirectory() as folder:
            asyncio.run(fault_run(Path(folder), faults, args.seed, tally))
    finally:
        for (fault, ending), turns in sorted(tally.endings.items()):
            print(f"{fault:<18}{ending:<11}{turns:>5}")
        print(f"{tally.endings.total()} turns, {tally.notices} remarks on being on the device")
        print(f"{tally.relapses} times, a repaired part was not back in use at the next turn")
    sys.exit("\n".join(tally.problems) or 0)


if __name__ == "__main__":
    main()

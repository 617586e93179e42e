"""Time robotd, Pipecat and LiveKit Agents on one conversation. Exits 1 if a target is missed.

robotd takes its settings from ROBOTD_* variables, as ever. Each product's log is left in the
`benchmark` folder of robotd's cache, beside the peers' environments.
"""

import argparse
import sys
from pathlib import Path

from pydantic import ValidationError

from benchmarks.reply import measure, plot, report
from benchmarks.reply.products import TITLES
from benchmarks.reply.results import Results
from benchmarks.reply.script import read_script
from common.errors import RobotdError, UsageError
from tests.daemon import ROOT

_CONVERSATION = Path(__file__).parent / "conversations" / "main.yaml"
_PLOT = ROOT / "docs" / "turn-time.svg"


def parse() -> argparse.Namespace:
    parser = argparse.ArgumentParser("python -m benchmarks.reply", description=__doc__)
    add = parser.add_argument
    add("--products", nargs="*", choices=TITLES, help="default: all, or none with --load")
    add("--conversation", type=Path, default=_CONVERSATION, metavar="YAML")
    add("--quick", action="store_true", help="only the scenes marked quick")
    add("--seed", type=int, default=0, help="picks the voices, the noise and the model's wording")
    add("--on-device", action="store_true", help="robotd alone, in English, with no cloud")
    add("--camera", metavar="SOURCE", help="what it sees on the device; default: a made-up film")
    add("--turns", action="store_true", help="print a row for each turn too")
    add("--json", type=Path, metavar="FILE", help="save the results")
    add("--load", type=Path, metavar="FILE", help="start from saved results")
    add("--plot", type=Path, nargs="?", const=_PLOT, metavar="SVG", help="default: in docs/")
    args = parser.parse_args()
    if args.products is None:
        args.products = [] if args.load else ["robotd"] if args.on_device else list(TITLES)
    if not (args.products or args.load):
        parser.error("name a product, or results to --load")
    if args.on_device and set(args.products) - {"robotd"}:
        parser.error("only robotd runs --on-device")
    if args.seed < 0:
        parser.error("--seed must not be negative")
    return args


def load(path: Path) -> Results:
    try:
        return Results.model_validate_json(path.read_bytes())
    except (OSError, ValidationError):
        raise UsageError(f"{path} holds no results. Make it with --json.") from None


def run(args: argparse.Namespace) -> Results:
    name = args.conversation.name + (" (quick)" if args.quick else "")
    results = Results(conversation=name, seed=args.seed, on_device=args.on_device)
    if args.load:
        saved = load(args.load)
        if saved.model_copy(update={"runs": {}}) != results:
            raise UsageError(f"{args.load} is of another conversation, seed or cloud. Use its own.")
        results = saved
    scenes = [
        scene
        for scene in read_script(args.conversation)
        # Whisper cannot make out the synthetic Chinese speaker, and chat there is in English.
        if (scene.quick or not args.quick) and (scene.lang == "en" or not args.on_device)
    ]
    if not scenes:
        raise UsageError(f"{args.conversation} has no scene for these options.")
    takes, idle = measure.record_scenes(scenes, args.seed), 5 if args.quick else 15
    for product in args.products:
        print(f"{TITLES[product]} ", end="", file=sys.stderr, flush=True)
        if args.on_device:
            results.runs[product] = measure.on_the_device(takes, args.seed, idle, args.camera)
        else:
            results.runs[product] = measure.in_the_cloud(product, takes, args.seed, idle)
        print(file=sys.stderr)
        if args.json:
            args.json.write_text(results.model_dump_json(indent=1), "utf-8")
    return results


def main() -> int:
    args = parse()
    sys.setswitchinterval(0.001)  # The caller and the stand-ins are threads, and must keep time.
    try:
        results = run(args) if args.products else load(args.load)
    except RobotdError as error:
        print(error, file=sys.stderr)
        return 2
    if args.turns:
        for name, product_run in results.runs.items():
            print(f"{TITLES[name]}\n\n{report.turns(product_run)}\n")
    table, missed = report.summary(results)
    print(table)
    if args.plot:
        args.plot.write_text(plot.draw(results), "utf-8")
    return int(missed)


if __name__ == "__main__":
    sys.exit(main())

"""Show what the robot makes of each line of standard input, with no session and no side effect."""

import argparse
import asyncio

from cli.options import add_json, add_now, print_json, typed_lines
from conf.settings import Settings
from dialog_state.turn_taking.completion import Completion
from dialog_state.types.understanding import Context, Understanding


def configure(parser: argparse.ArgumentParser) -> None:
    add_json(parser)
    add_now(parser)


def run(args: argparse.Namespace, settings: Settings) -> None:
    from agents.nlu.local import LocalNlu
    from agents.tools.owner.toolbox import survey  # These bring the models' runtimes.
    from speech.turn.backends import make_turn_detector

    tools, _ = asyncio.run(survey(settings.tools))
    understander = LocalNlu(settings, tools)
    detector = make_turn_detector(settings)
    with asyncio.Runner() as runner:  # Lines are awaited outside the loop, so Ctrl-C works.
        try:
            for line in typed_lines():
                heard = understander.understand(line, Context(args.clock(), settings.language))
                turn = runner.run(detector.judge(line, heard.lang)).completion
                if args.json:
                    print_json(_record(heard, turn))
                else:
                    print(_summary(heard, turn), flush=True)
        finally:
            runner.run(detector.aclose())


def _record(heard: Understanding, turn: Completion) -> dict[str, object]:
    return {
        "intents": heard.intents,
        "entities": [
            {"role": entity.role, "text": entity.text, "value": entity.value}
            | ({"problem": entity.problem} if entity.problem else {})
            for entity in heard.entities
        ],
        "negative": round(heard.negative, 4),
        "abusive": heard.abusive,
        "turn": turn,
        "acts": sorted(heard.acts),
        "lang": heard.lang,
        "sure": heard.sure,
        "emergency": heard.emergency,
    }


def _summary(heard: Understanding, turn: Completion) -> str:
    alarm = [f"emergency: {heard.emergency}"] if heard.emergency else []
    meaning = ", ".join([*alarm, *heard.intents, *sorted(heard.acts)]) or "chat"
    values = [f"{entity.role}={entity.value or entity.problem}" for entity in heard.entities]
    notes = [turn, f"negative {heard.negative:.2f}"]
    notes += ["abusive"] * heard.abusive + ["unsure"] * (not heard.sure)
    return " ".join([meaning, *values, f"({', '.join(notes)})"])

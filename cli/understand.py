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
    local_nlu = LocalNlu(settings, tools)
    detector = make_turn_detector(settings)
    with asyncio.Runner() as runner:  # Lines are awaited outside the loop, so Ctrl-C works.
        try:
            for line in typed_lines():
                nlu = local_nlu.understand(line, Context(args.clock(), settings.language))
                turn = runner.run(detector.predict(line, nlu.lang)).completion
                if args.json:
                    print_json(_record(nlu, turn))
                else:
                    print(_summary(nlu, turn), flush=True)
        finally:
            runner.run(detector.aclose())


def _record(nlu: Understanding, turn: Completion) -> dict[str, object]:
    return {
        "intents": nlu.intents,
        "entities": [
            {"role": entity.role, "text": entity.text, "value": entity.value}
            | ({"problem": entity.problem} if entity.problem else {})
            for entity in nlu.entities
        ],
        "negative": round(nlu.negative, 4),
        "abusive": nlu.abusive,
        "turn": turn,
        "acts": sorted(nlu.acts),
        "questions": nlu.questions,
        "unexplained": nlu.unexplained,
        "lang": nlu.lang,
        "sure": nlu.sure,
        "emergency": nlu.emergency,
    }


def _summary(nlu: Understanding, turn: Completion) -> str:
    alarm = [f"emergency: {nlu.emergency}"] if nlu.emergency else []
    meaning = ", ".join([*alarm, *nlu.intents, *sorted(nlu.acts)]) or "chat"
    values = [f"{entity.role}={entity.value or entity.problem}" for entity in nlu.entities]
    values += [f"{question}?" for question in nlu.questions]
    notes = [turn, f"negative {nlu.negative:.2f}"]
    notes += ["abusive"] * nlu.abusive + ["unsure"] * (not nlu.sure)
    notes += [f'unexplained "{words}"' for words in nlu.unexplained]
    return " ".join([meaning, *values, f"({', '.join(notes)})"])

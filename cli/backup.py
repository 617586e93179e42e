"""Save the databases, calibration, settings and your intents, tasks and answers in one .tar.gz.

The daemon may be running. To restore, unpack the file into an empty data folder.
"""

import argparse
from pathlib import Path

from agents.tasks.plugins import TASK_FILES
from common.errors import RobotdError
from conf.settings import Settings
from dbs.backup import back_up
from orms.config import DATABASE_FILES
from robot.calibration.file import FILENAME as CALIBRATION
from runtime.data_folder import make_private

_CONTENTS = {
    DATABASE_FILES["default"]: "conversations, memories, reminders and operators",
    DATABASE_FILES["ledger"]: "orders and refunds",
}


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("file", type=Path, metavar="FILE", help="a new file, like robot.tar.gz")


def run(args: argparse.Namespace, settings: Settings) -> None:
    folder = settings.data_dir
    make_private(folder)
    others = {
        "robotd.toml": args.config or folder / "robotd.toml",
        CALIBRATION: folder / CALIBRATION,
        TASK_FILES: folder / TASK_FILES,
    }
    if skills := settings.understanding.skills_folder(folder):
        others["skills"] = skills
    if answers := settings.companion.answers_folder(folder):
        others["answers"] = answers
    backup = back_up(folder, others, args.file)
    print(f"Saved {args.file}: {', '.join(backup.saved)}.", flush=True)
    if settings.ledger.url:
        print("The orders are in PostgreSQL (ledger.url), not in this file. Back up with pg_dump.")
    if backup.left_out:  # A failure, so that no script takes this for a full backup.
        raise RobotdError(" ".join(_omission(*each) for each in backup.left_out.items()))


def _omission(name: str, why: str) -> str:
    contents = f", with the {_CONTENTS[name]}" if name in _CONTENTS else ""
    return f"The backup leaves out {name}{contents}. {why}"

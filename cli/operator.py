"""Give a person a token of their own for the console, or take it back. The robot may be running."""

import argparse
import asyncio
import re
import sys
from pathlib import Path

from cli.options import local_time
from common.errors import UsageError
from conf.settings import Settings
from dbs import audit, operators
from dbs.database import open_database
from runtime.data_folder import data_folder


def configure(parser: argparse.ArgumentParser) -> None:
    actions = parser.add_subparsers(dest="action", required=True, metavar="ACTION")
    actions.add_parser("add", help="print a new operator's token").add_argument("name", type=_name)
    actions.add_parser("revoke", help="end their access at once").add_argument("name", type=_name)
    actions.add_parser("list", help="print the operators' names")


def run(args: argparse.Namespace, settings: Settings) -> None:
    with data_folder(settings.data_dir):
        asyncio.run(_run(args, settings.data_dir))


async def _run(args: argparse.Namespace, data_dir: Path) -> None:
    async with open_database(data_dir):
        if args.action == "list":
            for name in await operators.names():
                print(name)
            return
        await (_add if args.action == "add" else _revoke)(args.name)
        action = f"{args.action}_operator"
        await audit.add(local_time(), operators.OWNER, action, None, {"name": args.name})


async def _add(name: str) -> None:
    if name.casefold() == operators.OWNER or not (token := await operators.add(name)):
        raise UsageError(f"The name {name} is taken. Choose another.")
    print(f"This is the token for {name}. It is shown only now.", file=sys.stderr)
    print(token)


async def _revoke(name: str) -> None:
    if not await operators.revoke(name):
        raise UsageError(f"There is no operator {name}. See `robotd operator list`.")


def _name(text: str) -> str:
    if not re.fullmatch(r"\w[\w .@'-]{0,63}", name := text.strip()):
        raise argparse.ArgumentTypeError("a name is up to 64 letters, digits, spaces and .@'-")
    return name

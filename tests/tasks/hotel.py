"""The worked example of a deployer's task, installed as its documentation says."""

import json
import shutil
import sqlite3
from contextlib import closing

from tests.daemon import ROOT


def install_hotel(data_dir):
    return shutil.copytree(ROOT / "examples" / "hotel", data_dir / "skills")


def stays_file(data_dir):
    return data_dir / "tasks" / "book_hotel" / "stays.sqlite3"


def stays(data_dir):
    """The hotel's own record of each stay, by its number."""
    if not stays_file(data_dir).exists():
        return {}
    with closing(sqlite3.connect(stays_file(data_dir))) as database:
        if not database.execute("SELECT 1 FROM sqlite_master").fetchone():
            return {}
        rows = database.execute("SELECT rowid, stay FROM stays WHERE stay NOT NULL")
        return {f"H{1000 + row}": json.loads(stay) for row, stay in rows}

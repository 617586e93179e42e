"""Logging configuration. Log lines hold no API keys and no transcripts."""

import logging
from logging.handlers import RotatingFileHandler
from pathlib import Path

_FORMAT = "%(asctime)s %(levelname)s %(name)s: %(message)s"
OWN_PACKAGES = (
    "cli", "console", "runtime", "agents", "speech", "perception", "robot", "dbs",
    "dialog_state", "orms", "conf", "logs", "common",
)  # fmt: skip


def set_up_logging(level: str) -> None:
    # Libraries stay at `warning`: below it they log requests, headers and SQL with its values.
    logging.basicConfig(level=logging.WARNING, format=_FORMAT)
    for package in OWN_PACKAGES:
        logging.getLogger(package).setLevel(level.upper())


def log_to_file(path: Path) -> None:
    """Also log to a rotating file, which keeps the last 20 MB."""
    handler = RotatingFileHandler(path, maxBytes=5_000_000, backupCount=3, encoding="utf-8")
    handler.setFormatter(logging.Formatter(_FORMAT))
    logging.getLogger().addHandler(handler)

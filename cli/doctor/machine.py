"""Checks of the databases, the disks and the clock."""

import os
import shutil
from collections.abc import Iterator
from datetime import datetime, timedelta
from pathlib import Path

from cli.doctor.findings import Finding, failed, ok, skipped, warning
from conf.settings import Settings
from dbs.files import MARKER_FILE, check_files, check_writable
from runtime.jobs.dates import has_leapt, is_synchronised, last_trusted

_TOO_LITTLE, _LITTLE = 20e6, 1e9  # Bytes free.
_SLACK = timedelta(hours=1)
_CLOCK_FIX = "Switch time synchronisation on (`timedatectl set-ntp true`), or fit a clock battery."


def check_database(settings: Settings) -> Iterator[Finding]:
    if found := check_files(settings.data_dir, thorough=True):
        check_writable(settings.data_dir)
        size = sum(path.stat().st_size for path in found)
        yield ok(f"{size / 1e6:.1f} MB in {settings.data_dir}, with no damage.")
    else:
        yield skipped(f"There is none in {settings.data_dir} yet. The first start makes it.")


def check_disk(settings: Settings) -> Iterator[Finding]:
    folders = {"data_dir": settings.data_dir, "models.cache": settings.models.cache}
    free_space = []
    for setting, folder in folders.items():
        existing = _nearest(folder)
        if not (existing.is_dir() and os.access(existing, os.W_OK)):
            report = failed if setting == "data_dir" else warning  # A full cache may be read-only.
            yield report(f"Cannot write in {existing}. Give it to robotd's user, or set {setting}.")
            return
        free_space.append((shutil.disk_usage(existing).free, folder))
    free, folder = min(free_space)
    if free < _LITTLE:
        report = failed if free < _TOO_LITTLE else warning
        yield report(f"Only {free / 1e6:.0f} MB is free for {folder}. Free some space.")
    else:
        yield ok(f"{free / 1e9:.1f} GB free.")


def check_clock(settings: Settings, now: datetime) -> Iterator[Finding]:
    says = f"It says {now:%Y-%m-%d %H:%M %Z}"
    has_run = (settings.data_dir / MARKER_FILE).exists()
    trusted = last_trusted(settings.data_dir) if has_run else now
    if is_synchronised(now):
        yield ok(f"{says}, from a time server.")
    elif now < trusted - _SLACK:
        yield failed(f"{says}, before the last run, so flights get wrong dates. {_CLOCK_FIX}")
    elif has_leapt(now, trusted):
        yield warning(f"{says}, days after the last run, so transcripts expire late. {_CLOCK_FIX}")
    else:
        yield warning(f"{says}, but no time server confirms that. {_CLOCK_FIX}")


def _nearest(folder: Path) -> Path:
    """The folder, or the one in which it would be made."""
    return next(path for path in (folder, *folder.absolute().parents) if os.path.lexists(path))

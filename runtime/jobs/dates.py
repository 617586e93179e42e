"""How far the date may be trusted. A board with no clock battery can wake up in any year."""

import ctypes
import logging
import os
import time
from datetime import UTC, datetime, timedelta
from pathlib import Path

from dbs.files import MARKER_FILE

_LONGEST_OFF = timedelta(days=7)  # A robot may well have been switched off for this long.
_CATCH_UP = 2  # After a longer leap, the trusted date gains on the clock at this pace.
_TIMEX_BYTES = 512  # Room for any system's `struct timex`. All zeros asks, and sets nothing.
_TIME_ERROR = 5
log = logging.getLogger(__name__)


def is_synchronised(now: datetime) -> bool:
    """Whether `now` is the system's time, and the kernel has that from a time server."""
    state = ctypes.CDLL(None).ntp_adjtime(ctypes.create_string_buffer(_TIMEX_BYTES))
    return bool(0 <= state < _TIME_ERROR and abs(now.timestamp() - time.time()) < 60)


def last_trusted(data_dir: Path) -> datetime:
    """It is kept as a file's time stamp, which a power cut cannot tear nor a full disk refuse."""
    return datetime.fromtimestamp((data_dir / MARKER_FILE).stat().st_mtime, UTC)


def has_leapt(now: datetime, trusted: datetime) -> bool:
    return now - trusted > _LONGEST_OFF and not is_synchronised(now)


def trusted_date(data_dir: Path, now: datetime, ran_for: timedelta) -> datetime:
    """Return a date that has surely come, given how long the robot has run since the last call."""
    trusted = last_trusted(data_dir)
    if has_leapt(now, trusted):
        log.warning("The clock is days ahead of the last run, unconfirmed. See `robotd doctor`.")
        now = min(now, trusted + _CATCH_UP * ran_for)
    if now > trusted or is_synchronised(now):
        os.utime(data_dir / MARKER_FILE, (now.timestamp(), now.timestamp()))
    return now

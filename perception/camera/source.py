"""Resolves the `camera.source` setting. Nothing here opens a camera or imports OpenCV."""

import re
import sys
from pathlib import Path

V4L = Path("/sys/class/video4linux")


def find_source(setting: str) -> str | None:
    """Resolve `auto` and `none`. None means that the robot has no camera."""
    if setting != "auto":
        return None if setting == "none" else setting
    if sys.platform != "linux":
        return "0"  # Only opening it can tell.
    # A stable name finds the same camera again when it is replugged under another number.
    for link in sorted(Path("/dev/v4l/by-id").glob("*-video-index0")):
        return str(link)
    # A Raspberry Pi lists its codecs from video10 up, and those are not cameras.
    return next((f"/dev/{node.name}" for node in sorted(V4L.glob("video?"))), None)


def is_stream(source: str) -> bool:
    return "://" in source


def is_device(source: str) -> bool:
    return source.isdecimal() or (source.startswith("/dev/") and "/shm/" not in source)


def display_name(source: str) -> str:
    """A name for logs and health. A stream's address may hold a password in any part."""
    if is_stream(source):
        scheme, _, rest = source.partition("://")
        return f"{scheme}://{re.split('[/?#]', rest.rpartition('@')[2])[0]}"
    return f"camera {source}" if source.isdecimal() else source

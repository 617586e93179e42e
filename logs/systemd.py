"""Readiness and watchdog notifications for systemd. Outside systemd they do nothing."""

import asyncio
import logging
import os
import socket
from collections.abc import Callable

_PINGS_PER_PERIOD = 4  # So that one late ping on a busy machine is not fatal.
log = logging.getLogger(__name__)


def notify(message: str) -> None:
    """Send `READY=1`, `STOPPING=1`, `STATUS=...` or the like, as sd_notify(3) does."""
    if not (address := os.environ.get("NOTIFY_SOCKET")):
        return
    if address.startswith("@"):  # The abstract namespace.
        address = f"\0{address[1:]}"
    try:
        with socket.socket(socket.AF_UNIX, socket.SOCK_DGRAM) as manager:
            manager.sendto(message.encode(), socket.MSG_DONTWAIT, address)
    except OSError as error:
        log.warning("Cannot reach systemd: %s", error)


async def feed_watchdog(alive: Callable[[], bool]) -> None:
    """Ping the watchdog for as long as the event loop runs and `alive()` is true."""
    period = int(os.environ.get("WATCHDOG_USEC", 0)) / 1e6
    if not period or int(os.environ.get("WATCHDOG_PID", os.getpid())) != os.getpid():
        return
    while True:
        if alive():
            notify("WATCHDOG=1")
        await asyncio.sleep(period / _PINGS_PER_PERIOD)

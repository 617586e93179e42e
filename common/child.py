"""Runs model conversions in a child process, whose memory is all freed when it exits."""

import os
import subprocess
import sys
import threading
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

_ROOT = Path(__file__).parents[1]
_children: set[subprocess.Popen[str]] = set()


def run_module(
    module: str, arguments: Sequence[str], stopping: threading.Event | None = None
) -> tuple[int, str]:
    """Run `python -m module`, and return its exit status and the last line of its stderr.

    Once `stopping` is set, the child is killed and `InterruptedError` is raised.
    """
    # The child must import this very robotd, whatever the working directory holds.
    path = os.pathsep.join(filter(None, [str(_ROOT), os.environ.get("PYTHONPATH")]))
    with subprocess.Popen(
        [sys.executable, "-P", "-m", module, *arguments],
        env={**os.environ, "PYTHONPATH": path},
        stdin=subprocess.DEVNULL,
        stdout=subprocess.DEVNULL,
        stderr=subprocess.PIPE,
        errors="replace",
    ) as child:
        _children.add(child)
        try:
            while not (stopping and stopping.is_set()):
                with suppress(subprocess.TimeoutExpired):
                    _, stderr = child.communicate(timeout=0.1)
                    return child.returncode, stderr.strip().rpartition("\n")[2]
        finally:
            _children.remove(child)
            child.kill()
    raise InterruptedError


def kill_children() -> None:
    """Kill every running conversion, before a forced exit that would orphan them."""
    for child in list(_children):
        child.kill()

"""Runs blocking work that may never end, such as a download or a plug-in, on a daemon thread."""

import threading
from collections.abc import Callable
from concurrent.futures import Future
from typing import TypeVar

T = TypeVar("T")


def in_background(work: Callable[[], T], name: str) -> Future[T]:
    """Return a future that cannot be cancelled. Its thread does not keep the process alive."""
    job: Future[T] = Future()
    job.set_running_or_notify_cancel()

    def run() -> None:
        try:
            job.set_result(work())
        except Exception as error:
            job.set_exception(error)
        except BaseException as error:  # `sys.exit()` must end no more than this work.
            job.set_exception(RuntimeError(repr(error)))

    threading.Thread(target=run, name=name, daemon=True).start()
    return job

"""A thread that restarts its work after a failure."""

import logging
import threading
import time
from collections.abc import Callable

from common.errors import RobotdError
from common.retry import Backoff

FIRST_WAIT = 0.25
log = logging.getLogger(__name__)


class Worker:
    """Runs `work` until stopped, restarting it with exponential back-off."""

    def __init__(self, name: str, work: Callable[[], None], longest_wait: float) -> None:
        self.fault: str | None = None
        self.stopping = threading.Event()
        self._work = work
        self._backoff = Backoff(FIRST_WAIT, longest_wait)
        # A daemon thread, since a wedged camera driver must not keep the process from exiting.
        self._thread = threading.Thread(target=self._run, name=name, daemon=True)

    def start(self) -> None:
        self._thread.start()

    def made_progress(self) -> None:
        self.fault = None
        self._backoff.reset()

    def join(self, deadline: float) -> None:
        self._thread.join(max(0, deadline - time.monotonic()))

    def _run(self) -> None:
        while not self.stopping.is_set():
            try:
                self._work()
            except Exception as error:
                if self.stopping.is_set():
                    return
                self._report(error)
                self.stopping.wait(self._backoff.next_delay())

    def _report(self, error: Exception) -> None:
        is_expected = isinstance(error, RobotdError)
        fault = str(error) if is_expected else f"The {self._thread.name} failed: {error!r}."
        if fault != self.fault:
            log.warning("%s", fault, exc_info=not is_expected)
        self.fault = fault

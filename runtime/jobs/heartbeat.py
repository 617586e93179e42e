"""The liveness check that feeds systemd's watchdog."""

from runtime.session import events
from runtime.session.session import Session


class Heartbeat:
    """A call returns whether the session has handled the event that the last call posted."""

    def __init__(self, session: Session) -> None:
        self._session = session
        self._handled = session.post(events.TimerFired())

    def __call__(self) -> bool:
        if alive := self._handled.is_set():
            self._handled = self._session.post(events.TimerFired())
        return alive

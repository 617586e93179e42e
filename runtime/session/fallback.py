"""The remark that tells the user that a cloud service has fallen back to the device."""

import time

from dialog_state.types.say import Say

_AT_MOST_EVERY = 300.0  # Seconds. One outage fails several services, and is worth one remark.


class FallbackRemark:
    """Set by a service that falls back, and taken by the next reply."""

    def __init__(self) -> None:
        self.reset()

    def reset(self) -> None:
        self._is_due, self._quiet_until = False, 0.0

    def set(self) -> None:
        if time.monotonic() >= self._quiet_until:
            self._is_due, self._quiet_until = True, time.monotonic() + _AT_MOST_EVERY

    def take(self) -> tuple[Say, ...]:
        was_due, self._is_due = self._is_due, False
        return (Say("talk.on_device"),) if was_due else ()

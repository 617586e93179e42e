"""One operator's connection, and the error that refuses one of their commands."""

from collections.abc import Callable
from dataclasses import dataclass

from common.errors import RobotdError


class DeniedError(RobotdError):
    """A command that cannot be carried out now. `code` and `fields` go into the `error` event."""

    def __init__(self, code: str, message: str, **fields: object) -> None:
        super().__init__(message)
        self.code, self.fields = code, fields


@dataclass(eq=False)
class OperatorConnection:
    name: str
    send_event: Callable[..., None]  # Takes an event's type and its fields, and never blocks.
    announced_to: str | None = None  # The session in which the robot said that they are watching.
    is_closed: bool = False

"""One operator's connection, as the runtime knows it."""

from collections.abc import Callable
from dataclasses import dataclass

from common.errors import RobotdError


class DeniedError(RobotdError):
    """An order that cannot be carried out now. The page words `code` in its own language."""

    def __init__(self, code: str, message: str) -> None:
        super().__init__(message)
        self.code = code


@dataclass(eq=False)
class OperatorConnection:
    name: str
    tell: Callable[..., None]  # Takes an event's type and its fields, and never blocks.
    announced_to: str | None = None  # The session in which the robot said that they are watching.
    gone: bool = False

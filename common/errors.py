"""Failures that a person can act on."""


class RobotdError(Exception):
    """A failure whose message is one line: the cause, then the cure. Shown with no traceback."""


class UsageError(RobotdError):
    """A wrong setting, argument or input file."""


class ServiceError(RobotdError):
    """An outside service failed in a way that trying again will not mend, such as a bad key."""


class PassingError(ServiceError):
    """An outside service failed in a way that may pass: a time-out, a dropped link, 429 or 5xx."""


class ContentRefusedError(ServiceError):
    """A service refused the words themselves. It is well, and must not be sent them again."""

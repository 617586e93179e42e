"""Errors whose messages are written for the user."""


class RobotdError(Exception):
    """An error with a one-line message: the cause, then the fix. Shown with no traceback."""


class UsageError(RobotdError):
    """A wrong setting, argument or input file."""


class ServiceError(RobotdError):
    """An external service failed. Retrying helps only if it is a `TransientError`."""


class TransientError(ServiceError):
    """A failure that is worth retrying: a timeout, a dropped connection, 429 or 5xx."""


class ContentRefusedError(ServiceError):
    """A service's content filter rejected the text. It is no outage, and must not be retried."""

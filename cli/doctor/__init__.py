"""Check every part, and say how to mend what is wrong."""

from cli.doctor.command import configure, run

__all__ = ["configure", "run"]

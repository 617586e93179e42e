"""Check every part, and say how to fix what is wrong."""

from cli.doctor.command import configure, run

__all__ = ["configure", "run"]

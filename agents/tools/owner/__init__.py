"""The owner's tools. A package that adds one needs only `tool` and `Ask`. See docs/extending.md."""

from agents.tools.owner.arguments import Ask
from agents.tools.owner.python import tool

__all__ = ["Ask", "tool"]

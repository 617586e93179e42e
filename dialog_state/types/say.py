"""A sentence to speak, before it is put into one language."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from datetime import date, time
from decimal import Decimal

from common.language import Lang

Phrase = str | Mapping[Lang, str]  # A key of the phrasebook, or a template for each language.


@dataclass(frozen=True)
class Money:
    amount: Decimal
    currency: str  # ISO 4217.


@dataclass(frozen=True)
class SlotValue:
    """A canonical value that is spoken according to its kind. Unlike a `date`, it survives JSON."""

    kind: str  # A `SlotKind`, or a slot's `lexicon`.
    value: str


@dataclass(frozen=True)
class Spelled:
    """Text that is to be spoken letter by letter."""

    text: str


@dataclass(frozen=True)
class Say:
    phrase: Phrase
    values: Mapping[str, "Value"] = field(default_factory=dict)
    # Set on an offer and on the result of a commit. `ReadBackHeard` returns it once it has sounded.
    read_back: int | None = None


Value = str | SlotValue | Spelled | date | time | Money | Say


def listed(items: Sequence[Value]) -> Value:
    first, *rest = items
    return Say("skill.and", {"first": first, "rest": listed(rest)}) if rest else first

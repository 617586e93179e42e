"""All that can reach the session."""

import asyncio
from collections.abc import Callable
from dataclasses import dataclass

from conf.language import Lang
from dialog_state.events import Claimed, Dropped, Event, Outcome, Released
from dialog_state.history import History
from dialog_state.plan import Step, ToolRun, Write
from runtime.conversation import Conversation
from runtime.draft import Draft
from runtime.record import Stopwatch, TurnRecord
from runtime.turn import Turn


@dataclass(frozen=True)
class Spoke:
    """The user's turn is over. The player is paused, and the session resumes it."""

    draft: Draft
    stopwatch: Stopwatch
    hush: bool = False  # "Hold on": stop talking, and do not answer.


@dataclass(frozen=True)
class Typed:
    draft: Draft
    stopwatch: Stopwatch
    answered: asyncio.Future[TurnRecord]


@dataclass(frozen=True)
class Unreadable:
    """A typed turn on which understanding failed."""

    text: str
    answered: asyncio.Future[TurnRecord]


@dataclass(frozen=True)
class Happened:
    """Something for the policy. If a turn reports it and has ended since, it is dropped."""

    event: Event
    turn: Turn | None = None


@dataclass(frozen=True)
class Wrote:
    conversation: Conversation
    write: Write
    outcome: Outcome
    operator: str | None  # Who confirmed or approved it, if not the user alone.


@dataclass(frozen=True)
class Announce:
    steps: tuple[Step, ...]


@dataclass(frozen=True)
class Operated:
    """The robot passes to an operator, or from one."""

    event: Claimed | Dropped | Released
    operator: str | None = None  # Who holds it from now on.
    outcome: str = "released"  # For the record of the hand-over.
    instead: tuple[Step, ...] = ()  # Of what the policy would say.


@dataclass(frozen=True)
class Deed:
    """Something that was said or done outside the agent's turns, for the record."""

    conversation: Conversation
    operator: str | None
    said: str = ""
    tool: ToolRun | None = None


@dataclass(frozen=True)
class Interject:
    """Words to speak that are not the agent's, and so make no turn of the record."""

    text: str
    lang: Lang
    heard: asyncio.Future[bool]  # Whether they sounded to their end.


@dataclass(frozen=True)
class Forgotten:
    """A memory is being erased, and with it all that mentions it."""

    mentions: Callable[[str], bool]


@dataclass(frozen=True)
class Summarised:
    conversation: Conversation
    summary: str
    of: History


@dataclass(frozen=True)
class TurnOver:
    turn: Turn


@dataclass(frozen=True)
class Interrupt:
    pass


@dataclass(frozen=True)
class StopChanged:
    """The emergency stop was pressed or lifted."""

    holds: bool


@dataclass(frozen=True)
class StartOver:
    """End the session."""

    by_operator: bool = True  # If not, an emergency keeps it open.


@dataclass(frozen=True)
class SwitchOff:
    """The robot is about to stop. Nothing more is said."""


@dataclass(frozen=True)
class Alarm:
    """The policy's deadline, or the end of a silence, may have come."""


FromOperator = Operated | Deed | Interject
Mail = (Spoke | Typed | Happened | Wrote | Announce | TurnOver | Interrupt | StartOver | Alarm) | (
    Forgotten | Summarised | Unreadable | SwitchOff | StopChanged | FromOperator
)

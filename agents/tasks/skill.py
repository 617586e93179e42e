"""A skill is code that an intent of the library names. To add one, declare the intent:

    intents:
      flip_coin:
        skill: coin
        patterns: ["^(flip|toss) a coin$"]  # Or `examples`, or both.

and put the function under that name in the table of `runtime/skills.py`:

    async def flip(request: Request) -> Result:
        return Result(Say(choice(["coin.heads", "coin.tails"])))

The policy first asks for the intent's slots and, if it has a `confirm`, for a plain yes. A skill is
called only in a committed turn, never for a draft, and runs to its end even if the turn is
interrupted. One that raises costs an apology.
"""

from collections.abc import Awaitable, Callable, Mapping
from dataclasses import dataclass
from datetime import datetime

from common.language import Lang
from dialog_state.types.events import Proposed
from dialog_state.types.plan import ToolRun
from dialog_state.types.say import Say
from dialog_state.types.state import Dialog


@dataclass(frozen=True)
class SkillRequest:
    intent: str
    slots: Mapping[str, str]
    heard: str  # The utterance of this turn, which may be only a "yes".
    lang: Lang
    now: datetime
    dialog: Dialog

    def done(self, say: Say, /, **result: object) -> "SkillResult":
        """Say this, and show the skill among the tools that ran."""
        return SkillResult(say, ToolRun(self.intent, dict(self.slots), "done", result))


@dataclass(frozen=True)
class SkillResult:
    say: Say | None = None
    run: ToolRun | None = None
    then: Proposed | None = None  # An intent for the policy to take up next.
    once_heard: Callable[[], Awaitable[object]] | None = None  # Not called if it is cut short.
    lang: Lang | None = None  # Of a turn that nobody asked for, if not the conversation's.
    private: bool = False  # The words of this turn are to be kept nowhere.


Skill = Callable[[SkillRequest], Awaitable[SkillResult]]


def verbatim(text: str) -> Say:
    """Say text from outside as it stands: braces in it are no placeholders."""
    return Say({"en": "{text}"}, {"text": text})

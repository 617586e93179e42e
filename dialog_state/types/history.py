"""The chat history, trimmed to the token budget of a language model."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace

_TOKENS_PER_MESSAGE = 4  # Role markers and separators.
_FACTS = 5
_UNSUMMARISED = 20  # Exchanges. With no model, nobody takes them.


@dataclass(frozen=True)
class Exchange:
    """One whole turn. `said` holds only what sounded."""

    heard: str
    said: str
    personal: bool = False  # It belongs to a task, and is forgotten when that ends.
    accepted: bool = False  # A model has taken it without objection.

    @property
    def tokens(self) -> int:
        # Three bytes a token is right for Chinese and Japanese, and on the safe side for English.
        return len((self.heard + self.said).encode()) // 3 + 2 * _TOKENS_PER_MESSAGE


def window(history: Sequence[Exchange], budget: int) -> tuple[Exchange, ...]:
    """Return the newest whole turns that fit in `budget` tokens."""
    kept = 0
    for exchange in reversed(history):
        budget -= exchange.tokens
        if budget < 0:
            break
        kept += 1
    return tuple(history[len(history) - kept :])


@dataclass(frozen=True)
class History:
    exchanges: tuple[Exchange, ...] = ()
    facts: tuple[str, ...] = ()  # The latest things that were done, as against said.
    summary: str = ""  # Of what no longer fits.
    unsummarised: tuple[Exchange, ...] = ()  # Pushed out since the summary was made.

    def with_exchange(self, exchange: Exchange, budget: int) -> "History":
        earlier = self.exchanges
        if exchange.accepted:  # The model read all of them to make this reply.
            earlier = tuple(replace(each, accepted=True) for each in earlier)
        if exchange.tokens > budget:  # It would push out all the rest, and still not fit.
            return replace(self, exchanges=earlier)
        kept = window((*earlier, exchange), budget)
        pushed_out = earlier[: len(earlier) + 1 - len(kept)]
        waiting = (*self.unsummarised, *(e for e in pushed_out if e.accepted and not e.personal))
        return replace(self, exchanges=kept, unsummarised=waiting[-_UNSUMMARISED:])

    def with_summary(self, summary: str, of: "History") -> "History":
        """It is void if something was forgotten while it was being made."""
        covered = len(of.unsummarised)
        if (self.summary, self.unsummarised[:covered]) != (of.summary, of.unsummarised):
            return self
        return replace(self, summary=summary, unsummarised=self.unsummarised[covered:])

    def without(self, mentions: Callable[[str], bool]) -> "History":
        """The summary goes whole, since it may have put the matter in other words."""
        kept = tuple(e for e in self.exchanges if not mentions(f"{e.heard} {e.said}"))
        return History(kept, self.facts)

    def with_fact(self, fact: str) -> "History":
        return replace(self, facts=(*self.facts, fact)[-_FACTS:])

    def without_personal(self) -> "History":
        """The next person may step in unnoticed, so a task's details go when it ends."""
        return replace(self, exchanges=tuple(e for e in self.exchanges if not e.personal))

    def without_suspects(self) -> "History":
        """After a refusal: any turn that no model has accepted may be the cause of it."""
        return replace(self, exchanges=tuple(e for e in self.exchanges if e.accepted))

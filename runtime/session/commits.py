"""Pending commits. They belong to no turn, so that no interruption can cancel one."""

import asyncio
import logging
from collections.abc import Iterable

from agents.tasks.executor import TaskExecutor, tool_run
from dialog_state.types.events import Outcome, Unknown
from dialog_state.types.plan import Commit, Step, ToolRun
from runtime.session import events
from runtime.session.conversation import Conversation
from runtime.session.session import Session

log = logging.getLogger(__name__)


class PendingCommits:
    """Sends each commit once, in a task of its own, and posts its outcome to the session."""

    def __init__(self, session: Session, executor: TaskExecutor) -> None:
        self._session, self._tracker, self._executor = session, session.tracker, executor
        self._waiting: set[Conversation] = set()  # Those with a pending commit, ended or not.

    @property
    def is_busy(self) -> bool:
        return bool(self._waiting)

    def start(self, plan: Iterable[Step]) -> None:
        """Send those of the plan's commits that have not been sent."""
        conversation = self._session.conversation
        for step in plan:
            if isinstance(step, Commit) and step.id not in conversation.commits:
                sending = self._send(step, conversation, self._tracker.operator)
                conversation.commits[step.id] = asyncio.create_task(sending)
                conversation.pending_commits[step.id] = step
                self._waiting.add(conversation)

    def finish(self, event: events.CommitFinished) -> ToolRun | None:
        """Return the commit's record, or None if it went to the operators as unclaimed."""
        conversation = event.conversation
        del conversation.pending_commits[event.commit.id]
        if not conversation.pending_commits:
            self._waiting.discard(conversation)
        run = tool_run(event.commit, event.outcome)
        is_awaited = event.operator or conversation.awaits_result(event.commit.id)
        if is_awaited and conversation is self._session.conversation:
            return run
        # Its session has ended or its details have lapsed: the next person must not hear of it.
        self._tracker.note_unclaimed(conversation, run)
        return None

    async def wait(self, seconds: float) -> None:
        if tasks := [task for each in self._waiting for task in each.commits.values()]:
            await asyncio.wait(tasks, timeout=seconds)

    def report_unfinished(self) -> None:
        """Tell the operators of each commit still pending. The next run finds its outcome."""
        for conversation in self._waiting:
            for commit in conversation.pending_commits.values():
                self._tracker.note_unclaimed(conversation, tool_run(commit, Unknown(commit.id)))

    async def _send(
        self, commit: Commit, conversation: Conversation, operator: str | None
    ) -> Outcome:
        try:
            await self._tracker.stored()  # So that the next run knows of it, if this one is killed.
            outcome = await self._executor.perform(commit, conversation.id)
        except Exception:
            log.exception("A commit failed")
            outcome = Unknown(commit.id)
        finished = events.CommitFinished(conversation, commit, outcome, operator)
        await self._session.post(finished).wait()
        return outcome

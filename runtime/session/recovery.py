"""Takes up, at start-up, the sessions that the last run left open."""

from agents.tasks.builtin import TaskSet
from agents.tasks.executor import TaskExecutor
from dialog_state.policy import results
from dialog_state.types.events import Restarted
from dialog_state.types.plan import CheckStatus
from runtime.session import events
from runtime.session.conversation import Conversation
from runtime.session.session import Session
from runtime.session.writer import SessionWriter


async def recover(
    session: Session,
    writer: SessionWriter,
    tasks: TaskSet,
    executor: TaskExecutor,
    idle: float,
    *,
    asleep: bool,
) -> None:
    """Resume one session at most, and end the others. A sleeping robot contacts no service."""
    found, resumed = await writer.left_open(idle, tasks.upgraded)
    for conversation in found:
        if not asleep:
            await _check_commits(conversation, executor)
        if conversation is not resumed:
            session.tracker.end(conversation)
    if resumed:
        session.tracker.conversation = resumed
        await session.post(events.PolicyEvent(Restarted())).wait()


async def _check_commits(conversation: Conversation, executor: TaskExecutor) -> None:
    """Find the outcome of the commits that were pending, so that the operators can be told."""
    for each in conversation.dialog.untold:
        if each.outcome is None:
            outcome = await executor.perform(CheckStatus(each.commit), conversation.id)
            conversation.dialog = results.with_outcome(conversation.dialog, outcome)

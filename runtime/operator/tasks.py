"""An operator finishing any task: parse the form, look up offers, and commit one of them once."""

import asyncio
import secrets
from collections.abc import Callable, Mapping
from datetime import datetime

from agents.nlu.entities import resolve
from agents.tasks.executor import TaskExecutor
from agents.wording import word
from common.language import LANGS, Lang, language_of
from dialog_state.policy.form import spoken_values
from dialog_state.types.events import Approved, Duplicate, Failed, Offered, Outcome, Refused
from dialog_state.types.intents import Intent, Intents, Slot
from dialog_state.types.offers import Slots
from dialog_state.types.plan import Commit, LookUp
from dialog_state.types.say import Say
from dialog_state.types.understanding import Context, Entity
from runtime.operator.connection import DeniedError, OperatorConnection
from runtime.session import events
from runtime.session.session import Session
from runtime.session.writer import SessionWriter
from speech.text.clauses import join


class OperatorTasks:
    def __init__(
        self,
        session: Session,
        executor: TaskExecutor,
        intents: Intents,
        writer: SessionWriter,
        clock: Callable[[], datetime],
        require_control: Callable[[OperatorConnection], None],
    ) -> None:
        self.intents = {name: intent for name, intent in intents.items() if intent.service}
        self._session, self._executor, self._writer = session, executor, writer
        self._clock, self._require_control = clock, require_control
        self._offers: dict[int, Commit] = {}  # Of the latest look-up. One confirmation voids all.
        self._pending: set[asyncio.Task[Outcome]] = set()

    async def parse(self, operator: OperatorConnection, task: str, form: Slots) -> LookUp:
        """Turn the typed values into a look-up. An error names the first slot that is wrong."""
        self._require_control(operator)
        if (intent := self.intents.get(task)) is None:
            raise DeniedError("no_such_task", f"There is no task `{task}`. See /api/tasks.")
        for name in form.keys() - {slot.name for slot in intent.slots}:
            raise DeniedError("no_such_slot", f"{task} has no slot `{name}`. See /api/tasks.")
        slots: dict[str, str] = {}
        for slot in intent.slots:
            code = f"bad_{slot.name}"
            if text := form.get(slot.name):
                entity = await self._resolve(intent, slot, text)
                if entity.value is None or entity.problem:
                    say = task_phrase(intent, str(entity.problem), slots)
                    raise _task_error(code, intent, slot.name, say)
                slots[slot.name] = entity.value
            elif slot.required:
                say = Say(slot.question, spoken_values(slots, intent))
                raise _task_error(code, intent, slot.name, say)
        return LookUp(0, intent.name, intent.service, slots, by_operator=True)

    async def look_up(
        self, operator: OperatorConnection, call: LookUp, action: str, detail: Mapping[str, object]
    ) -> tuple[list[Commit], Duplicate | None]:
        """Return what can now be confirmed. `action` and `detail` are for the audit log."""
        await self.settle()  # So that what was committed a moment ago shows as a duplicate.
        self._require_control(operator)
        session_id = self._session.conversation.id
        self._writer.audit(operator.name, action, session_id, **detail)
        outcome = await self._executor.perform(call, session_id)
        self._require_control(operator)
        intent = self.intents[call.intent]
        if isinstance(outcome, Refused):
            reason, slot = outcome.rejected.reason, outcome.rejected.slot
            raise _task_error(reason, intent, slot, task_phrase(intent, reason, call.slots))
        if isinstance(outcome, Failed):
            say = task_phrase(intent, "unreachable", call.slots)
            raise _task_error(outcome.reason, intent, None, say)
        assert isinstance(outcome, Offered)
        commits = [Commit(_new_id(), call.intent, call.service, each) for each in outcome.offers]
        self._offers = {commit.id: commit for commit in commits}
        return commits, outcome.duplicate

    async def confirm(self, operator: OperatorConnection, offer: int) -> tuple[Commit, Outcome]:
        self._require_control(operator)
        if (commit := self._offers.get(offer)) is None:
            raise DeniedError("no_offer", "That offer is used up or replaced. Look it up again.")
        return commit, await self._send(operator, "confirm", events.Announce((commit,)), commit)

    async def approve(self, operator: OperatorConnection) -> tuple[Commit, Outcome]:
        self._require_control(operator)
        await self.settle()  # A pending commit may replace the one that is held.
        self._require_control(operator)
        if (held := self._session.conversation.dialog.held) is None:
            raise DeniedError("no_offer", "Nothing is waiting for approval.")
        return held, await self._send(operator, "approve", events.PolicyEvent(Approved()), held)

    async def settle(self) -> None:
        """Wait for the pending commits, and withdraw the offers."""
        while self._pending:
            await asyncio.wait(self._pending)
        self.withdraw_offers()

    def withdraw_offers(self) -> None:
        self._offers = {}

    async def _send(
        self, operator: OperatorConnection, action: str, event: events.SessionEvent, commit: Commit
    ) -> Outcome:
        conversation, handled = self._session.conversation, self._session.post(event)
        self.withdraw_offers()
        self._writer.audit(operator.name, action, conversation.id)

        async def finish() -> Outcome:
            await handled.wait()
            return await conversation.commits[commit.id]

        self._pending.add(sending := asyncio.create_task(finish()))
        sending.add_done_callback(self._pending.discard)
        return await asyncio.shield(sending)

    async def _resolve(self, intent: Intent, slot: Slot, text: str) -> Entity:
        """A value that the open task filled in is canonical, so it is not parsed a second time."""
        dialog = self._session.conversation.dialog
        if dialog.intent == intent.name and dialog.slots.get(slot.name) == text:
            return Entity(slot.name, text, text)
        context = Context(self._clock(), language_of(text))
        return await asyncio.to_thread(resolve, slot, text, context)


def task_phrase(intent: Intent, key: str, slots: Slots) -> Say:
    return Say(intent.phrase(key), spoken_values(slots, intent))


def in_every_language(*sentences: Say) -> dict[Lang, str]:
    return {lang: join([word(say, lang) for say in sentences], lang) for lang in LANGS}


def _task_error(code: str, intent: Intent, slot: str | None, say: Say) -> DeniedError:
    wording = in_every_language(say)
    message = f"{slot}: {wording['en']}" if slot else wording["en"]
    return DeniedError(code, message, task=intent.name, slot=slot, wording=wording)


def _new_id() -> int:
    """Negative, since the policy counts up from 1. Random, since a restart must not reuse one."""
    return -1 - secrets.randbits(48)

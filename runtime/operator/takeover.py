"""What an operator can do to the robot. One holds it at a time, and all of it is audited."""

import asyncio
from collections.abc import Callable, Coroutine
from typing import Any, Literal

from agents.tasks.neck.tool import look
from common.language import language_of
from common.pose import Direction
from conf.phrases import phrase
from dialog_state.types.events import Claimed, Dropped, Released
from dialog_state.types.plan import EndSession, Step
from dialog_state.types.say import Say
from dialog_state.types.state import TaskStatus
from robot.faults import FaultKind
from robot.neck import Neck
from runtime.operator.connection import DeniedError, OperatorConnection
from runtime.operator.stop import EmergencyStop
from runtime.operator.tasks import OperatorTasks
from runtime.operator.voice import OperatorVoice
from runtime.session import events
from runtime.session.session import Session
from runtime.session.writer import SessionWriter

Closing = Literal["resolved", "unresolved", "abandoned"]


class Takeover:
    def __init__(
        self,
        session: Session,
        stop: EmergencyStop,
        neck: Neck,
        writer: SessionWriter,
        new_tasks: Callable[[Callable[[OperatorConnection], None]], OperatorTasks],
        new_voice: Callable[..., OperatorVoice],  # Takes the operator's name, and `spawn`.
    ) -> None:
        self.holder: OperatorConnection | None = None
        self.desk = new_tasks(self._require_control)
        self._session, self._stop, self._neck, self._writer = session, stop, neck, writer
        self._new_voice = new_voice
        self._voice: OperatorVoice | None = None
        self._in_order = asyncio.Lock()  # "Say this, then hand back" must not overtake itself.
        self._work: set[asyncio.Task[None]] = set()

    @property
    def stopped(self) -> bool:
        return self._stop.holds

    @property
    def stop_id(self) -> str | None:
        return self._stop.id

    def spawn(self, work: Coroutine[Any, Any, None]) -> asyncio.Task[None]:
        """An order that has arrived is carried out, even if its connection goes."""
        self._work.add(task := asyncio.create_task(work))
        task.add_done_callback(self._work.discard)
        return task

    def require(self, seat: OperatorConnection) -> None:
        if self.holder is not seat:
            raise DeniedError("not_holder", "You do not hold the robot. Send `claim` first.")

    def is_watching(self, seat: OperatorConnection) -> bool:
        """An announcement holds for the person who heard it, and not for the next."""
        return seat.announced_to == self._session.conversation.id

    async def claim(self, seat: OperatorConnection) -> None:
        async with self._in_order:
            if self.holder is seat:
                return
            if self.holder:
                raise DeniedError("taken", f"{self.holder.name} holds the robot. Try again later.")
            self.holder = seat
            await self._session.post(events.OwnerChanged(Claimed(), seat.name)).wait()
            self._audit(seat, "claim")

    async def say(self, seat: OperatorConnection, text: str) -> None:
        self.require(seat)
        async with self._in_order:
            await self._session.interjected()
            self._require_control(seat)
            conversation = self._session.conversation
            self._session.post(events.OperatorAction(conversation, seat.name, spoken_text=text))
            heard = await self._session.interject(text, language_of(text, conversation.lang))
        if not await heard:
            self._session.tracker.note_cut_off(text)
            seat.tell("notice", code="cut_off", message="That was not heard to its end.")

    def speak(self, seat: OperatorConnection, pcm: bytes) -> None:
        self._require_control(seat)
        if self._voice is None:
            self._voice = self._new_voice(seat.name, self.spawn)
            self._audit(seat, "microphone")
        self._voice.speak(pcm)

    async def look(
        self, seat: OperatorConnection, direction: Direction, degrees: float | None
    ) -> None:
        self._require_control(seat)
        conversation = self._session.conversation
        run, fault = await look(self._neck, direction, degrees)
        if fault and fault.kind is not FaultKind.REPLACED:
            seat.tell("error", code="neck", message=str(fault))
        self._session.post(events.OperatorAction(conversation, seat.name, tool=run))

    async def watch(self, seat: OperatorConnection) -> None:
        """Tell whoever is there. If they talk over it, they are told again."""
        for _ in range(3):
            await self._session.rested()
            self._require_running()
            if seat.gone or self.is_watching(seat):
                return None
            conversation = self._session.conversation
            words = phrase("operator.watching", conversation.lang)
            if await (await self._session.interject(words, conversation.lang)):
                seat.announced_to = conversation.id
                return self._audit(seat, "watch")
        raise DeniedError("unannounced", "The robot could not announce you. Try again.")

    def unwatch(self, seat: OperatorConnection) -> None:
        if self.is_watching(seat):
            self._audit(seat, "unwatch")
        seat.announced_to = None

    async def release(self, seat: OperatorConnection, finished: bool | None) -> None:
        async with self._in_order:
            await self._let_go(seat)
            finished = self._task_is_served() if finished is None else finished
            self._audit(seat, "release", finished=finished)
            await self._session.post(events.OwnerChanged(Released(finished))).wait()

    async def close(self, seat: OperatorConnection, outcome: Closing) -> None:
        """End the hand-over and the session. One who has left is not told their order number."""
        async with self._in_order:
            self.require(seat)
            await self._session.interjected()
            await self._let_go(seat)
            steps: tuple[Step, ...] = (EndSession(),)
            if outcome != "abandoned":
                steps = (Say("desk.goodbye"), *steps)
                if receipt := self._session.conversation.dialog.receipt:
                    steps = (receipt, *steps)
            self._audit(seat, "close", outcome=outcome)
            released = Released(finished=outcome == "resolved")
            mail = events.OwnerChanged(released, outcome=outcome, instead=steps)
            await self._session.post(mail).wait()

    async def leave(self, seat: OperatorConnection) -> None:
        seat.gone = True
        self.unwatch(seat)
        async with self._in_order:
            if self.holder is seat:
                await self._let_go(seat)
                self._audit(seat, "dropped")
                await self._session.post(events.OwnerChanged(Dropped())).wait()

    def stop(self, operator: str) -> None:
        """Anyone may stop the robot, without a claim. It stays stopped if they disconnect."""
        was_running = not self.stopped
        self._stop.press()
        self.desk.withdraw_offers()
        if self._voice:
            self._voice.hush()
        if was_running:
            self._writer.audit(operator, "stop", self._session.conversation.id)

    async def resume(self, seat: OperatorConnection, stop_id: str | None) -> None:
        """With a `stop_id`, a resume that was delayed on its way cannot undo a later press."""
        if not self.stopped:
            return
        if stop_id not in (None, self._stop.id):
            raise DeniedError("stopped_again", "The stop was pressed again since, so it holds.")
        self._stop.lift()
        self._audit(seat, "resume")

    def _require_control(self, seat: OperatorConnection) -> None:
        """To act through the robot, one must hold it and it must not be stopped."""
        self.require(seat)
        self._require_running()

    def _require_running(self) -> None:
        if self.stopped:
            raise DeniedError("stopped", "The robot is under an emergency stop. Resume it first.")

    async def _let_go(self, seat: OperatorConnection) -> None:
        """The agent must learn how the operator's booking ended before it takes over."""
        self.require(seat)
        await self.desk.settled()
        self.holder = None
        if voice := self._voice:
            self._voice = None
            voice.close()

    def _task_is_served(self) -> bool:
        """Whether an operator has, in this hand-over, made the write that the open task is for."""
        dialog, earlier = self._session.conversation.dialog, self._session.tracker.endings_before
        return any(
            ending.how is TaskStatus.OPERATOR
            and ending.intent == dialog.intent
            and ending not in earlier
            for ending in dialog.endings
        )

    def _audit(self, seat: OperatorConnection, action: str, **detail: object) -> None:
        self._writer.audit(seat.name, action, self._session.conversation.id, **detail)

"""Rings each reminder when it is due, the floor is free and someone can hear it."""

import asyncio
from collections.abc import Callable
from contextlib import suppress
from datetime import datetime
from functools import partial

from agents.tasks.reminders.schedule import Schedule
from agents.tasks.reminders.skills import ringing
from agents.tasks.skill import SkillRequest, SkillResult
from dbs.reminders import Reminder
from dialog_state.policy import consent
from dialog_state.types.plan import CallSkill, Step, ToolRun
from dialog_state.types.state import Owner
from runtime.session import events
from runtime.session.session import Session
from speech.audio.player import Player
from speech.tts.voice import Voice

# Seconds.
_LOOK_EVERY = 10.0  # The clock may be set, and `robotd chat` may add a reminder.
_BUSY_WAIT = 0.25
_UNHEARD_WAIT = 1.0

_RING = CallSkill("ring", "reminder")
_RING_IN_TEXT = CallSkill("ring", "reminder", {"typed": "yes"})


class ReminderScheduler:
    def __init__(
        self,
        session: Session,
        schedule: Schedule,
        voice: Voice | None,
        player: Player,
        clock: Callable[[], datetime],
    ) -> None:
        self._session, self._schedule, self._clock = session, schedule, clock
        self._has_voice, self._player = voice is not None, player
        self._changed = asyncio.Event()
        self._cut_short: set[int] = set()
        self._is_due = False

    def changed(self) -> None:
        self._changed.set()

    async def run(self) -> None:
        try:
            while True:
                self._changed.clear()
                wait = await self._ring_if_due()
                with suppress(TimeoutError):
                    async with asyncio.timeout(wait):
                        await self._changed.wait()
        except asyncio.CancelledError:
            await self._schedule.pending()  # It stores any change of the clock since the last look.
            raise

    def typed_opening(self) -> tuple[Step, ...]:
        """Steps that open a typed reply: with no loudspeaker, a due reminder goes there."""
        return (_RING_IN_TEXT,) if self._is_due and not self._session.can_be_heard else ()

    async def ring(self, request: SkillRequest) -> SkillResult:
        """The `ring` skill. The reminder stays stored until it has been heard."""
        due = [each for each in await self._schedule.pending() if each.due_at <= request.now]
        if not due:
            return SkillResult()
        reminder = due[0]
        say = ringing(reminder, request.now)
        run = ToolRun(request.intent, {}, "done", {"due_at": reminder.due_at.isoformat()})
        if "typed" in request.slots:
            return SkillResult(say, run, once_heard=partial(self._strike_off, reminder))
        return SkillResult(
            say, run, once_heard=partial(self._sounded, reminder), lang=reminder.lang
        )

    async def _ring_if_due(self) -> float:
        """Ring the first reminder if it can be rung. Returns the seconds until the next look."""
        first = next(iter(await self._schedule.pending()), None)
        left = (first.due_at - self._clock()).total_seconds() if first else _LOOK_EVERY
        self._is_due = left <= 0
        if not (first and self._is_due):
            return min(left, _LOOK_EVERY)
        if not self._session.can_be_heard:
            return _UNHEARD_WAIT
        return await self._announce(first) if self._floor_is_free() else _BUSY_WAIT

    async def _announce(self, reminder: Reminder) -> float:
        """One that is cut short is said just once more. One that made no sound is tried later."""
        sounded = self._player.sounded
        await self._session.post(events.Announce((_RING,))).wait()
        await self._session.rested()
        if all(each.id != reminder.id for each in await self._schedule.pending()):
            return _BUSY_WAIT
        was_silent = self._has_voice and self._player.sounded == sounded
        if was_silent or not self._session.can_be_heard:
            return _LOOK_EVERY if was_silent else _UNHEARD_WAIT
        if reminder.id in self._cut_short:
            await self._strike_off(reminder)
        else:
            self._cut_short.add(reminder.id)
        return _BUSY_WAIT

    async def _sounded(self, reminder: Reminder) -> None:
        if self._session.can_be_heard:  # The loudspeaker may have gone meanwhile.
            await self._strike_off(reminder)

    async def _strike_off(self, reminder: Reminder) -> None:
        await self._schedule.mark_delivered(reminder.id)
        self._cut_short.discard(reminder.id)

    def _floor_is_free(self) -> bool:
        """Not in an emergency, nor while an "okay" to the reminder would count as consent."""
        session, player = self._session, self._player
        dialog = session.conversation.dialog
        is_talking = not session.at_rest or player.paused or player.quiet_for < 0
        is_busy = dialog.owner is Owner.OPERATOR or dialog.emergency
        return not (is_talking or is_busy or consent.is_awaited(dialog.task))

"""Keeps track of whom the robot is listening to, for every microphone's gate."""

import asyncio
import math
import time
from collections.abc import Coroutine
from contextlib import suppress
from typing import Any

from common.errors import RobotdError
from common.health import Health
from conf.settings import Settings
from dialog_state.turn_taking.attention import Admit, Presence, admits
from dialog_state.types.say import Say
from dialog_state.types.state import Owner
from runtime.attention.sleep import Sleep
from runtime.audio.user_turn import UserTurnController
from runtime.session import events
from runtime.session.conversation import Conversation
from runtime.session.means import Means
from runtime.session.session import Session
from speech.wake.name import NameMatch
from speech.wake.spotter import Spotter

# Seconds.
_AFTERTHOUGHT = 0.4  # For a request to follow the name, before the robot asks for one.
_GLANCE_EVERY = 0.3
_POLL = 0.05
_LAST_SYLLABLE = 0.3  # People let go of a button a little before they stop speaking.
_LAST_WORDS = 10.0  # The longest that saying good night may take.

_MODES = {
    "always": "always listening",
    "name": "listening for {name}",
    "sight": "listening to whoever is in view",
    "button": "push-to-talk",
}


class Attention:
    def __init__(self, settings: Settings, means: Means, session: Session, sleep: Sleep) -> None:
        self.settings, self.sleep = settings.attention, sleep
        self.session = session
        session.heed = self._heed_typed
        self.listener: UserTurnController | None = None
        self._stays_on = False
        self._means = means
        self._spotter = Spotter(settings.attention, settings.models)
        self._presence = Presence()
        self._pressed_until = -math.inf
        self._talking_in: Conversation | None = None  # While the follow-up window is open.
        self._unnamed_turns = 0
        self._summoned = self._told_blind = False
        self._tasks: dict[str, asyncio.Task[Any]] = {}

    @property
    def following(self) -> bool:
        """Whether the follow-up window is open. A goodbye closes it, with the conversation."""
        return self._talking_in is self.session.conversation

    def admit(self) -> Admit:
        now = time.monotonic()
        return admits(
            self.settings.mode,
            self._presence,
            now,
            asleep=self.sleep.asleep,
            invited=now < self._pressed_until or self.session.keeper.operator is not None,
            engaged=self.following or self._hearing or self._in_emergency,
        )

    def health(self) -> Health:
        fault = self._spotter.fault or self.sleep.fault
        if self.sleep.asleep:
            return Health(f"asleep, until it hears {self.settings.name}", fault)
        if self._sightless:
            fault = fault or f"It cannot see, so call it {self.settings.name}. Check the camera."
        return Health(_MODES[self.settings.mode].format(name=self.settings.name), fault)

    def stay_on(self) -> None:
        """A robot that is on for one command greets nobody, and loads only what it uses."""
        self._stays_on = True
        if self.settings.mode == "name" or self.sleep.asleep:
            self._start("load", self._spotter.load())

    async def run(self) -> None:
        """Wake whenever an operator takes the robot."""
        with self._means.feed.watch() as feed:
            while True:
                if (news := await feed.get())["type"] == "state" and news["operator"]:
                    await self.wake()

    async def aclose(self) -> None:
        for task in self._tasks.values():
            task.cancel()
        await asyncio.gather(*self._tasks.values(), return_exceptions=True)
        self._spotter.close()

    async def search(self, pcm: bytes) -> NameMatch | None:
        call = await self._spotter.spot(pcm, self.session.conversation.lang)
        if not (call or self.sleep.asleep or self._told_blind) and self._sightless:
            self._told_blind = self._volunteer("attention.blind")
        return call

    async def summon(self) -> None:
        """The spotter has heard the name."""
        await self.wake()
        self._summoned, self._unnamed_turns = True, 0
        self._follow()

    def acknowledge(self) -> None:
        self._start("acknowledge", self._ask_what_for())

    def edit(self, transcript: str, final: bool) -> str:
        """Take the name off what the recogniser heard, and note that the talk goes on."""
        call = self._call_in(transcript)
        if final and transcript:
            self._unnamed_turns = 0 if call else self._unnamed_turns
            self._follow()
            if call and not call.request:
                self.acknowledge()
        return call.request if call else transcript

    async def press(self) -> None:
        """The button lets go by itself after the longest turn, in case its console has gone."""
        self._pressed_until = time.monotonic() + self._means.timing.longest
        await self.wake()

    def release(self) -> None:
        self._pressed_until = min(self._pressed_until, time.monotonic() + _LAST_SYLLABLE)

    async def wake(self) -> None:
        await self.sleep.end()
        if self.settings.mode in ("always", "button"):
            self._spotter.unload()

    async def go_to_sleep(self) -> None:
        await self.sleep.begin(self._end_session)

    def sleep_after_reply(self) -> None:
        self.session.say_no_more()
        self._start("sleep", self.sleep.begin(self._finish_and_end_session))

    async def watch(self) -> None:
        while True:
            await asyncio.sleep(_GLANCE_EVERY)
            if scene := self._means.mind.eyes.latest():
                facing, now = scene.head.facing, time.monotonic()
                person = scene.nearest_person() is not None
                new = person and self._presence.walks_up(facing, now, self.settings.greet_after)
                self._presence = self._presence.after_look(facing, person, now)
                self._told_blind = False
                if new and self._stays_on and self.settings.greet and not self._in_company:
                    self._volunteer("attention.greeting")

    @property
    def _in_company(self) -> bool:
        conversation = self.session.conversation
        return conversation.unfinished or any(each.heard for each in conversation.history.exchanges)

    @property
    def _in_emergency(self) -> bool:
        return self.session.conversation.dialog.emergency is not None

    @property
    def _hearing(self) -> bool:
        return self.listener is not None and self.listener.busy

    @property
    def _sightless(self) -> bool:
        return self.settings.mode == "sight" and self._presence.blind(time.monotonic())

    async def _heed_typed(self, text: str) -> str:
        """A typed turn always gets through, so it wakes the robot."""
        await self.wake()
        call = self._spotter.name.call_in(text)
        return call.request if call and call.set_off and call.request else text

    def _call_in(self, transcript: str) -> NameMatch | None:
        """Unless the spotter heard a call, the name may be a passenger's or a thing asked about."""
        name = self._spotter.name
        call = name.call_in(name.mended(transcript) if self._summoned else transcript)
        if call is None or self._summoned:
            return call
        is_answer = not call.request and self.session.conversation.dialog.awaiting == "name"
        return call if call.set_off and not is_answer else None

    def _follow(self) -> None:
        if self.settings.mode in ("name", "sight") or self._summoned:
            self._talking_in = self.session.conversation
            self._start("follow", self._keep_window_open())

    async def _keep_window_open(self) -> None:
        await asyncio.sleep(_POLL)
        while self._hearing:  # noqa: ASYNC110  (a turn that is dismissed gives no sign)
            await asyncio.sleep(_POLL)
        self._summoned = False
        self._unnamed_turns += 1
        # A television must not keep the robot talking all evening.
        in_form = self.session.conversation.dialog.task is not None
        if in_form or self._unnamed_turns <= self.settings.follow_up_turns:
            await self.session.rested()
            await asyncio.sleep(self.settings.follow_up)
        self._talking_in = None

    async def _ask_what_for(self) -> None:
        await asyncio.sleep(_AFTERTHOUGHT)
        if self._volunteer("attention.listening"):
            self._unnamed_turns = 0
            self._follow()

    def _volunteer(self, phrase: str) -> bool:
        """Say something unasked, if the robot is awake, in charge, and has nothing else on."""
        session, reply = self.session, self.session.reply
        busy = session.thinking or bool(reply and reply.under_way)
        if busy or self.sleep.asleep or session.conversation.dialog.owner is Owner.OPERATOR:
            return False
        session.post(events.Announce((Say(phrase),)))
        return True

    async def _finish_and_end_session(self) -> None:
        with suppress(TimeoutError, RobotdError):
            async with asyncio.timeout(_LAST_WORDS):
                await self.session.rested()
                if self.session.reply:  # A typed turn's goes on after the turn.
                    await self.session.reply.finished()
        await self._end_session()

    async def _end_session(self) -> None:
        self._pressed_until = -math.inf
        if self.listener:
            self.listener.close()
        if self._stays_on:
            self._start("load", self._spotter.load())
        await self.session.post(events.StartOver(by_operator=False)).wait()
        self._means.mind.eyes.forget()
        self._presence = Presence()

    def _start(self, purpose: str, work: Coroutine[Any, Any, Any]) -> None:
        if earlier := self._tasks.get(purpose):
            earlier.cancel()
        self._tasks[purpose] = asyncio.create_task(work)

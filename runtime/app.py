"""Builds every part, joins them, and takes them down again."""

import asyncio
import time
from collections.abc import AsyncIterator, Callable
from contextlib import AsyncExitStack, asynccontextmanager, suppress
from datetime import datetime
from functools import partial
from typing import TYPE_CHECKING, Protocol, TypeVar

from agents.answer.agent import AnswerAgent
from agents.answer.claims import ClaimGuard
from agents.answer.router import ChatRouter
from agents.answer.written import WrittenAnswers
from agents.llm.endpoint import endpoint
from agents.nlu.local import LocalNlu
from agents.tasks.builtin import open_tasks
from agents.tasks.executor import TaskExecutor
from agents.tasks.memory.recall import Recall
from agents.tools.owner.toolbox import Toolbox
from common.event_bus import EventBus
from common.health import Component
from conf.keys import Keys
from conf.settings import Settings
from dbs.database import open_database
from dbs.watch import DatabaseWatch
from dialog_state.policy import results
from dialog_state.policy.policy import Policy
from dialog_state.types.events import Restarted
from dialog_state.types.plan import CheckStatus
from dialog_state.types.say import Say
from perception.vision import Vision
from robot.neck import Neck
from runtime.attention.attention import Attention
from runtime.attention.sleep import Sleep
from runtime.attention.sleep_skill import good_night
from runtime.attention.speech_services import GatedRecognizer, GatedSynthesizer
from runtime.audio.body_language import attend
from runtime.audio.microphone import Microphone
from runtime.audio.tts_prewarm import set_sentences
from runtime.audio.user_turn import UserTurnController
from runtime.jobs.maintenance import reconcile
from runtime.jobs.supervisor import Supervisor
from runtime.operator.stop import MARKER as STOPPED
from runtime.operator.stop import EmergencyStop
from runtime.session import events
from runtime.session.conversation import Conversation
from runtime.session.means import Means
from runtime.session.mind import Mind
from runtime.session.session import Session
from runtime.session.summary import keep_summary
from runtime.session.tracker import ConversationTracker
from runtime.session.writer import SessionWriter
from runtime.skills import add_skills
from runtime.storage import StorageHealth
from speech.audio.player import Player
from speech.tts.voice import Voice
from speech.turn.backends import make_turn_detector
from speech.vad.segmenter import SpeechSegmenter

if TYPE_CHECKING:
    from agents.llm.nlu import LlmNlu

_GRACE = 2.0  # Seconds that a booking in flight gets when the robot is switched off.
_NOTICE_EVERY = 300.0  # One outage fails several services, and is worth one remark.


class _Closable(Component, Protocol):
    async def aclose(self) -> None: ...


P = TypeVar("P", bound=_Closable)


class Application:
    session: Session
    means: Means
    attention: Attention
    stop: EmergencyStop
    listener: UserTurnController  # Only with speech.

    def __init__(
        self,
        settings: Settings,
        keys: Keys,
        clock: Callable[[], datetime],
        monotonic: Callable[[], float] = time.monotonic,
    ) -> None:
        self.settings, self.clock, self.monotonic = settings, clock, monotonic
        self.parts: dict[str, Component] = {}
        self.jobs = Supervisor()
        self.feed = EventBus()
        self.journal = SessionWriter(clock)
        self.keys = keys
        # Each gets the speech that any microphone's gate lets through, without echo or silence.
        self.overhearers: set[Callable[[bytes], None]] = set()
        self._stack = AsyncExitStack()
        self._next_notice = 0.0

    def microphone(self) -> Microphone:
        return Microphone(
            SpeechSegmenter(self.settings.audio), self.listener, self.attention, self.overhearers
        )

    def add(self, name: str, part: P) -> P:
        """Show a part's health, and close it when the robot is switched off."""
        self.parts[name] = part
        self._stack.push_async_callback(part.aclose)
        return part

    @asynccontextmanager
    async def power_on(self, *, speech: bool, paced: bool = True) -> AsyncIterator["Application"]:
        async with self._stack:
            databases = await self._stack.enter_async_context(open_database(self.settings.data_dir))
            await self._assemble(databases, speech, paced)
            self.add("jobs", self.jobs)
            self.jobs.run("journal", self.journal.run)
            self.jobs.run("session", self.session.run)
            self.jobs.run("attention", self.attention.run)
            self.jobs.run("lookout", self.attention.watch)
            self.jobs.run("summary", partial(keep_summary, self.session, self.means))
            self._stack.push_async_callback(self._wind_down)
            yield self

    async def recover(self) -> None:
        """Take up what the last run left. Only for the one process in charge of the data folder."""
        self.attention.sleep.remembers = True
        await self.attention.sleep.once_awake(partial(reconcile, self.means.desk, self.clock))
        found, resumed = await self.journal.left_open(
            self.settings.turn.session_idle, self.tasks.upgraded
        )
        for conversation in found:
            if not self.attention.sleep.asleep:  # A sleeping robot contacts nobody.
                await self._look_up_writes(conversation)
            if conversation is not resumed:
                self.session.keeper.end(conversation)
        if resumed:
            self.session.keeper.conversation = resumed
            await self.session.post(events.PolicyEvent(Restarted())).wait()
        self.jobs.run("reminders", self.bell.run)

    async def _look_up_writes(self, conversation: Conversation) -> None:
        """Learn what became of the writes that were out, so that the operators can be told."""
        for each in conversation.dialog.untold:
            if each.outcome is None:
                outcome = await self.means.desk.perform(CheckStatus(each.commit), conversation.id)
                conversation.dialog = results.with_outcome(conversation.dialog, outcome)

    async def _assemble(self, databases: DatabaseWatch, speech: bool, paced: bool) -> None:
        settings, keys = self.settings, self.keys
        neck = self.add("neck", Neck(settings.neck, settings.data_dir))
        if (settings.data_dir / STOPPED).exists():
            neck.halt()  # Before it starts, or it would turn to the front.
        see = partial(attend, neck)
        eyes = self.add("eyes", Vision(settings.camera, settings.models, neck.head, see))
        answerer = self.add("chat", AnswerAgent(settings, keys, self._note_fallback))
        sleep = Sleep(settings.data_dir, neck, self.feed)
        starts = [sleep.start_neck(), sleep.keep(eyes), sleep.once_awake(answerer.start)]
        if speech:
            recognizer = self.add("hearing", GatedRecognizer(settings, keys, self._note_fallback))
            speaker = self.add("voice", GatedSynthesizer(settings, keys, self._note_fallback))
            starts += [sleep.keep(recognizer), sleep.keep(speaker)]
        understander, _ = await asyncio.gather(self._understander(), asyncio.gather(*starts))
        storage = StorageHealth(self.journal, databases)
        self.parts |= {"understanding": understander, "storage": storage}

        self.tasks = tasks = await open_tasks(
            understander.intents, understander.services, settings, keys, self.clock, databases
        )
        for name, component in tasks.components.items():
            self.add(name, component)
        desk = TaskExecutor(tasks.intents, tasks.services, settings.retry, settings.desk, databases)
        numbers = settings.emergency.numbers()
        policy = Policy(tasks.intents, settings.desk, numbers, desk.validate)
        panel = await self._panel(understander)
        recall = (
            Recall(understander.encoder, understander.judge) if settings.companion.memory else None
        )
        chat = await self._chat_router(answerer, understander)
        mind = Mind(
            understander, policy, answerer, chat, panel, eyes, self.clock, self.monotonic, recall
        )
        voice = None
        if speech:
            cache = settings.models.cache / "speech"
            voice = Voice(speaker, cache, set_sentences(understander.intents, numbers))
        self.means = Means(mind, neck, desk, voice, Player(paced=paced), self.feed, settings.turn)
        keeper = ConversationTracker(
            mind, self.journal, self.feed, settings.language, settings.llm.history_tokens
        )
        self.parts["dialogue"] = self.session = Session(self.means, keeper)
        self.stop = EmergencyStop(settings.data_dir, self.session, self.means)
        self.attention = self.add("attention", Attention(settings, self.means, self.session, sleep))
        self.means.skills["sleep"] = partial(good_night, self.attention)
        self.bell = await add_skills(self, self._toolbox, databases)
        if speech:
            detector = self.add(
                "turn-taking", await asyncio.to_thread(make_turn_detector, settings)
            )
            self.listener = UserTurnController(self.session, self.means, recognizer, detector)
            self.attention.listener, recognizer.edit = self.listener, self.attention.edit
            self._stack.callback(self.listener.close)

    async def _understander(self) -> LocalNlu:
        self._toolbox = self.add("tools", Toolbox(self.settings.tools))
        return await asyncio.to_thread(LocalNlu, self.settings, await self._toolbox.start())

    async def _chat_router(self, answerer: AnswerAgent, understander: LocalNlu) -> ChatRouter:
        guard = await asyncio.to_thread(ClaimGuard, understander.encoder, self.settings.models)
        has_answers = understander.answers is not None
        written = WrittenAnswers(self.settings, understander.intents, has_answers=has_answers)
        return ChatRouter(answerer, written, guard)

    async def _panel(self, understander: LocalNlu) -> "LlmNlu | None":
        if endpoint(self.settings.llm, self.keys) is None:
            return None
        from agents.llm.nlu import LlmNlu  # It brings agentscope, which is slow to import.

        panel = LlmNlu(self.settings, self.keys, understander.intents)
        self._stack.push_async_callback(panel.aclose)
        await panel.start()
        return panel

    def _note_fallback(self) -> None:
        if hasattr(self, "session") and time.monotonic() >= self._next_notice:
            self._next_notice = time.monotonic() + _NOTICE_EVERY
            self.session.notice = Say("talk.on_device")

    async def _wind_down(self) -> None:
        await self.session.switch_off(_GRACE)
        with suppress(TimeoutError):
            await asyncio.wait_for(self.journal.flushed(), _GRACE)

"""The one reader of the inbox and the one writer of the conversation. It never waits."""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from dataclasses import replace
from functools import partial

from agents.tasks.executor import tool_run
from common.health import Health
from common.language import Lang
from dialog_state.types.events import (
    Claimed,
    Done,
    Event,
    OperatorCommitted,
    ReadBackHeard,
    Silence,
    Unknown,
)
from dialog_state.types.plan import Commit, EndSession, Step
from dialog_state.types.say import Say
from dialog_state.types.state import Dialog
from dialog_state.types.understanding import Act, Context, Understanding
from runtime.session import events
from runtime.session.conversation import Conversation
from runtime.session.deadlines import Abandoned, Deadlines
from runtime.session.means import Means
from runtime.session.record import Stopwatch, TurnRecord
from runtime.session.speculation import SpeculativeReply
from runtime.session.tracker import ConversationTracker
from runtime.session.turn import AgentTurn
from speech.text.clauses import join
from speech.tts.reply import Reply

log = logging.getLogger(__name__)


class Session:
    def __init__(self, means: Means, keeper: ConversationTracker) -> None:
        self.keeper = keeper
        self.reply: Reply | None = None  # The latest. A typed turn's goes on after the turn.
        self.notice: Say | None = None  # To open the next reply with.
        self.typed_opening: Callable[[], tuple[Step, ...]] = tuple  # Steps that open a typed reply.
        self.heed: Callable[[str], Awaitable[str]] | None = None  # Sees a typed turn first.
        self._means = means
        self._inbox: asyncio.Queue[tuple[events.SessionEvent, asyncio.Event]] = asyncio.Queue()
        self._turn: AgentTurn | None = None
        self._running: asyncio.Task[None] | None = None
        self._typist: asyncio.Future[TurnRecord] | None = None
        self._interjection: asyncio.Future[bool] | None = None
        self._committed: Dialog | None = None  # As this turn's utterance left it.
        self._ending = self._is_off = False
        self._fault: str | None = None
        self._writing: set[Conversation] = set()  # Those with a write in flight, ended or not.
        self._typing = asyncio.Lock()
        self._at_rest = asyncio.Event()
        wake = partial(self.post, events.TimerFired())
        self._deadlines = Deadlines(means.mind, means.timing.session_idle, wake)

    @property
    def conversation(self) -> Conversation:
        return self.keeper.conversation

    @property
    def thinking(self) -> bool:
        """Someone is speaking to the robot, or waiting for it to answer."""
        player = self._means.player
        return player.paused or (self._turn is not None and player.quiet_for > 0)

    @property
    def at_rest(self) -> bool:
        return self._at_rest.is_set()

    def health(self) -> Health:
        return Health("rules, on the device", self._fault)

    def post(self, mail: events.SessionEvent) -> asyncio.Event:
        """The event is set once the mail has been dealt with."""
        self._at_rest.clear()
        self._inbox.put_nowait((mail, handled := asyncio.Event()))
        return handled

    def prepare(self, said: Understanding, context: Context) -> SpeculativeReply:
        history = self.keeper.history_after(self._turn)
        return SpeculativeReply(
            said, context, self.conversation, history, self._means.mind, self._means.voice
        )

    async def type(self, text: str) -> TurnRecord:
        """Take a typed turn. It is over once its reply is worded, and counts as heard."""
        async with self._typing:
            answered: asyncio.Future[TurnRecord] = asyncio.get_running_loop().create_future()
            try:
                text = await self.heed(text) if self.heed else text
                stopwatch, mind = Stopwatch(), self._means.mind
                context = mind.context(self.conversation)
                draft = self.prepare(await mind.understand(text, context), context)
                self.post(events.TypedTurn(draft, stopwatch, answered))
            except Exception:
                log.exception("A typed turn could not be understood")
                self.post(events.Unreadable(text, answered))
            return await asyncio.shield(answered)

    async def interject(self, text: str, lang: Lang) -> asyncio.Future[bool]:
        """Start on words that are not the agent's. The future says if they were heard whole."""
        heard: asyncio.Future[bool] = asyncio.get_running_loop().create_future()
        await self.post(events.Interject(text, lang, heard)).wait()
        return asyncio.shield(heard)

    async def interjected(self) -> None:
        """Wait until no such words are sounding."""
        if self._interjection:
            await asyncio.shield(self._interjection)

    def say_no_more(self) -> None:
        """Drop what this turn had planned after the step in hand, such as going back to a form."""
        if self._turn:
            self._turn.steps.clear()

    async def rested(self) -> None:
        """Wait until no turn runs and no write is out."""
        await self._at_rest.wait()

    async def switch_off(self, grace: float) -> None:
        """Fall silent, give writes `grace` seconds, and leave every untold result to operators."""
        self._is_off = True
        await self.post(events.Interrupt()).wait()
        if writes := [task for each in self._writing for task in each.writes.values()]:
            await asyncio.wait(writes, timeout=grace)
        await self.post(events.SwitchOff()).wait()

    async def run(self) -> None:
        while True:
            if self._inbox.empty() and not (self._turn or self._writing):
                self._at_rest.set()
            mail, handled = await self._inbox.get()
            try:
                self._handle(mail)
            except Exception:
                log.exception("The session could not deal with %s", type(mail).__name__)
                self._fail(self._turn, mail)
            finally:
                handled.set()
            self._deadlines.set_timer(
                self.conversation, in_turn=bool(self._turn), after_fault=bool(self._fault)
            )

    def _handle(self, mail: events.SessionEvent) -> None:  # noqa: C901  (a flat table of cases)
        match mail:
            case events.PolicyEvent(turn=turn) | events.TurnOver(turn) if turn not in (
                None,
                self._turn,
            ):
                pass  # From a turn that has ended.
            case events.SpokenTurn(draft, stopwatch, hush):
                self._end_turn()
                self._means.player.resume()
                self._commit(draft, stopwatch, hush=hush)
            case events.TypedTurn(draft, stopwatch, answered):
                self._end_turn()
                self._typist = answered
                self._commit(draft, stopwatch)
            case events.Unreadable():
                self._end_turn()
                self._fail(None, mail)
            case events.PolicyEvent(Understanding() as said, AgentTurn() as turn):
                self._recommit(said, turn)
            case events.PolicyEvent(ReadBackHeard(said), AgentTurn() as turn) if self._is_lost(
                said, turn
            ):
                pass
            case events.PolicyEvent(event):
                self._decide(event)
            case events.CommitFinished():
                self._take_outcome(mail)
            case events.Announce(steps):
                self._follow(steps)
            case events.TurnOver(turn):
                self._end_turn(interrupted=False)
                self._follow(tuple(turn.steps))  # They came while its last words were sounding.
            case events.Interrupt():
                self._end_turn()
            case events.StopChanged(holds):
                self._note_typed_reply_cut_off()
                self._end_turn()
                self._follow(self.keeper.change_stop(holds=holds))
            case events.StartOver(by_operator):
                self._ending = by_operator or not self.conversation.dialog.emergency
                self._end_turn()
            case events.SwitchOff():
                self._switch_off()
            case events.Forgotten(mentions):
                self.keeper.forget(mentions, self._turn)
            case events.Summarised(conversation, summary, of):
                conversation.history = conversation.history.with_summary(summary, of)
            case events.TimerFired():
                self._wake()
            case _:
                self._obey(mail)

    def _note_typed_reply_cut_off(self) -> None:
        """Only a typed turn's reply goes on sounding after its turn has been recorded."""
        clauses = self.conversation.last_reply
        if clauses and self._turn is None and self.reply and self.reply.is_unfinished:
            self.keeper.note_cut_off(join(clauses, self.reply.lang))

    def _is_lost(self, read_back: int, turn: AgentTurn) -> bool:
        """Whether this is the result of a write, played after the last loudspeaker had gone."""
        is_result = any(each.commit.id == read_back for each in self.conversation.dialog.untold)
        is_shown = turn.typed or not self._means.player.paced  # As `robotd replay` prints it.
        return is_result and not (is_shown or self._means.can_be_heard)

    def _obey(self, mail: events.FromOperator) -> None:
        match mail:
            case events.OwnerChanged(event):
                if isinstance(event, Claimed):  # On the way out, their last words may finish.
                    self._end_turn()
                self._deadlines.note_activity()
                self._follow(self.keeper.hand_over(mail))
            case events.OperatorAction():
                self.keeper.note(mail)
            case events.Interject(text, lang, heard):
                self._end_turn()
                self.conversation.lang, self._interjection = lang, heard
                self.keeper.save()  # Now it can time out, and with it an operator's leave to watch.
                self._begin_turn().steps.append(Say({lang: "{text}"}, {"text": text}))

    def _commit(self, draft: SpeculativeReply, stopwatch: Stopwatch, hush: bool = False) -> None:
        if draft.conversation is not self.conversation:  # That session ended while they spoke.
            draft.cancel()
            draft = self.prepare(draft.said, self._means.mind.context(self.conversation))
        if self.keeper.operator or self.keeper.stopped:  # It may have asked the models already.
            draft.cancel()
        self.conversation.lang = draft.said.lang
        self._means.feed.publish("heard", text=draft.said.text, final=True)
        turn = self._begin_turn(draft, stopwatch)
        hush |= self.keeper.stopped  # The words are recorded, but neither answered nor acted on.
        hush = hush and not (draft.said.emergency or draft.said.all_clear)
        self._committed = self.conversation.dialog if hush else None
        if hush:
            draft.cancel()
        elif not draft.second_opinion:
            self._recommit(draft.said, turn)

    def _recommit(self, said: Understanding, turn: AgentTurn) -> None:
        """Decide what the utterance means. A model's later proposal replaces the first decision."""
        untouched = self._committed is self.conversation.dialog
        plan = self.keeper.apply(said, turn.began_with if untouched else None)
        self._committed = self.conversation.dialog
        turn.steps.clear()
        if self._typist and plan and not self.conversation.dialog.emergency:
            plan = (*self.typed_opening(), *plan)
        if self.notice and plan and not self.conversation.dialog.emergency:
            plan, self.notice = (self.notice, *plan), None
        if self.keeper.operator and said.emergency and not self.keeper.stopped:
            turn.steps.extend(plan)  # The one thing that the agent says under an operator.
        self._follow(plan)

    def _follow(self, plan: tuple[Step, ...]) -> None:
        if self.keeper.stopped:
            plan = tuple(step for step in plan if step == EndSession())
        if plan and not (self.keeper.operator or self._is_off):  # Else it is done in silence.
            (self._turn or self._begin_turn()).steps.extend(plan)
        self._ending |= EndSession() in plan
        for step in plan:
            # A write belongs to the session, so that no interruption can cancel it.
            if isinstance(step, Commit) and step.id not in self.conversation.writes:
                sending = self._write(step, self.conversation, self.keeper.operator)
                self.conversation.writes[step.id] = asyncio.create_task(sending)
                self.conversation.in_flight[step.id] = step
                self._writing.add(self.conversation)

    async def _write(self, write: Commit, conversation: Conversation, operator: str | None) -> None:
        try:
            await self.keeper.stored()  # So that the next run knows of it, if this one is killed.
            outcome = await self._means.desk.perform(write, conversation.id)
        except Exception:
            log.exception("A write failed")
            outcome = Unknown(write.id)
        await self.post(events.CommitFinished(conversation, write, outcome, operator)).wait()

    def _take_outcome(self, mail: events.CommitFinished) -> None:
        del mail.conversation.in_flight[mail.write.id]
        if not mail.conversation.in_flight:
            self._writing.discard(mail.conversation)
        run = tool_run(mail.write, mail.outcome)
        is_users = any(each.commit == mail.write for each in mail.conversation.dialog.untold)
        is_awaited = mail.operator or is_users
        if mail.conversation is not self.conversation or not is_awaited:
            # Its session has ended or its details have lapsed: the next person must not hear of it.
            self.keeper.note_unclaimed(mail.conversation, run)
            return
        if self.keeper.operator or self._interjection or self._is_off:
            self.keeper.note(events.OperatorAction(mail.conversation, mail.operator, tool=run))
        else:
            (self._turn or self._begin_turn()).tools.append(run)
        if is_users:
            self._decide(mail.outcome)
        elif isinstance(mail.outcome, Done):
            self._decide(OperatorCommitted(mail.write, mail.outcome.receipt))

    def _begin_turn(
        self, draft: SpeculativeReply | None = None, stopwatch: Stopwatch | None = None
    ) -> AgentTurn:
        if self.reply:
            self.reply.stop()
        typed = self._typist is not None
        turn = AgentTurn(self._means, self.conversation, self._report, draft, stopwatch, typed)
        self._turn, self.reply = turn, turn.reply
        self._running = asyncio.create_task(turn.run())
        self._running.add_done_callback(lambda _: self.post(events.TurnOver(turn)))
        return turn

    async def _report(self, turn: AgentTurn, event: Event) -> None:
        await self.post(events.PolicyEvent(event, turn)).wait()

    def _end_turn(self, interrupted: bool = True) -> None:
        turn, self._turn = self._turn, None
        if turn:
            self._cancel(turn)
            try:
                self._account_for(turn, interrupted)
            except Exception:  # Whatever ended the turn, such as new words, must still be served.
                log.exception("A turn could not be recorded")
                self._fail(turn)
        if self.reply and interrupted:
            self.reply.stop()
        if self._ending:
            self._start_afresh()
        self._deadlines.note_activity()

    def _cancel(self, turn: AgentTurn) -> None:
        for work in filter(None, [self._running, turn.draft]):
            work.cancel()

    def _account_for(self, turn: AgentTurn, interrupted: bool) -> None:
        if turn.draft and self._committed is None:  # No model answered, but the words count.
            said = turn.draft.said  # But for a yes, whose write nobody would now send.
            self.keeper.apply(replace(said, acts=said.acts - {Act.CONFIRM}))
        if heard := self._interjection:
            heard.set_result(turn.said == join(turn.clauses, turn.lang) != "")
            self._interjection = None
            self._means.feed.publish("saying", text="")
            return
        record = self.keeper.record(turn, interrupted)
        if typist := self._typist:
            self._typist = None
            typist.set_result(record)
        if turn.draft:
            self._fault = None

    def _fail(self, turn: AgentTurn | None, mail: events.SessionEvent | None = None) -> None:
        """Drop the turn after an exception, release whoever waits for it, and apologise once."""
        is_owed = (
            self._fault is None or bool(turn and turn.draft) or isinstance(mail, events.SpokenTurn)
        )
        self._fault = "A turn failed inside the robot. See robotd.log."
        typist, interjection, heard = self._typist, self._interjection, turn.heard if turn else ""
        self._turn = self._typist = self._interjection = None
        match mail:
            case events.TypedTurn():
                typist, heard = mail.answered, mail.draft.said.text
            case events.Unreadable():
                typist, heard = mail.answered, mail.text
            case events.Interject():
                interjection = mail.heard
        if turn:
            self._cancel(turn)
        if interjection and not interjection.done():
            interjection.set_result(False)
        self.keeper.void_read_back()  # An "okay" to the apology must not buy a ticket.
        if typist:
            typist.set_result(self.keeper.record_failure(heard, turn))
        elif is_owed:
            self.post(events.Announce((Say("desk.sorry"),)))

    def _switch_off(self) -> None:
        """A session with unfinished business stays open for the next run, without its details."""
        for conversation in self._writing:  # The next run finds out what became of these.
            for write in conversation.in_flight.values():
                self.keeper.note_unclaimed(conversation, tool_run(write, Unknown(write.id)))
        if self.conversation.unfinished:
            self.keeper.apply(Silence())
        else:
            self._start_afresh()

    def _start_afresh(self) -> None:
        self._ending = False
        self.keeper.start_afresh()
        if self._means.voice:
            self._means.voice.forget()

    def _decide(self, event: Event) -> None:
        self._follow(self.keeper.apply(event))

    def _wake(self) -> None:
        if self._means.player.paused and not self.keeper.stopped:
            return  # The user is speaking, and what they say comes first.
        while due := self._deadlines.due(self.conversation, in_turn=bool(self._turn)):
            if isinstance(due, Abandoned):
                self._start_afresh()
            else:
                self._decide(due)

"""One turn of the robot: it runs the steps that the policy plans, and speaks."""

import asyncio
import logging
from collections import deque
from collections.abc import Awaitable, Callable, Mapping
from dataclasses import asdict
from functools import partial, reduce

from agents.answer.prompt import FunctionCall
from agents.tasks.executor import tool_run
from agents.tasks.skill import Skill, SkillRequest, SkillResult
from agents.wording import word
from common.errors import ContentRefusedError, RobotdError
from common.language import Lang
from conf.phrases import phrase
from dialog_state.types import plan
from dialog_state.types.events import Event, ReadBackHeard, SkillFailed, StepFailed
from dialog_state.types.plan import Step, ToolRun
from dialog_state.types.say import Say
from perception.scene.words import describe
from robot.faults import NeckFault
from runtime.session.conversation import Conversation
from runtime.session.filler import FillerTimer
from runtime.session.means import Means
from runtime.session.record import Stopwatch
from runtime.session.speculation import SpeculativeReply
from speech.text.clauses import clauses, join
from speech.tts.reply import Reply

log = logging.getLogger(__name__)


class AgentTurn:
    """It changes no state. It tells the session what happened, and the session adds to `steps`."""

    def __init__(
        self,
        means: Means,
        conversation: Conversation,
        report: Callable[["AgentTurn", Event], Awaitable[None]],
        draft: SpeculativeReply | None = None,  # None when the robot speaks unasked.
        stopwatch: Stopwatch | None = None,
        typed: bool = False,
    ) -> None:
        self.conversation, self.draft, self.typed = conversation, draft, typed
        self.began_with = conversation.dialog
        self.lang: Lang = draft.said.lang if draft else conversation.lang
        self.stopwatch = stopwatch or Stopwatch()
        self.steps: deque[Step] = deque()
        self.clauses: list[str] = []
        self.tools: list[ToolRun] = []
        self.answered = self.refused = False  # By the answer agent.
        self.private = False  # Its words must be kept nowhere, as when they asked to forget.
        on_sound = partial(self.stopwatch.mark, "first_sound")
        self.reply = Reply(means.voice, means.player, self.lang, on_sound) if means.voice else None
        self._means, self._report = means, report
        self._comfort = FillerTimer(means.timing, self.stopwatch, self._say_comfort_line)

    @property
    def heard(self) -> str:
        return self.draft.said.text if self.draft else ""

    @property
    def said(self) -> str:
        """What reached the user."""
        return self.reply.heard if self.reply and not self.typed else join(self.clauses, self.lang)

    async def run(self) -> None:
        step = None
        try:
            if self.draft and self.draft.second_opinion:
                with self._comfort.while_waiting():
                    opinion = await self.draft.second_opinion
                    await self._report(self, self._means.mind.vetted(opinion, self.draft.said))
            self.stopwatch.mark("understood")
            while self.steps:
                await self._take(step := self.steps.popleft())
            await self._sounded()
        except Exception as error:
            log.error("A turn failed: %s", error, exc_info=not isinstance(error, RobotdError))
            if self.draft:  # An apology that fails is not apologised for.
                self.steps.clear()
                await self._report(self, StepFailed(step))
            # A spoken apology gets a turn of its own, in case this reply's audio failed.
            while self.typed and self.steps:
                await self._take(self.steps.popleft())

    async def _take(self, step: Step) -> None:
        if isinstance(step, Say):
            self._say(word(step, self.lang))
            if step.read_back is not None:
                await self._sounded()
                await self._report(self, ReadBackHeard(step.read_back))
            return
        with self._comfort.while_waiting():
            await self._act(step)

    async def _act(self, step: Step) -> None:
        eyes = self._means.mind.eyes
        match step:
            case plan.Chat() if self.draft:
                await self._chat(self.draft)
            case plan.Look():
                await self._look(step)
            case plan.Describe():
                self._say(describe(await eyes.scene(), self.lang))
            case plan.Locate():
                await self._locate()
            case plan.CallSkill():
                await self._use(step)
            case plan.Repeat():
                last_reply = join(self.conversation.last_reply, self.lang)
                self._say(last_reply or phrase("talk.nothing_to_repeat", self.lang))
            case plan.LookUp() | plan.CheckStatus():
                outcome = await self._means.desk.perform(step, self.conversation.id)
                if isinstance(step, plan.CheckStatus):
                    self.tools.append(tool_run(step.commit, outcome))
                await self._report(self, outcome)
            case plan.Commit():
                await asyncio.shield(self.conversation.writes[step.id])

    async def _chat(self, draft: SpeculativeReply) -> None:
        calls = []
        try:
            async for item in draft.answer():
                if isinstance(item, FunctionCall):
                    calls.append(item)
                else:
                    self._comfort.stop()
                    self._utter(item)
        except ContentRefusedError:
            self.refused = True
            self._say(phrase("talk.refused", self.lang))
            return
        self.answered = True
        if calls:
            mind = self._means.mind
            meant = reduce(lambda said, c: mind.propose(c, said, draft.context), calls, draft.said)
            await self._report(self, meant)

    async def _locate(self) -> None:
        mind = self._means.mind
        if fact := (await mind.recalled(self.heard, asked=True)).answer:
            self._say(phrase("memory.told", self.lang, fact=fact))
        else:
            await mind.eyes.scene()
            self._say(mind.eyes.locate(self.heard, self.lang))

    async def _use(self, step: plan.CallSkill) -> None:
        now, dialog = self._means.mind.clock(), self.conversation.dialog
        request = SkillRequest(step.intent, step.slots, self.heard, self.lang, now, dialog)
        self.tools.append(running := ToolRun(step.intent, {}, "unknown", {}))  # If interrupted.
        result = await asyncio.shield(_outcome(self._means.skills, step.skill, request))
        self.tools = [run for run in [*self.tools, result.run] if run and run is not running]
        self.private |= result.private
        if result.lang and not self.clauses:
            self.lang = result.lang
            if self.reply:
                self.reply.lang = result.lang
        if result.run and result.run.status != "done":
            await self._report(self, SkillFailed(step.intent))
        if result.then:
            self.steps.clear()  # The policy comes back to the open task afterwards.
            await self._report(self, result.then)
        if result.say:
            self._comfort.stop()
            self._say(word(result.say, self.lang))
        if result.once_heard:
            await self._sounded()
            await asyncio.shield(result.once_heard())

    async def _look(self, step: plan.Look) -> None:
        neck = self._means.neck
        arguments = {name: value for name, value in asdict(step).items() if value is not None}
        self.tools.append(ToolRun("move_robot_neck", arguments, "unknown", {}))
        index = len(self.tools) - 1
        if not neck.fault():
            self._say(phrase(f"neck.turning_{step.direction}", self.lang))
        try:
            pose = await neck.look(step.direction, step.degrees)
        except NeckFault as fault:
            self.tools[index] = ToolRun("move_robot_neck", arguments, "failed", {"why": fault.kind})
            self._say(fault.say(self.lang))
        else:
            angles = {joint: round(angle, 1) for joint, angle in asdict(pose).items()}
            self.tools[index] = ToolRun("move_robot_neck", arguments, "done", angles)

    def _say(self, text: str) -> None:
        for clause in clauses(text, self.lang):
            self._utter(clause)

    def _utter(self, clause: str) -> None:
        self.stopwatch.mark("first_words")
        self.clauses.append(clause)
        if self.reply:
            self.reply.add(clause)
        self._means.feed.publish("saying", text=join(self.clauses, self.lang))

    async def _sounded(self) -> None:
        if self.reply and not self.typed:
            await self.reply.finished()

    def _say_comfort_line(self) -> None:
        if self.reply and not self.answered:
            for clause in clauses(phrase("talk.comfort", self.lang), self.lang):
                self.reply.add(clause)


async def _outcome(skills: Mapping[str, Skill], name: str, request: SkillRequest) -> SkillResult:
    """A skill that fails costs an apology. It calls no person, and stops no booking."""
    if name not in skills:
        log.error("There is no skill `%s`. Check the intent `%s`.", name, request.intent)
    else:
        try:
            return await skills[name](request)
        except Exception as error:
            log.error("The skill `%s` failed.", name, exc_info=error)
    return SkillResult(Say("skill.failed"), ToolRun(request.intent, {}, "failed", {}))

"""Joins the built-in skills to the robot. `agents/tasks/skill.py` says how to add one."""

import asyncio
from collections.abc import Collection
from functools import partial
from typing import TYPE_CHECKING

from agents.tasks.everyday import skills as everyday
from agents.tasks.memory.skills import MemorySkills
from agents.tasks.memory.traces import Traces
from agents.tasks.reminders.schedule import Schedule
from agents.tasks.reminders.skills import ReminderSkills
from agents.tasks.skill import Skill, SkillRequest, SkillResult
from agents.tools.owner.toolbox import Toolbox
from dbs import archive, memories, preferences
from dbs.database import uninterruptible
from dbs.watch import DatabaseWatch
from dialog_state.types.say import Say
from runtime.jobs.reminders import ReminderScheduler
from runtime.session import events
from speech.audio.prosody import Prosody

if TYPE_CHECKING:
    from runtime.app import Application

_LASTING = ("remind", "remember", "forget", "forget_this", "forget_everything")  # Skills.


async def add_skills(
    robot: "Application", toolbox: Toolbox, databases: DatabaseWatch
) -> ReminderScheduler:
    """Returns the bell, which only the process in charge of the data folder may run."""
    means, mind = robot.means, robot.means.mind
    schedule = Schedule(mind.clock, mind.monotonic)
    bell = ReminderScheduler(robot.session, means, schedule)
    robot.session.typed_opening = bell.for_typist
    skills, delivery = means.skills, Prosody(**await preferences.load())
    if means.voice:
        means.voice.delivery = delivery
    skills |= {"time": everyday.tell_time, "date": everyday.tell_date, "ring": bell.ring}
    skills |= everyday.voice_skills(delivery) | toolbox.skills()

    reminders = ReminderSkills(schedule, bell.changed).skills()
    is_on = robot.settings.companion.reminders
    skills |= reminders if is_on else dict.fromkeys(reminders, _saying("reminders.off"))
    if mind.recall:
        skills |= MemorySkills(mind.recall, partial(erase, robot)).skills()
        await mind.recall.catch_up()
    else:
        skills |= dict.fromkeys(MemorySkills.SKILLS, _saying("memory.off"))
    skills |= {name: _unless_lost(skills[name], databases) for name in _LASTING}
    if answers := mind.understander.answers:
        skills |= answers.skills(mind.recalled)
    return bell


@uninterruptible
async def erase(robot: "Application", ids: Collection[int]) -> None:
    """Take memories, and the turns that stored or recalled them, off the disk and out of talk."""
    mind = robot.means.mind
    asking = mind.understander.intents.get("forget_this")
    read_backs = asking.confirm.values() if asking else ()
    texts = [memory.text for memory in await memories.among(ids)]
    traces = await asyncio.to_thread(Traces, texts, mind.recall, read_backs)
    await robot.journal.flushed()
    turns = await traces.among(memories.turns())
    await robot.session.post(events.Forgotten(traces.in_history(turns))).wait()
    await memories.erase_turns([turn.id for turn in turns])
    await memories.erase_dialogs(traces.in_dialog)
    # Last, so that after a crash the memory is still there to be forgotten again.
    if not await memories.erase(ids):
        robot.jobs.run("erasing", archive.empty_log_later)
    robot.feed.publish("forgotten")
    if mind.recall:
        mind.recall.drop(list(ids))
    if voice := robot.means.voice:
        voice.forget()


def _unless_lost(skill: Skill, databases: DatabaseWatch) -> Skill:
    """What is written to a lost database is gone at the next start."""

    async def use(request: SkillRequest) -> SkillResult:
        return SkillResult(Say("memory.records_lost")) if databases.loss() else await skill(request)

    return use


def _saying(phrase: str) -> Skill:
    async def say(_: SkillRequest) -> SkillResult:
        return SkillResult(Say(phrase))

    return say

"""The table of built-in skills, by name. `agents/tasks/skill.py` says how to add one."""

import re
from collections.abc import Iterable
from functools import partial

from agents.tasks.everyday import skills as everyday
from agents.tasks.memory.skills import MemorySkills
from agents.tasks.reminders.schedule import Schedule
from agents.tasks.reminders.skills import ReminderSkills
from agents.tasks.skill import Skill, SkillRequest, SkillResult
from conf.companion import CompanionSettings
from dbs.watch import DatabaseWatch
from dialog_state.types.say import Say
from runtime.attention.attention import Attention
from runtime.jobs.reminders import ReminderScheduler
from speech.audio.prosody import Prosody

_STORING = ("remind", "remember", "forget", "forget_this", "forget_everything")  # Skills.
# Patterns see the words without their courtesies, and so cannot tell these from the command.
_ASKS_ABOUT_SLEEP = re.compile(r"\b(can|could) you sleep\W*$|^[^去]*(睡觉?|休息)了?吗", re.I)


def builtin_skills(
    settings: CompanionSettings,
    prosody: Prosody,
    attention: Attention,
    schedule: Schedule,
    scheduler: ReminderScheduler,
    memory: MemorySkills | None,  # None with memory switched off.
    databases: DatabaseWatch,
) -> dict[str, Skill]:
    skills: dict[str, Skill] = {
        "time": everyday.tell_time,
        "date": everyday.tell_date,
        "ring": scheduler.ring,
        "sleep": partial(_good_night, attention),
        **everyday.voice_skills(prosody),
    }
    reminders = ReminderSkills(schedule, scheduler.changed).skills()
    skills |= reminders if settings.reminders else _switched_off(reminders, "reminders.off")
    skills |= memory.skills() if memory else _switched_off(MemorySkills.SKILLS, "memory.off")
    return skills | {name: _unless_lost(skills[name], databases) for name in _STORING}


async def _good_night(attention: Attention, request: SkillRequest) -> SkillResult:
    if _ASKS_ABOUT_SLEEP.search(request.user_text):
        return SkillResult(Say("attention.can_sleep"))
    attention.sleep_after_reply()
    return request.done(Say("attention.good_night"))


def _unless_lost(skill: Skill, databases: DatabaseWatch) -> Skill:
    """Refuse while a database file is lost, since what is written would be gone at a restart."""

    async def use(request: SkillRequest) -> SkillResult:
        return SkillResult(Say("memory.records_lost")) if databases.loss() else await skill(request)

    return use


def _switched_off(names: Iterable[str], phrase: str) -> dict[str, Skill]:
    async def say(_: SkillRequest) -> SkillResult:
        return SkillResult(Say(phrase))

    return dict.fromkeys(names, say)

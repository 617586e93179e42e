"""Skills that tell the time and the date, and change the voice's volume and pace."""

from functools import partial

from agents.tasks.skill import Skill, SkillRequest, SkillResult
from dbs import preferences
from dialog_state.types.say import Say
from speech.audio.prosody import STEPS, Prosody

_ADJUSTMENTS = {
    "louder": ("volume", 1),
    "quieter": ("volume", -1),
    "faster": ("pace", 1),
    "slower": ("pace", -1),
}


async def tell_time(request: SkillRequest) -> SkillResult:
    return SkillResult(Say("everyday.time", {"time": request.now.time()}))


async def tell_date(request: SkillRequest) -> SkillResult:
    today = request.now.date()
    return SkillResult(Say("everyday.date", {"date": today, "year": str(today.year)}))


def voice_skills(prosody: Prosody) -> dict[str, Skill]:
    async def set_to(setting: str, step: int) -> None:
        await preferences.save(setting, step)
        setattr(prosody, setting, step)

    async def adjust(name: str, _: SkillRequest) -> SkillResult:
        setting, change = _ADJUSTMENTS[name]
        if (step := getattr(prosody, setting) + change) not in STEPS[setting]:
            return SkillResult(Say(f"everyday.no_{name}"))
        await set_to(setting, step)
        return SkillResult(Say(f"everyday.{name}"))

    async def reset(_: SkillRequest) -> SkillResult:
        for setting in STEPS:
            await set_to(setting, 0)
        return SkillResult(Say("everyday.as_usual"))

    return {"as_usual": reset, **{name: partial(adjust, name) for name in _ADJUSTMENTS}}

"""The clock, the calendar, and how the robot speaks."""

from agents.tasks.skill import Skill, SkillRequest, SkillResult
from dbs import preferences
from dialog_state.types.say import Say
from speech.audio.prosody import STEPS, Prosody

_TURNS = {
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


def voice_skills(delivery: Prosody) -> dict[str, Skill]:
    async def set_to(knob: str, step: int) -> None:
        await preferences.save(knob, step)
        setattr(delivery, knob, step)

    def turning(way: str) -> Skill:
        knob, change = _TURNS[way]

        async def turn(_: SkillRequest) -> SkillResult:
            if (step := getattr(delivery, knob) + change) not in STEPS[knob]:
                return SkillResult(Say(f"everyday.no_{way}"))
            await set_to(knob, step)
            return SkillResult(Say(f"everyday.{way}"))

        return turn

    async def reset(_: SkillRequest) -> SkillResult:
        for knob in STEPS:
            await set_to(knob, 0)
        return SkillResult(Say("everyday.as_usual"))

    return {way: turning(way) for way in _TURNS} | {"as_usual": reset}

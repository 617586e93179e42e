"""The `sleep` skill: say good night, and then sleep."""

import re

from agents.tasks.skill import SkillRequest, SkillResult
from dialog_state.types.say import Say
from runtime.attention.attention import Attention

# Patterns see the words without their courtesies, and so cannot tell these from the command.
_ONLY_ASKS = re.compile(r"\b(can|could) you sleep\W*$|^[^去]*(睡觉?|休息)了?吗", re.IGNORECASE)


async def good_night(attention: Attention, request: SkillRequest) -> SkillResult:
    if _ONLY_ASKS.search(request.heard):
        return SkillResult(Say("attention.can_sleep"))
    attention.sleep_after_reply()
    return request.done(Say("attention.good_night"))

"""Keeps order, card and ID numbers out of memories and reminders, which anyone can ask for."""

from agents.nlu.entities.identifiers import before_identifier, holds_identifier
from agents.tasks.skill import SkillRequest, SkillResult
from common.text import alphanumeric
from dialog_state.types.say import Say, Value

REFUSAL = SkillResult(Say("memory.no_identifiers"), private=True)


def reveals_identifier(text: str, request: SkillRequest) -> bool:
    """Whether the text holds an identifier, or a reference that this session was given."""
    letters = alphanumeric(text).upper()
    orders = (ending.order_id for ending in request.dialog.endings if ending.order_id)
    return holds_identifier(text) or any(order in letters for order in orders)


def redacted(text: str) -> Value:
    """The text, cut off before any identifier. An earlier version may have stored one."""
    opening = before_identifier(text)
    return text if opening is None else Say("memory.withheld", {"opening": opening})

"""Where a value goes when its words name no slot: the dialogue decides."""

from collections.abc import Collection, Sequence

from agents.nlu.entities.utterance import Utterance
from agents.nlu.roles.slot_roles import slots_by_role
from agents.nlu.roles.types import Role
from dialog_state.types.intents import Slot, SlotKind


def likeliest_slots(
    utterance: Utterance, slots: Sequence[Slot], taken: Collection[str], count: int
) -> tuple[list[str], bool]:
    """Up to `count` slots for so many bare values, in the order said.

    With True, there is one value, and it could replace that of any of the slots given.
    """
    context, by_role = utterance.context, slots_by_role(slots)
    is_place = slots[0].kind is SlotKind.PLACE
    ends = [by_role[role] for role in (Role.FROM, Role.TO) if role in by_role]
    live = [slot.name for slot in slots if is_place or _is_live(utterance, slot, ends[:1], slots)]
    names = [name for name in dict.fromkeys([*ends, *live]) if name in live and name not in taken]
    if count >= len(names):
        return names, False
    if is_place and ends and count == 1:
        names.sort(key=lambda name: name != ends[-1])  # A lone place is where one is going.
    filled = [name for name in names if name in context.filled]
    if context.awaiting in names:
        is_second_try = context.awaiting in context.turned_down
        is_correction = is_place and utterance.contradicts and not is_second_try
    else:
        is_correction = utterance.corrects or filled == names
    if is_correction and filled:
        is_unclear = not is_place and len(filled) > count
        return filled if is_unclear else filled[:count], is_unclear
    names.sort(key=lambda name: (name != context.awaiting, name in context.filled))
    return names[:count], False


def _is_live(utterance: Utterance, slot: Slot, usual: list[str], slots: Sequence[Slot]) -> bool:
    """Whether a slot takes a bare value. A return date does so only on a round trip."""
    context = utterance.context
    if slot.name == context.awaiting:
        return True
    if slot.kind is SlotKind.NUMBER and slot.cues and not slot.required:
        return False  # "For two" is no number of bags.
    if slot.name == slots_by_role(slots).get(Role.OLD):
        return False
    if slot.name in (*context.filled, *usual) or not usual or not (slot.when or slot.optional):
        return True
    return bool(slot.when) and all(
        context.filled.get(name) == value if value else name in context.filled
        for name, value in slot.when.items()
    )

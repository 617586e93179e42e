"""Which slot takes the values of each role, going by the slots' names and then their order."""

from collections.abc import Sequence
from functools import cache

from agents.nlu.entities.vocabulary import Vocabulary, listed, table
from agents.nlu.roles.types import Role
from dialog_state.types.intents import Slot, SlotKind

_IN_TIME = (SlotKind.DATE, SlotKind.TIME, SlotKind.TIME_RANGE)


def slots_by_role(slots: Sequence[Slot]) -> dict[Role, str]:
    """`slots` are of one kind. A role is left out if it says nothing of which is meant."""
    named = {role: slot.name for slot in reversed(slots) for role in roles_named(slot.name)}
    names = [slot.name for slot in slots if slot.name != named.get(Role.OLD)]
    old = {Role.OLD: named[Role.OLD]} if names and Role.OLD in named else {}
    if len(names) < 2:
        return old
    if slots[0].kind is SlotKind.PLACE:
        first = named.get(Role.FROM) or named.get(Role.LEAVE)
        last = named.get(Role.TO) or named.get(Role.ARRIVE)
        first = first or next(name for name in names if name != last)
        last = last or next(name for name in reversed(names) if name != first)
        return {Role.FROM: first, Role.TO: last, **old}
    if slots[0].kind not in _IN_TIME:
        return old
    last = named.get(Role.RETURN) or named.get(Role.TO) or names[1]
    first = named.get(Role.FROM) or next(name for name in names if name != last)
    return {
        Role.FROM: first,
        Role.TO: last,
        Role.RETURN: last,
        Role.LEAVE: named.get(Role.LEAVE, first),
        Role.ARRIVE: named.get(Role.ARRIVE, first),
        **old,
    }


@cache
def roles_named(slot: str) -> frozenset[Role]:
    """The roles that a slot's name speaks of: `return_date`, `check_out`, `to_city`."""
    return frozenset(
        Role(role.text())
        for role, words in table("roles").pairs()
        if Vocabulary(listed(words)).is_in(slot.lower())
    )

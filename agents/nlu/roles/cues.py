"""The slot that is named beside a value, for slots that no role tells apart."""

from bisect import bisect_left
from collections.abc import Sequence

from agents.nlu.entities.labels import find_cues, find_labels, unit_slot
from agents.nlu.entities.utterance import Mention, Utterance
from agents.nlu.entities.vocabulary import Vocabulary
from agents.nlu.roles.slot_roles import roles_named
from dialog_state.types.intents import Slot, SlotKind

_BREAKS = Vocabulary([*",.;!?", "and", "but"])


def named_slots(
    utterance: Utterance, slots: Sequence[Slot], mentions: Sequence[Mention]
) -> list[str | None]:
    """For each mention, the slot that its finder, its unit or a word in its clause names."""
    has_roles = any(roles_named(slot.name) for slot in slots)
    find = find_cues if has_roles else find_labels  # "Fly" and "day" may be said of either date.
    is_needed = len(slots) > 1 or slots[0].kind is SlotKind.NUMBER
    cues = [cue for slot in slots for cue in find(utterance, slot)] if is_needed else []
    cues.sort(key=lambda cue: cue.start)
    edges = clause_edges(utterance)
    return [
        mention.slot
        or (unit_slot(utterance, mention.end, slots) if slots[0].kind is SlotKind.NUMBER else None)
        or (_cued(mention, mentions, cues, clause_of(mention, edges)) if cues else None)
        for mention in mentions
    ]


def clause_edges(utterance: Utterance) -> list[int]:
    return [0, *(start for start, _ in _BREAKS.spans(utterance.text)), len(utterance.text)]


def clause_of(mention: Mention, edges: Sequence[int]) -> tuple[int, int]:
    return edges[max(bisect_left(edges, mention.start) - 1, 0)], edges[
        bisect_left(edges, mention.end)
    ]


def _cued(
    mention: Mention, mentions: Sequence[Mention], cues: Sequence[Mention], clause: tuple[int, int]
) -> str | None:
    def named(first: int, last: int) -> list[str | None]:
        return [cue.slot for cue in cues if first <= cue.start < last]

    start, end = clause
    peers = [each for each in mentions if start <= each.start < end]
    floor = max((each.end for each in mentions if each.end <= mention.start), default=0)
    ceiling = min([end, *(each.start for each in peers if each.start >= mention.end)])
    before, after = named(max(start, floor), mention.start)[-1:], named(mention.end, ceiling)[:1]
    # A clause puts all its cues on one side: "arrive Monday leave Friday", 周一入住周五退房.
    cues_follow = named(peers[-1].end, end) and not named(start, peers[0].start)
    earlier = named(floor, start)[-1:] if mention is mentions[0] else []  # "Check-out, the 24th."
    return next(iter(after if cues_follow else before or earlier), None)

"""Where the head is told to turn."""

from agents.nlu.entities.filler import is_filler
from agents.nlu.entities.utterance import Mention, Utterance
from agents.nlu.grammar.phrases import Phrases
from agents.nlu.grammar.template import Found
from common.pose import Direction
from dialog_state.types.intents import SlotKind

_DIRECTION, _OTHER_WAY = Phrases("direction"), Phrases("other_way")
_TURNING, _TURNING_AFTER = Phrases("turning"), Phrases("turning_after")
_AFTER_DIRECTION, _LINKS = Phrases("after_direction"), Phrases("between_directions")
_AGREEING = Phrases("agreeing")
_OPPOSITES = {"left": "right", "right": "left", "up": "down", "down": "up"}


def find_directions(utterance: Utterance) -> list[Mention]:
    """Find every direction that is an order. "I left my bag" and "五点左右" hold none."""
    found = _DIRECTION.within(utterance.text)
    candidates = [Mention(each.span.start, each.span.stop, _direction(each)) for each in found]
    is_bare = bool(found) and _is_only_links(utterance.without(candidates))
    mentions: list[Mention] = []
    for words, candidate in zip(found, candidates, strict=True):
        is_next = bool(mentions) and _is_only_links(utterance.between(mentions[-1], candidate))
        is_said_twice = is_next and candidate.value == mentions[-1].value  # "Up at the sky."
        if not is_said_twice and _is_order(utterance, words, is_bare or is_next):
            mentions.append(candidate)
    return mentions or _other_way(utterance)


def _other_way(utterance: Utterance) -> list[Mention]:
    if (looked := utterance.context.looked) in (None, Direction.FRONT):
        return []
    opposite = "_".join(_OPPOSITES[way] for way in str(looked).split("_"))
    spans = [found.span for found in _OTHER_WAY.within(utterance.text)]
    return [Mention(span.start, span.stop, opposite) for span in spans[:1]]


def _is_only_links(words: str) -> bool:
    return is_filler(_LINKS.removed_from(words))


def _is_order(utterance: Utterance, found: Found, needs_no_verb: bool) -> bool:
    if found.has("order"):
        return True
    before, after = utterance.before(found.span.start), utterance.after(found.span.stop).strip()
    if after and not _AFTER_DIRECTION.opening(after):
        return False  # "Look up a word."
    if needs_no_verb:
        is_assent = not before and _AGREEING.match(utterance.text[found.span])
        return not is_assent or utterance.awaited is SlotKind.DIRECTION
    return not found.has("vague") and bool(
        _TURNING.closing(before) or _TURNING_AFTER.opening(after)
    )


def _direction(found: Found) -> Direction:
    ways = [way for way in ("up", "down", "left", "right") if found.has(way)]
    if found.has("mirrored"):  # The user's left is the robot's right.
        ways[-1] = _OPPOSITES[ways[-1]]
    return Direction("_".join(ways) or "front")

"""Which slot each place in an utterance is for."""

from collections.abc import Sequence
from itertools import pairwise, zip_longest

from agents.nlu.entities import cues, discourse
from agents.nlu.entities.cues import End
from agents.nlu.entities.place_names import find_place_names
from agents.nlu.entities.places import place
from agents.nlu.entities.slot_words import cued_slot
from agents.nlu.entities.spelling import key_of
from agents.nlu.entities.toponyms import Toponym, find_toponyms
from agents.nlu.entities.unknown_places import find_unknown_places
from agents.nlu.entities.utterance import Mention, Utterance, pattern
from dialog_state.types.intents import Slot, SlotKind

_ORIGIN_SLOT = pattern("origin|from|depart|source|start|pick")
_DESTINATION_SLOT = pattern(r"dest|^to(?:_|$)|arriv|drop")
_JOURNEY = pattern(r"\ ?(?:to|-|>|→|直?[飞飛][往到]?|[到去至])\ ?")
_ENDS_PHRASE = pattern(r"""
    $ | \ ?[^a-z\ ] | \ (?: to | from | on | in | at | for | and | please | next | this | by | then
                       | instead | actually | not | with | around )\b
""")
_NOT_A_JOURNEY = pattern(r"\ (?:air|airlines?|airways|time)\b|航空|时间|人(?!民)|话|菜")


def find_places(utterance: Utterance) -> list[tuple[str, Mention]]:
    """Return each place with its slot's name. The places are claimed."""
    named = [slot for slot in utterance.slots_of(SlotKind.PLACE) if not slot.lexicon]
    coded = [slot for slot in utterance.slots_of(SlotKind.PLACE) if slot.lexicon]
    pairs = _shared(utterance, named, find_place_names(utterance, named)) if named else []
    return pairs + (_shared(utterance, coded, _meant(utterance)) if coded else [])


def _shared(
    utterance: Utterance, place_slots: list[Slot], places: Sequence[Mention]
) -> list[tuple[str, Mention]]:
    names = [slot.name for slot in place_slots]
    slots = _slots_by_end(names)
    is_cued = len(names) > 1 and any(slot.cues or not slot.lexicon for slot in place_slots)
    chosen: dict[str, Mention] = {}
    vacated: str | None = None  # The slot of a place that was taken back.
    previous: tuple[str, Mention] | None = None
    unplaced: list[Mention] = []
    for toponym, following in zip_longest(places, places[1:]):
        end = cues.end_of(utterance, toponym)
        cued = cued_slot(utterance, toponym, places, place_slots) if is_cued else None
        role = cued or slots.get(end)
        if discourse.is_denied(utterance, toponym, following):
            vacated = _holder(utterance, place_slots, toponym, chosen) or role
            if vacated in chosen and chosen[vacated].value == toponym.value:
                del chosen[vacated]
            continue
        between = utterance.between(previous[1], toponym) if previous else ""
        if vacated and not cued and end is not End.ORIGIN and not (role and vacated in chosen):
            role, vacated = vacated, None
        elif not role and previous and discourse.is_repair(between):
            role = previous[0]
        elif role in chosen and _yields(utterance, toponym) and not discourse.is_repair(between):
            continue
        if role:
            chosen[role] = toponym
            previous = role, toponym
        elif unplaced and discourse.is_repair(utterance.between(unplaced[-1], toponym)):
            unplaced[-1] = toponym
        else:
            unplaced.append(toponym)
    taken = {mention.value for mention in chosen.values()}
    unplaced = [mention for mention in unplaced if mention.value not in taken]
    free = [vacated] if vacated else _likeliest(utterance, names, slots, len(unplaced))
    chosen |= zip([role for role in free if role not in chosen], unplaced, strict=False)
    utterance.claim(places)
    return list(chosen.items())


def _yields(utterance: Utterance, toponym: Mention) -> bool:
    """An unknown place, or one that the speaker is merely in, displaces no other."""
    is_whereabouts = utterance.before(toponym.start).endswith(("'m in ", "live in ", "在", "我是"))
    return is_whereabouts or not toponym.value


def _meant(utterance: Utterance) -> list[Toponym]:
    """Return the places that are offered as answers, known or not."""
    known = [t for t in find_toponyms(utterance) if not _NOT_A_JOURNEY.match(utterance.text, t.end)]
    is_bare = discourse.is_padding(utterance.without(known))
    is_likely = is_bare or discourse.is_about_business(utterance)
    paired = {
        toponym
        for pair in pairwise(known)
        if _JOURNEY.fullmatch(utterance.text, pair[0].end, pair[1].start)
        and (is_likely or not all(toponym.is_doubtful for toponym in pair))
        for toponym in pair
    }
    known = [
        t for t in known if not t.is_doubtful or t in paired or _is_place(utterance, t, is_bare)
    ]
    unclaimed, utterance.text = utterance.text, utterance.without(known)
    places = sorted([*known, *find_unknown_places(utterance)], key=lambda toponym: toponym.start)
    utterance.text = unclaimed
    is_aside = discourse.is_aside(utterance, places)
    if is_aside and discourse.is_off_topic(utterance):
        return []
    is_bare = discourse.stand_alone(utterance, places)
    is_expected = utterance.awaited is SlotKind.PLACE or discourse.is_repair(utterance.whole)
    is_open = not is_aside and (is_expected or not discourse.is_mid_form(utterance))
    return [
        toponym
        for toponym in places
        if not cues.is_stopover(utterance, toponym)
        and not (is_aside and toponym.problem)
        and (is_bare or cues.end_of(utterance, toponym) or (is_open and toponym.is_prominent))
    ]


def _is_place(utterance: Utterance, toponym: Toponym, is_bare: bool) -> bool:
    """Tell "fly to Nice" from "nice", and "to Split" from "want to split the fare"."""
    words = utterance.words(toponym.start, toponym.end)
    is_cued = cues.end_of(utterance, toponym) is not None
    is_code = utterance.original[toponym.start : toponym.end].isupper() or len(words) == 3
    if any(map(utterance.is_capitalised, words)) or is_code:
        return is_cued or is_bare
    if cues.is_not_travel(utterance, toponym.start):
        return False
    if is_cued:
        is_led_to = utterance.after(toponym.end).startswith(" to ") and not cues.is_led(
            utterance, toponym
        )
        return not is_led_to and bool(_ENDS_PHRASE.match(utterance.after(toponym.end)))
    others = utterance.before(toponym.start) + utterance.after(toponym.end)
    is_alone = others.replace("please", "").strip(" ,.吧") == ""
    return is_alone and utterance.awaited is SlotKind.PLACE


def _slots_by_end(names: list[str]) -> dict[End | None, str]:
    """Tell the slots apart by name, or else by order. A lone slot takes any place."""
    origin = next(filter(_ORIGIN_SLOT.search, names), None)
    destination = next(filter(_DESTINATION_SLOT.search, names), None)
    others = [name for name in names if name not in (origin, destination)]
    if others:
        origin, destination = origin or others[0], destination or others[-1]
    ends = {End.ORIGIN: origin, End.DESTINATION: destination}
    return {end: name for end, name in ends.items() if name}


def _holder(
    utterance: Utterance, slots: list[Slot], toponym: Mention, chosen: dict[str, Mention]
) -> str | None:
    """Return the slot that holds this city now."""
    held = {**utterance.context.filled, **{role: found.value for role, found in chosen.items()}}
    for slot in slots:
        values = held.get(slot.name), toponym.value
        cities = [place(value).city if slot.lexicon else key_of(value) for value in values if value]
        if len(cities) == 2 and cities[0] == cities[1]:
            return slot.name
    return None


def _likeliest(
    utterance: Utterance, names: list[str], slots: dict[End | None, str], count: int
) -> list[str]:
    """Rank the slots for places that came with no cue."""
    context = utterance.context
    if count > 1:
        return list(dict.fromkeys([*slots.values(), *names]))
    names = list(dict.fromkeys([*reversed(slots.values()), *names]))
    is_correction = discourse.is_contradiction if context.awaiting in names else discourse.is_repair
    is_second_try = context.awaiting in context.turned_down
    if is_correction(utterance.whole) and not is_second_try and context.filled.keys() & set(names):
        return sorted(names, key=lambda name: name not in context.filled)
    return sorted(names, key=lambda name: (name != context.awaiting, name in context.filled))

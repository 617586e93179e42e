"""Chinese flight turns from RiSAWOZ. Its dialogues are not whole, so each turn is scored alone."""

from collections.abc import Mapping, Sequence

from agents.nlu.entities import resolve
from benchmarks.travellers.traveller import Row, Tally, Traveller, trip_of
from dialog_state.types.understanding import Context

_SLOTS = {"departure": "origin", "destination": "destination", "date": "date"}
_CABINS = {"经济舱": "economy", "公务舱": "business", "商务舱": "business", "头等舱": "first"}


async def score(traveller: Traveller, turns: Sequence[Row], tally: Tally) -> None:
    """A later turn is said after a request for the trip of the turn before it."""
    states = {(turn["dialogue"], turn["turn"]): turn["state"] for turn in turns}
    for turn in turns:
        earlier = states.get((turn["dialogue"], turn["turn"] - 1), {})
        if turn["service"] != "flight" or (turn["turn"] and earlier.keys() < _SLOTS.keys()):
            continue
        said = {act["slot"]: act["values"][0] for act in turn["acts"] if act.get("in_text")}
        await traveller.arrive()
        if turn["turn"]:
            await traveller.say(
                "帮我订{date}从{departure}到{destination}的机票".format_map(earlier)
            )
        given = {name: value for name, value in earlier.items() if name in _SLOTS} | said
        wanted = _trip(traveller, given)
        found = trip_of((await traveller.say(turn["text"])).slots)
        is_right = all(found.get(name) == wanted.get(name) for name in (*_SLOTS.values(), "cabin"))
        kind = "gives values" if said else "gives none"
        tally.mark(f"RiSAWOZ: route, date and cabin are right after a turn that {kind}", is_right)
        if not is_right:
            tally.show(traveller, f"wanted {wanted}, got {found}")


def _trip(traveller: Traveller, state: Mapping[str, str]) -> dict[str, str]:
    slots = {slot.name: slot for slot in traveller.robot.nlu.intents["book_flight"].slots}
    context = Context(traveller.robot.clock(), "zh")
    values = {
        name: resolve(slots[name], state[key], context).value
        for key, name in _SLOTS.items()
        if key in state
    }
    cabin = _CABINS.get(state.get("class_cabin", ""), "economy")
    return trip_of({name: value for name, value in values.items() if value} | {"cabin": cabin})

"""What a flight action, such as `book` or `refund`, adds to an intent that names it."""

from dataclasses import replace
from functools import cache
from pathlib import Path

from agents.tasks.flights.intents import ACTIONS, AIRPORT
from agents.tasks.nodes import read_fields
from agents.tasks.slot_declarations import declare_slots
from conf.phrases import phrasebook
from dialog_state.types.intents import Action, Intent, Slot, SlotKind


def with_flight_defaults(intent: Intent, action: str) -> Intent:
    service = ACTIONS[action]
    slots = tuple(
        replace(slot, lexicon=AIRPORT) if slot.kind is SlotKind.PLACE else slot
        for slot in intent.slots
    )
    if not intent.built_in:
        slots = _completed(slots, _built_in_slots(service))
    slots = tuple(replace(slot, keeps_choice=slot.name == "cabin") for slot in slots)
    phrases = _phrases("flights.") | _phrases(f"flights.{action}_task_")
    return replace(
        intent,
        action=Action.SERVICE,
        service=service,
        slots=slots,
        phrases={**phrases, "back": f"flights.back_to_{action}", **intent.phrases},
        reads_only=action == "find",
    )


def _completed(own: tuple[Slot, ...], built_in: dict[str, Slot]) -> tuple[Slot, ...]:
    """A deployer's form gets the slots that it leaves out, so that no return or party is lost."""
    slots = list(own)
    at = [slot.name for slot in own].index("name")
    if not (name := slots[at]).count:
        usual = built_in["name"]
        slots[at] = replace(name, count=usual.count, each_question=usual.each_question)
    slots[at:at] = [slot for key, slot in built_in.items() if key not in {s.name for s in own}]
    return tuple(slots)


@cache
def _built_in_slots(service: str) -> dict[str, Slot]:
    file = read_fields(Path(__file__).with_name(f"{service}.yaml"), ("intents", "words"))
    ((_, intent),) = file["intents"].pairs()
    (slots,) = (value for key, value in intent.pairs() if key.text() == "slots")
    return {slot.name: slot for slot in declare_slots(slots)}


def _phrases(prefix: str) -> dict[str, str]:
    return {key.removeprefix(prefix): key for key in phrasebook() if key.startswith(prefix)}

"""What the flight actions, such as `book` and `refund`, add to an intent that names them."""

from dataclasses import replace

from conf.phrases import phrasebook
from dialog_state.types.intents import Action, Intent, Slot, SlotKind

# The names of the services.
BOOK, REFUND, CHANGE, FIND = "book_flight", "refund_ticket", "change_flight", "find_booking"
ACTIONS = {"book": BOOK, "refund": REFUND, "change": CHANGE, "find": FIND}
_ORDER = {"order_id": "order_id", "name": "name"}
NEEDED_SLOTS = {
    "book": {"origin": "place", "destination": "place", "date": "date", "name": "name"},
    "refund": _ORDER,
    "change": _ORDER,
    "find": _ORDER,
}
AIRPORT = "airport"  # The lexicon of places that have one. Values are IATA city or airport codes.


def with_flight_defaults(intent: Intent, action: str) -> Intent:
    has_time = any(slot.name == "time" for slot in intent.slots)
    phrases = _phrases("flights.") | _phrases(f"flights.{action}_task_")
    return replace(
        intent,
        action=Action.SERVICE,
        service=ACTIONS[action],
        slots=tuple(
            replace(slot, lexicon=AIRPORT) if slot.kind is SlotKind.PLACE else slot
            for slot in intent.slots
        ),
        preferences=(Slot("time", SlotKind.TIME),) if action == "book" and not has_time else (),
        phrases={**phrases, "back": f"flights.back_to_{action}", **intent.phrases},
        reads_only=action == "find",
    )


def _phrases(prefix: str) -> dict[str, str]:
    return {key.removeprefix(prefix): key for key in phrasebook() if key.startswith(prefix)}

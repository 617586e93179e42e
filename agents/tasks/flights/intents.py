"""What the actions `book` and `refund` add to an intent that names them."""

from dataclasses import replace

from conf.phrases import phrasebook
from dialog_state.types.intents import Action, Intent, Slot, SlotKind

BOOK, REFUND = "book_flight", "refund_ticket"  # The names of the services.
ACTIONS = {"book": BOOK, "refund": REFUND}
NEEDED_SLOTS = {
    "book": {"origin": "place", "destination": "place", "date": "date", "name": "name"},
    "refund": {"order_id": "order_id", "name": "name"},
}
AIRPORT = "airport"  # The lexicon of places that have one. Values are IATA city or airport codes.


def with_flight_defaults(intent: Intent, action: str) -> Intent:
    keys = (key for key in phrasebook() if key.startswith("flights."))
    phrases = {key.removeprefix("flights."): key for key in keys}
    return replace(
        intent,
        action=Action.SERVICE,
        service=ACTIONS[action],
        slots=tuple(
            replace(slot, lexicon=AIRPORT) if slot.kind is SlotKind.PLACE else slot
            for slot in intent.slots
        ),
        preferences=(Slot("time", SlotKind.TIME),) if action == "book" else (),
        phrases={**phrases, "back": f"flights.back_to_{action}", **intent.phrases},
    )

"""Forms to fill, and a short way to see what an utterance puts in them."""

from datetime import datetime
from functools import cache

from agents.nlu.extractor import Extractor
from agents.nlu.retrieval.encoder import Encoder
from agents.tasks.library import load_library
from common.language import language_of
from common.model_store import ModelStore
from dialog_state.types.intents import Slot, SlotKind
from dialog_state.types.understanding import Context

NOW = datetime(2027, 3, 10, 9)  # A Wednesday.
ORIGIN = Slot("origin", SlotKind.PLACE, lexicon="airport")
DESTINATION = Slot("destination", SlotKind.PLACE, lexicon="airport")
DATE, NAME = Slot("date", SlotKind.DATE), Slot("name", SlotKind.NAME)
BOOKING = (ORIGIN, DESTINATION, DATE, NAME)
REFUND = (Slot("order_id", SlotKind.ORDER_ID), NAME, DATE)
NECK = (Slot("direction", SlotKind.DIRECTION), Slot("degrees", SlotKind.NUMBER))
_ANSWERS = {"origin": "BJS", "destination": "BOS", "date": "2027-03-11", "name": "Anna Lee"}


@cache
def library():
    return load_library()


@cache
def extractor():
    return Extractor(library(), Encoder(ModelStore()), ModelStore())


def extract(text, slots, context):
    return extractor().extract(text, slots, context)


def entities(text, slots=BOOKING, awaiting=None, now=NOW):
    """In a booking, the slots before the awaited one are filled: Beijing to Boston, and so on."""
    if awaiting is None:
        return extract(text, slots, Context(now, language_of(text)))
    asked = [*_ANSWERS, "confirmation"].index(awaiting) if slots is BOOKING else 0
    filled = dict(list(_ANSWERS.items())[:asked])
    return extract(text, slots, Context(now, language_of(text), "task", slots, filled, awaiting))


def heard(*arguments, **options):
    return {e.role: e.value or e.problem for e in entities(*arguments, **options)}

"""Upgrades a stored dialogue of format 1, which held flight types, to the current format."""

import json
from contextlib import suppress
from dataclasses import replace
from datetime import datetime
from hashlib import blake2s
from typing import Any

from pydantic import TypeAdapter

from agents.nlu.entities.places import place
from agents.tasks.flights.base import receipt_of, sort_keys
from agents.tasks.flights.booking import Booking, booking_offer
from agents.tasks.flights.intents import BOOK, REFUND
from agents.tasks.flights.timetable import scheduled_leg
from agents.tasks.flights.types import Itinerary, Order, Traveller
from dialog_state.types.events import Done
from dialog_state.types.intents import Intents, SlotKind
from dialog_state.types.offers import Offer, Receipt
from dialog_state.types.plan import Commit
from dialog_state.types.state import Untold

Json = dict[str, Any]


def upgraded(dialog: Json, session_id: str, intents: Intents) -> Json:
    """Offers and a held refund are left out, since a restart voids them anyway."""
    if "format" in dialog:
        return dialog
    untold = []
    if stored := dialog.get("receipt"):
        order = stored["order"]
        write = {"id": stored["read_back"] or 0, "name": order["name"], "order_id": order["id"]}
        commit = _commit(
            write | ({} if order["repaid"] else {"flight": order["flight"]}), session_id
        )
        untold.append(Untold(commit, Done(commit.id, _receipt(order))))
    task = dialog.get("task") and _task(dialog["task"], intents)
    if task and task["write"]:
        task["commit"] = _commit(task["write"], session_id)
        untold.append(Untold(task["commit"]))
    parked = [_task(each, intents) for each in dialog.get("parked", ())]
    voided = {"receipt": None, "held": None}
    return dialog | voided | {"task": task, "parked": parked, "untold": untold}


def _task(task: Json, intents: Intents) -> Json:
    """Every place was an airport's code. The user's own words for it are in their language."""
    slots, intent = dict(task["slots"]), intents.get(task["intent"])
    words = {entity["value"]: entity["text"] for entity in task["entities"]}
    for slot in intent.slots if intent else ():
        if slot.kind is SlotKind.PLACE and not slot.lexicon:
            with suppress(KeyError):
                slots[slot.name] = words.get(code := slots[slot.name]) or place(code).en
    offered = sort_keys(_itinerary(task["flight"])) if task["flight"] else {}
    return task | {"slots": slots, "sort_keys": offered}


def _commit(write: Json, session_id: str) -> Commit:
    """It keeps the key under which it was sent: a hash of the session and of its own JSON."""
    sent = json.dumps(write, ensure_ascii=False, separators=(",", ":"), default=str)
    key = blake2s((session_id + sent).encode(), digest_size=16).hexdigest()
    service = BOOK if "flight" in write else REFUND
    return Commit(write["id"], service, service, _offer(write), key)


def _offer(write: Json) -> Offer:
    if "flight" in write:
        traveller = Traveller(write["name"], write.get("details", {}))
        return booking_offer(Booking(_itinerary(write["flight"]), (traveller,)))
    return Offer(slots={"order_id": write["order_id"], "name": write["name"]})


def _receipt(order: Json) -> Receipt:
    """It is only reported to the operators, so it answers no questions."""
    whole = order | {"itinerary": _itinerary(order["flight"]), "names": [order["name"]]}
    return replace(receipt_of(TypeAdapter(Order).validate_python(whole)), answers={})


def _itinerary(flight: Json) -> Itinerary:
    """No arrival was stored, so the timetable's stands in. It is never spoken."""
    departs = datetime.fromisoformat(flight["departs"])
    leg = scheduled_leg(flight["number"], flight["origin"], flight["destination"], departs)
    return TypeAdapter(Itinerary).validate_python(flight | {"legs": [leg]})

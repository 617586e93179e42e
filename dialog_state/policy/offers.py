"""Which offer to read back, and the words of read-backs and receipts."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from datetime import time
from string import Formatter

from dialog_state.policy import form
from dialog_state.types.intents import Intent, SlotKind
from dialog_state.types.offers import Offer, Receipt
from dialog_state.types.say import Say, Spelled, Value
from dialog_state.types.state import Task
from dialog_state.types.understanding import Act

BROWSING = {Act.CHEAPER: "price", Act.LATER: "time", Act.EARLIER: "time"}  # With their sort keys.


def first_choice(task: Task, intent: Intent) -> Offer:
    """The offer most like the one chosen before, or like the user's preference, else the first."""
    if task.offer:
        return task.offer
    wanted = _preferences(task, intent)

    def distance(offer: Offer) -> tuple[float, bool]:
        keys = offer.sort_keys
        off = sum(abs(keys[name] - value) for name, value in wanted.items() if name in keys)
        return off, keys != task.sort_keys

    return min(task.offers, key=distance)


def another(act: Act, current: Offer, offers: Sequence[Offer]) -> Offer | None:
    """The cheapest offer, or the next in time. None if `current` cannot be bettered."""
    if (now := current.sort_keys.get(key := BROWSING[act])) is None:
        return None
    steps = [(offer.sort_keys.get(key, now) - now, offer) for offer in offers]
    better = [step for step in steps if (step[0] > 0 if act is Act.LATER else step[0] < 0)]
    pick = max if act is Act.EARLIER else min
    return pick(better, key=lambda step: step[0])[1] if better else None


def read_back(intent: Intent, offer: Offer) -> list[Say]:
    """A yes covers only what was heard, so a slot that `confirm` leaves out is said first."""
    if offer.wording:
        return [offer.wording]
    values = {**form.spoken_values(offer.slots, intent), **offer.facts}
    labels = {slot.name: Say(slot.label) for slot in intent.slots if slot.label}
    left_out = [
        Say(
            "skill.detail",
            {"name": labels.get(name, name.replace("_", " ")), "value": values[name]},
        )
        for name in offer.slots
        if not all(name in _placeholders(wording) for wording in intent.confirm.values())
    ]
    return [*left_out, Say(intent.confirm, values)]


def result(intent: Intent, offer: Offer, receipt: Receipt, commit_id: int) -> Say:
    """What was done must be told, even if the service has left out a fact that `reply` needs."""
    if receipt.wording:
        return replace(receipt.wording, read_back=commit_id)
    values = {**form.spoken_values(offer.slots, intent), **offer.facts, **receipt.facts}
    if receipt.reference:
        values["reference"] = spoken_reference(receipt.reference)
    if intent.reply and all(_placeholders(each) <= values.keys() for each in intent.reply.values()):
        return Say(intent.reply, values, commit_id)
    return Say("desk.done" if receipt.reference else "skill.done", values, commit_id)


def spoken_reference(reference: str) -> Value:
    """A voice spells what has a digit in it, but would take letters alone for a word."""
    return Spelled(reference) if reference.isalpha() else reference


def minutes(moment: time) -> int:
    """The sort key of a time of day."""
    return moment.hour * 60 + moment.minute


def _preferences(task: Task, intent: Intent) -> Mapping[str, float]:
    values = {entity.role: entity.value for entity in task.entities}
    wanted = {}
    for slot in intent.preferences:
        if slot.name in task.sort_keys:
            wanted[slot.name] = task.sort_keys[slot.name]
        elif value := values.get(slot.name):
            is_time = slot.kind is SlotKind.TIME
            wanted[slot.name] = minutes(time.fromisoformat(value)) if is_time else float(value)
    return wanted


def _placeholders(template: str) -> set[str]:
    return {name for _, name, _, _ in Formatter().parse(template) if name}

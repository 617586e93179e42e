"""Converts what a service returns into values that can be spoken and stored as JSON."""

from collections.abc import Mapping
from dataclasses import replace
from datetime import date, datetime, time

from pydantic_core import to_jsonable_python

from dialog_state.types.intents import SlotKind
from dialog_state.types.offers import Offer, Receipt, Slots
from dialog_state.types.say import Money, Say, SlotValue, Spelled, Value


def stored_offer(offer: Offer, slots: Slots) -> Offer:
    return replace(
        offer,
        payload=to_jsonable_python(offer.payload),
        facts=speakable(offer.facts),
        sort_keys={name: float(key) for name, key in offer.sort_keys.items()},
        slots=offer.slots or slots,
        answers=_sentences(offer.answers),
    )


def stored_receipt(receipt: Receipt) -> Receipt:
    return replace(
        receipt,
        reference=str(receipt.reference),
        facts=speakable(receipt.facts),
        result=to_jsonable_python(receipt.result, fallback=str),
        answers=_sentences(receipt.answers),
    )


def speakable(facts: Mapping[str, object]) -> dict[str, Value]:
    return {name: _value(fact) for name, fact in facts.items()}


def _sentences(answers: Mapping[str, object]) -> dict[str, Say]:
    """A deployer's answer may be any fact."""
    return {
        key: value if isinstance(value, Say) else Say({"en": "{answer}"}, {"answer": value})
        for key, value in speakable(answers).items()
    }


def _value(fact: object) -> Value:
    match fact:
        case Money() | Say() | SlotValue() | Spelled():
            return fact
        case datetime():
            return Say("desk.at", speakable({"date": fact.date(), "time": fact.time()}))
        case date():
            return SlotValue(SlotKind.DATE, fact.isoformat())
        case time():
            return SlotValue(SlotKind.TIME, fact.isoformat())
        case Mapping():  # One text for each language. Braces in it are no placeholders.
            texts = {lang: str(text) for lang, text in fact.items()}
            return Say({lang: f"{{{lang}}}" for lang in texts}, texts)
    return str(fact)

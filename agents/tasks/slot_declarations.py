"""Turns the entries under an intent's `slots:` into `Slot`s, or says what is wrong with one."""

from collections.abc import Collection, Mapping
from dataclasses import replace

from agents.tasks.fields import flag, identifier, items, text, wordings
from agents.tasks.flights.intents import AIRPORT
from agents.tasks.nodes import Node
from dialog_state.types.intents import ORDINAL, Slot, SlotKind, split_item_name
from dialog_state.types.understanding import CONFIRMATION

SLOT_KINDS = (*SlotKind, AIRPORT)

_KEYS = (
    "kind", "question", "choices", "description", "label", "cues", "past", "personal",
    "when", "optional", "count", "each_question", "for_commit",
)  # fmt: skip
_COUNTING = (SlotKind.NUMBER, SlotKind.PARTY, SlotKind.CHILDREN)


def declare_slots(node: Node | None, kinds: Collection[str] = SLOT_KINDS) -> tuple[Slot, ...]:
    entries = [(name, body.fields(_KEYS)) for name, body in node.pairs()] if node else []
    slots = {name.text(): _slot(name, fields, kinds) for name, fields in entries}
    return tuple(_linked(name, fields, slots) for name, fields in entries)


def kind_and_lexicon(kind: str) -> tuple[SlotKind, str]:
    return (SlotKind.PLACE, kind) if kind == AIRPORT else (SlotKind(kind), "")


def _slot(name: Node, fields: Mapping[str, Node], kinds: Collection[str]) -> Slot:
    if name.text() == CONFIRMATION:
        name.refuse(f"`{CONFIRMATION}` is reserved. Give the slot another name.")
    if "kind" not in fields:
        name.refuse(f"The slot needs a `kind`, one of: {', '.join(kinds)}.")
    kind, lexicon = kind_and_lexicon(fields["kind"].choice("kind", kinds))
    choices = _choices(fields.get("choices"))
    if (kind is SlotKind.CHOICE) != bool(choices):
        name.refuse("The kind `choice` and a list of `choices` go together. Give both or neither.")
    if "past" in fields and kind is not SlotKind.DATE:
        fields["past"].refuse("`past` goes only with the kind `date`. Remove it.")
    if flag(fields.get("for_commit")) and "question" not in fields:
        fields["for_commit"].refuse("`for_commit` says when to ask. Give the slot a `question`.")
    if "each_question" in fields and "count" not in fields:
        fields["each_question"].refuse("`each_question` goes only with `count`. Remove it.")
    return Slot(
        identifier(name),
        kind,
        wordings(fields.get("question"), ()),
        tuple(choices),
        description=text(fields.get("description")),
        lexicon=lexicon,
        cues=tuple(map(text, items(fields.get("cues")))),
        allows_past=flag(fields.get("past")),
        personal=flag(fields["personal"]) if "personal" in fields else None,
        label=wordings(fields.get("label"), ()),
        synonyms={choice: words for choice, words in choices.items() if words},
        optional=flag(fields.get("optional")),
        count=text(fields.get("count")),
        for_commit=flag(fields.get("for_commit")),
    )


def _choices(node: Node | None) -> dict[str, tuple[str, ...]]:
    """Each value, with its synonyms."""
    if node is None or not node.is_mapping():
        return dict.fromkeys(map(text, items(node)), ())
    return {choice.text(): tuple(map(text, words.items())) for choice, words in node.pairs()}


def _linked(name: Node, fields: Mapping[str, Node], slots: Mapping[str, Slot]) -> Slot:
    """The slot with the keys that refer to other slots."""
    slot = slots[name.text()]
    others = {other.name: other for other in slots.values() if other is not slot}
    if (listed := others.get(split_item_name(slot.name)[0])) and listed.count:
        name.refuse(f"`{slot.name}` is where a value of `{listed.name}` is kept. Rename it.")
    if slot.count:
        counter = others[fields["count"].choice("slot", others)]
        if counter.kind not in _COUNTING or counter.count:
            kinds = ", ".join(_COUNTING)
            fields["count"].refuse(f"`count` needs a slot with one value, of kind: {kinds}.")
    alongside = [other.name for other in others.values() if other.count == slot.count]
    return replace(
        slot,
        when=_conditions(fields["when"], others) if "when" in fields else {},
        each_question=wordings(fields.get("each_question"), [ORDINAL, *alongside]),
    )


def _conditions(node: Node, others: Mapping[str, Slot]) -> dict[str, str]:
    if node.is_text():
        return {node.choice("slot", others): ""}
    conditions = {}
    for name, value in node.pairs():
        other = others[name.choice("slot", others)]
        if value.is_empty():
            conditions[other.name] = ""
        else:
            conditions[other.name] = value.choice("value", other.choices or [value.text()])
    return conditions

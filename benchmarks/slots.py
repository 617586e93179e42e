"""How often origin, destination and date are all read right from a request for a flight."""

import argparse
import json
from collections import defaultdict
from collections.abc import Mapping, Sequence
from datetime import UTC, datetime
from pathlib import Path
from statistics import fmean
from typing import Any

from agents.nlu.entities import resolve
from agents.nlu.entities.places import place
from agents.nlu.extractor import Extractor
from agents.nlu.retrieval.encoder import Encoder
from agents.tasks.flights.intents import BOOK
from agents.tasks.library import load_library
from common.model_store import ModelStore
from dialog_state.types.intents import Slot, SlotKind
from dialog_state.types.understanding import Context, Entity

NOW = datetime(2027, 3, 10, 9, tzinfo=UTC)
LABELS = (
    (Slot("origin", SlotKind.PLACE, lexicon="airport"), "origin"),
    (Slot("destination", SlotKind.PLACE, lexicon="airport"), "destination"),
    (Slot("date", SlotKind.DATE), "date_text"),
)


def evaluate(folder: Path) -> dict[str, float]:
    """Return, by language, the share of the rows in flight_slots.jsonl with all three right."""
    marks, library, store = defaultdict(list), load_library(), ModelStore()
    extractor, slots = Extractor(library, Encoder(store), store), library.intents[BOOK].slots
    for line in (Path(folder) / "flight_slots.jsonl").read_text("utf-8-sig").splitlines():
        if line.strip():
            row = json.loads(line)
            marks[row["lang"]].append(is_right(row, extractor, slots))
    return {lang: fmean(rights) for lang, rights in marks.items()}


def is_right(row: Mapping[str, Any], extractor: Extractor, slots: Sequence[Slot]) -> bool:
    context = Context(NOW, row["lang"])
    found = {entity.role: entity for entity in extractor.extract(row["text"], slots, context)}
    return all(_agrees(slot, found.get(slot.name), row[label], context) for slot, label in LABELS)


def _agrees(slot: Slot, found: Entity | None, label: str | None, context: Context) -> bool:
    if found is None or label is None:
        return found is None and label is None
    gold = resolve(slot, label, context)
    if slot.kind is SlotKind.PLACE:  # A labelled city that cannot be resolved is a miss.
        return bool(
            gold.value and found.value and place(gold.value).city == place(found.value).city
        )
    if gold.value is None:  # A date in 1991 is rightly refused, if the right words were read.
        return found.problem is gold.problem and label.casefold() in found.text.casefold()
    return found.value == gold.value


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path, help="holds flight_slots.jsonl")
    folder = parser.parse_args().folder
    try:
        shares = evaluate(folder)
    except OSError as error:
        parser.error(f"{error.filename}: {error.strerror}. Name a folder that holds this file.")
    for lang, share in shares.items():
        print(f"{lang}: {share:.1%}")


if __name__ == "__main__":
    main()

"""Which task is open, which are parked, and which of them an entity is meant for."""

from collections.abc import Sequence

from dialog_state.policy import form, offers
from dialog_state.policy.builder import DecisionBuilder
from dialog_state.types.intents import Action, Intent
from dialog_state.types.state import Task, TaskStatus
from dialog_state.types.understanding import Entity, Understanding


def named_intents(draft: DecisionBuilder, heard: Understanding) -> list[Intent]:
    """The intents asked for. A parent stands for its child, if that is named too or is open."""
    named = [draft.intents[name] for name in heard.intents if name in draft.intents]
    parents = {intent.parent for intent in named}
    named = [intent for intent in named if intent.name not in parents]
    if draft.dialog.task:
        named = [draft.intent if i.name == draft.intent.parent else i for i in named]
    return list({intent.name: intent for intent in named}.values())


def cancel(
    draft: DecisionBuilder, named: Sequence[Intent], unwanted: str | None
) -> Sequence[Intent]:
    """Drop the tasks that are named, or else all of them. Return what is still asked for."""
    if unwanted and all(task.intent != unwanted for task in draft.tasks):
        draft.say("desk.understood")  # "I don't need a human" is no reason to drop a booking.
        return named
    names = {unwanted} if unwanted else {intent.name for intent in named}
    dropped = [task for task in draft.tasks if task.intent in names] or draft.tasks
    draft.set_tasks(*(task for task in draft.tasks if task not in dropped))
    for task in dropped:
        draft.record(task.intent, TaskStatus.CANCELLED)
    draft.say("desk.cancelled")
    return [intent for intent in named if all(intent.name != task.intent for task in dropped)]


def take_in(
    draft: DecisionBuilder,
    named: Sequence[Intent],
    forms: Sequence[Intent],
    entities: Sequence[Entity],
) -> bool:
    """Open `forms`, the first on top, and deal out the entities. True if any task was touched."""
    touched = bool(forms)
    if draft.dialog.task and draft.intent not in forms:
        taken = {slot.name for intent in named for slot in intent.slots}
        left = [entity for entity in entities if entity.role not in taken]
        if own := _meant_for(draft.intent, left):
            _fill(draft, own, aloud=not forms)
            touched = True
    needed = {slot.name for intent in forms for slot in intent.slots if slot.required}
    for intent in reversed(forms):
        inherited = _bring_forward(draft, intent)
        # In "book for Friday and refund my old ticket" the date is not the refund's.
        theirs = needed & {slot.name for slot in intent.slots if not slot.required}
        own = [entity for entity in (*inherited, *entities) if entity.role not in theirs]
        _fill(draft, _meant_for(intent, own), aloud=intent is forms[0])
    return touched


def _bring_forward(draft: DecisionBuilder, intent: Intent) -> tuple[Entity, ...]:
    """Make `intent` the open task. Return what was said to its parent, which it replaces."""
    tasks = {task.intent: task for task in draft.tasks}
    task = tasks.pop(intent.name, Task(intent.name))
    parent = tasks.pop(intent.parent or "", None)
    # A parked offer may be stale by the time it is come back to.
    draft.set_tasks(task, *map(form.without_offer, tasks.values()))
    return parent.entities if parent else ()


def _meant_for(intent: Intent, entities: Sequence[Entity]) -> Sequence[Entity]:
    if intent.action is Action.CHOOSE:
        return entities  # It keeps them for whichever child is chosen.
    roles = {slot.name for slot in intent.slots}
    if intent.action is Action.BOOK:
        roles.add(offers.TIME)
    return [entity for entity in entities if entity.role in roles]


def _fill(draft: DecisionBuilder, entities: Sequence[Entity], *, aloud: bool) -> None:
    before = draft.task.slots
    task, complaints = form.fill(draft.task, draft.intent, entities)
    draft.set(task=task)
    if any(entity.role == offers.TIME for entity in entities):
        draft.edit(flight=None, declined=False)
    if not aloud:
        return
    changed = [name for name, value in task.slots.items() if before.get(name, value) != value]
    if len(changed) == 1 and form.missing(task, draft.intent):  # Else the read-back shows it.
        draft.say("desk.changed", value=form.spoken_values(task.slots, draft.intent)[changed[0]])
    draft.steps += complaints

"""When personal details lapse. The next speaker may be a stranger, and may step in unnoticed."""

from collections.abc import Sequence
from dataclasses import replace

from dialog_state.policy import form, results
from dialog_state.policy.builder import DecisionBuilder
from dialog_state.types.events import Failed, Refused
from dialog_state.types.intents import Intent, SlotKind
from dialog_state.types.state import Owner, Task, TaskStatus
from dialog_state.types.understanding import Understanding


def note_details(draft: DecisionBuilder) -> None:
    """Mark the dialogue as confidential once it has business that must lapse."""
    dialog = draft.dialog
    tasks = [task for task in (*draft.tasks, dialog.finished) if task]
    if dialog.owner is not Owner.AGENT or any(_is_confidential(draft, task) for task in tasks):
        draft.set(confidential=True)


def lapse(draft: DecisionBuilder) -> None:
    """Drop all that tells who was here or what they bought. Routes and dates stay."""
    untold = results.untold(draft.dialog)
    draft.unclaimed += untold
    draft.forgets = True
    if any(not isinstance(each.outcome, Failed | Refused) for each in untold):
        draft.set(result_with_staff=True)
    if draft.dialog.task and draft.task.write:
        draft.end_task(TaskStatus.UNKNOWN)
    elif draft.dialog.task and _awaits_only_a_yes(draft.task, draft.intent):
        draft.end_task(TaskStatus.CANCELLED)
    draft.set_tasks(*(_lapsed(task, draft.intents[task.intent]) for task in draft.tasks))
    if draft.dialog.owner is not Owner.AGENT:
        draft.edit(awaiting=None)
    draft.set(finished=None, receipt=None, untold=(), own_orders=(), confidential=False)
    draft.set(misses=(), last_request="")  # Nor do the last speaker's tries count against the next.


def start_new_request(
    draft: DecisionBuilder, heard: Understanding, named: Sequence[Intent]
) -> None:
    """A request for another trip inherits no names, and no values at all if it has its own."""
    task, intent = draft.task, draft.intent
    said = {entity.role: entity.value for entity in heard.entities if entity.value}
    places = [slot.name for slot in intent.slots if slot.kind is SlotKind.PLACE]
    known = {task.slots[name] for name in places if name in task.slots}
    moved = [
        name for name in places if name in said and name in task.slots and said[name] not in known
    ]
    values = sum(slot.name in said for slot in intent.slots)
    # A stranger too may begin with "sorry", but a correction seldom gives the whole trip again.
    is_correction = heard.corrects and values <= len(places)
    if not (len(moved) > 1 or (moved and intent in named and not is_correction)):
        return
    stands_alone = not heard.corrects and (task.lapsed or values > 1)
    draft.set(task=Task(task.intent) if stands_alone else form.anonymous(task, intent))
    _forget_parked(draft)


def separate_people(draft: DecisionBuilder) -> None:
    """A task under another name may be someone else's, to whom the parked ones must not be read."""
    names = {name.casefold() for task in draft.tasks if (name := task.slots.get("name"))}
    if len(names) > 1:
        _forget_parked(draft)


def _forget_parked(draft: DecisionBuilder) -> None:
    parked = (form.anonymous(task, draft.intents[task.intent]) for task in draft.dialog.parked)
    draft.set(parked=tuple(parked))
    draft.forgets = True


def _is_confidential(draft: DecisionBuilder, task: Task) -> bool:
    intent = draft.intents[task.intent]
    return intent.arms_handover or form.anonymous(task, intent).slots != task.slots


def _awaits_only_a_yes(task: Task, intent: Intent) -> bool:
    """Such a skill would be read back to the next speaker with nothing asked first."""
    return bool(intent.skill and intent.confirm) and form.missing(task, intent) is None


def _lapsed(task: Task, intent: Intent) -> Task:
    kept = form.anonymous(task, intent)
    if kept.slots == task.slots:
        return replace(kept, lapsed=task.lapsed)
    slot = form.missing(kept, intent)
    return replace(kept, lapsed=True, awaiting=slot.name if slot else None)

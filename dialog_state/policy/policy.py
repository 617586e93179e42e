"""The dialogue policy: dialogue and event in, dialogue and plan out. Models only propose."""

from dataclasses import replace
from datetime import datetime

from common.language import Lang
from conf.desk import DeskSettings
from conf.emergency import EmergencyNumbers
from dialog_state.policy import (
    commands,
    consent,
    emergency,
    form,
    handover,
    outcomes,
    privacy,
    progress,
    results,
    utterance,
)
from dialog_state.policy.builder import DecisionBuilder
from dialog_state.types.decision import Decision
from dialog_state.types.events import (
    Approved,
    Claimed,
    Dropped,
    Event,
    Proposed,
    ReadBackHeard,
    Released,
    Restarted,
    Resumed,
    Silence,
    StepFailed,
    Stopped,
    Tick,
)
from dialog_state.types.intents import Action, Intent, Intents, Slot, SlotKind
from dialog_state.types.plan import Describe, Locate, Look
from dialog_state.types.state import Dialog, Owner, Task, TaskStatus
from dialog_state.types.understanding import CONFIRMATION, Act, Context, Problem, Understanding

_SENSES = {Look: Action.LOOK, Describe: Action.DESCRIBE, Locate: Action.LOCATE}


class Policy:
    def __init__(
        self,
        intents: Intents,
        limits: DeskSettings,
        numbers: EmergencyNumbers,
        passenger_details: tuple[Slot, ...] = (),
    ) -> None:
        self._limits, self.numbers = limits, numbers
        self._intents = {
            name: replace(intent, slots=intent.slots + passenger_details)
            if intent.action is Action.BOOK
            else intent
            for name, intent in intents.items()
        }

    def decide(self, dialog: Dialog, event: Event, now: datetime, monotonic: float) -> Decision:
        draft = DecisionBuilder(self._intents, self._limits, self.numbers, now, monotonic, dialog)
        match event:
            case Understanding():
                _hear(draft, event)
            case Tick():
                _tick(draft)
            case ReadBackHeard():
                consent.note_heard(draft, event.id)
                results.note_heard(draft, event.id)
            case Silence():
                privacy.lapse(draft)
            case StepFailed():
                _step_failed(draft, event)
            case Proposed():
                _take_up(draft, event)
            case Restarted():
                _restart(draft)
            case Claimed() | Approved() | Dropped() | Released() | Stopped() | Resumed():
                _obey_operator(draft, event)
            case _:
                outcomes.receive(draft, event)
        if not isinstance(event, Silence):
            privacy.note_details(draft)
        return Decision(draft.dialog, tuple(draft.steps), draft.forgets, draft.unclaimed)

    def context(self, dialog: Dialog, lang: Lang, now: datetime) -> Context:
        looked = dialog.finished.slots.get("direction") if dialog.finished else None
        if (task := dialog.task) is None:
            return Context(now, lang, looked=looked)
        slots = self._intents[task.intent].slots
        turned_down = frozenset(entity.role for entity in task.entities).difference(task.slots)
        return Context(
            now, lang, task.intent, slots, task.slots, task.awaiting, turned_down, looked
        )

    def deadline(self, dialog: Dialog) -> float | None:
        """When to send a `Tick`, in monotonic seconds."""
        return consent.expires(dialog) or dialog.wait_ends

    def silence_limit(self, dialog: Dialog) -> float | None:
        """Seconds of silence after which to send `Silence`. An offer has its own deadline."""
        is_unattended = dialog.owner is not Owner.OPERATOR and not consent.is_awaited(dialog.task)
        return self._limits.forget_after if dialog.confidential and is_unattended else None

    def completes(self, dialog: Dialog, understanding: Understanding) -> bool | None:
        """True for a full answer or a whole command, False for half a code, else None."""
        if understanding.emergency:
            return True
        task, entities = dialog.task, understanding.entities
        if task:
            slots = {slot.name: slot for slot in self._intents[task.intent].slots}
            entities = tuple(
                form.continued(task, slots[e.role], e)[0] if e.role in slots else e
                for e in entities
            )
        pairs = zip(understanding.entities, entities, strict=True)
        if any(said.problem is Problem.PARTIAL and joined.problem for said, joined in pairs):
            return False
        named = [self._intents[name] for name in understanding.intents if name in self._intents]
        if named and all(_is_whole_command(intent, understanding) for intent in named):
            return True
        if task is None:
            return None
        if task.awaiting == CONFIRMATION:
            # A bare "no" is so often followed by the correction that it is left to the silence.
            is_answer = understanding.acts - {Act.DENY, Act.CONFIRM}
            return True if is_answer or consent.is_plain_yes(task, understanding) else None
        asked = slots.get(task.awaiting or "")
        if asked is None or asked.kind is SlotKind.TEXT:
            return None
        return any(e.role == asked.name and e.value and not e.problem for e in entities) or None


def _is_whole_command(intent: Intent, heard: Understanding) -> bool:
    # "Where is my..." is already a request to locate something, but not yet a whole one.
    is_open_ended = intent.action is Action.LOCATE or bool(intent.skill and intent.slots)
    return not is_open_ended and commands.is_command(intent, heard.entities)


def _hear(draft: DecisionBuilder, heard: Understanding) -> None:
    _expire_offer(draft)  # A late tick must not let a late yes through.
    if not (heard.emergency or draft.dialog.emergency) and _has_come(draft, draft.dialog.wait_ends):
        _give_up_waiting(draft)
    utterance.hear(draft, heard)


def _tick(draft: DecisionBuilder) -> None:
    _expire_offer(draft)
    if not _has_come(draft, draft.dialog.wait_ends):
        return
    if draft.dialog.emergency:
        emergency.remind(draft)
    else:
        _give_up_waiting(draft)
        progress.resume(draft)


def _has_come(draft: DecisionBuilder, deadline: float | None) -> bool:
    return deadline is not None and draft.monotonic >= deadline


def _expire_offer(draft: DecisionBuilder) -> None:
    if _has_come(draft, consent.expires(draft.dialog)):
        privacy.lapse(draft)


def _give_up_waiting(draft: DecisionBuilder) -> None:
    was_held = draft.dialog.held is not None
    handover.take_back(draft)
    draft.say("handover.nobody_free")
    if was_held:
        draft.say("desk.left_undone")
        draft.end_task(TaskStatus.FAILED)
    privacy.lapse(draft)


def _take_up(draft: DecisionBuilder, event: Proposed) -> None:
    is_frozen = draft.dialog.task and draft.task.write
    if event.intent in draft.intents and draft.dialog.owner is Owner.AGENT and not is_frozen:
        others = (form.without_offer(t) for t in draft.tasks if t.intent != event.intent)
        draft.set_tasks(Task(event.intent, event.slots), *others)
        progress.advance(draft)


def _obey_operator(
    draft: DecisionBuilder, event: Claimed | Approved | Dropped | Released | Stopped | Resumed
) -> None:
    match event:
        case Claimed():
            handover.claim(draft)
        case Approved():
            consent.approve(draft)
        case Dropped():
            handover.drop(draft)
        case Released():
            handover.release(draft, finished=event.finished)
        case Stopped():
            draft.edit(read_back=None)
        case Resumed():
            emergency.advise_again(draft)


def _step_failed(draft: DecisionBuilder, event: StepFailed) -> None:
    if isinstance(event.step, Look | Describe | Locate):
        # A dead camera or neck stops no booking, and calls nobody.
        endings = list(draft.dialog.endings)
        for index in reversed(range(len(endings))):
            intent = draft.intents.get(endings[index].intent)
            if intent and intent.action is _SENSES[type(event.step)]:
                endings[index] = replace(endings[index], how=TaskStatus.FAILED)
                break
        draft.set(endings=tuple(endings))
    elif draft.dialog.emergency:
        emergency.remind(draft)
    elif draft.dialog.owner is Owner.AGENT:  # Else an apology that fails would be apologised for.
        draft.edit(read_back=None)
        draft.say("desk.sorry")
        handover.fail(draft)


def _restart(draft: DecisionBuilder) -> None:
    """Nothing is said: whoever is there speaks first. The library may have changed meanwhile."""
    known = (task for task in draft.tasks if task.intent in draft.intents)
    draft.set(untold=results.untold(draft.dialog), held=None)
    draft.set_tasks(*known)
    privacy.lapse(draft)
    if draft.dialog.owner is not Owner.AGENT:
        handover.wait(draft)  # The last process's monotonic times mean nothing here.

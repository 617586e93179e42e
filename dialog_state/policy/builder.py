"""Builds one `Decision`. It lives for one call of `Policy.decide`, which therefore stays pure."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from datetime import datetime
from typing import Any

from conf.desk import DeskSettings
from conf.emergency import EmergencyNumbers
from dialog_state.policy.spoken import spoken_values
from dialog_state.types.intents import Intent, Intents
from dialog_state.types.offers import SlotError, Slots
from dialog_state.types.plan import Step
from dialog_state.types.say import Say, Value
from dialog_state.types.state import Dialog, Ending, Owner, Task, TaskStatus, Untold

Validate = Callable[[str, Slots], Sequence[SlotError]]  # Takes the name of a service.

_ENDINGS_KEPT = 200  # A session that never falls silent must not grow for ever.


@dataclass
class DecisionBuilder:
    intents: Intents
    limits: DeskSettings
    numbers: EmergencyNumbers
    validate: Validate
    now: datetime  # For the record. Spans are measured by `monotonic`.
    monotonic: float
    dialog: Dialog
    has_model: bool  # A language model answers open chat.
    steps: list[Step] = field(default_factory=list)
    # As in `Decision`.
    forgets: bool = False
    unclaimed: tuple[Untold, ...] = ()

    @property
    def task(self) -> Task:
        """The open task, for rules that apply only when there is one."""
        assert self.dialog.task is not None
        return self.dialog.task

    @property
    def intent(self) -> Intent:
        return self.intents[self.task.intent]

    @property
    def tasks(self) -> tuple[Task, ...]:
        """The open task, then the parked ones."""
        return (self.dialog.task, *self.dialog.parked) if self.dialog.task else ()

    def set(self, **changes: Any) -> None:
        self.dialog = replace(self.dialog, **changes)

    def set_tasks(self, *tasks: Task) -> None:
        self.set(task=tasks[0] if tasks else None, parked=tasks[1:])

    def edit(self, **changes: Any) -> None:
        """Change the open task, if there is one."""
        if self.dialog.task:
            self.set(task=replace(self.dialog.task, **changes))

    def new_id(self) -> int:
        self.set(serial=self.dialog.serial + 1)
        return self.dialog.serial

    def do(self, *steps: Step) -> None:
        """Add steps to the plan. Under an operator the agent is silent and starts nothing."""
        if self.dialog.owner is not Owner.OPERATOR:
            self.steps += steps

    def say(self, phrase: str, **values: Value) -> None:
        self.do(Say(phrase, values))

    def task_phrase(
        self, key: str, read_back: int | None = None, values: Mapping[str, Value] | None = None
    ) -> Say:
        """A phrase as the open task words it. It may have the task's slots as placeholders."""
        values = {**spoken_values(self.task.slots, self.intent), **(values or {})}
        return Say(self.intent.phrase(key), values, read_back)

    def record(self, intent: str, how: TaskStatus, reference: str = "") -> None:
        ending = Ending(intent, how, self.now, reference or None)
        self.set(endings=(*self.dialog.endings, ending)[-_ENDINGS_KEPT:])

    def end_task(self, how: TaskStatus, reference: str = "") -> None:
        """Close the open task and bring the next one forward. Only a done one shows its slots."""
        task = self.task
        self.record(task.intent, how, reference)
        shown = {} if self.intent.skill else task.slots  # A skill keeps, and erases, its own words.
        self.set(finished=Task(task.intent, shown) if how is TaskStatus.DONE else None)
        self.set_tasks(*self.dialog.parked)

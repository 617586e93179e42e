"""Intents that are done at once and leave any open form as it is."""

import math
from collections.abc import Sequence
from dataclasses import replace

from common.pose import Direction
from dialog_state.policy import filling, form
from dialog_state.policy.builder import DecisionBuilder
from dialog_state.types.intents import Action, Intent
from dialog_state.types.plan import CallSkill, Describe, Locate, Look
from dialog_state.types.state import Task, TaskStatus
from dialog_state.types.understanding import Entity, Understanding

_DIRECTIONS = frozenset(Direction)
_AT_ONCE = (Action.DESCRIBE, Action.LOCATE, Action.HUMAN, Action.REFER, Action.HUSH)


def is_command(intent: Intent, entities: Sequence[Entity]) -> bool:
    if intent.action is Action.LOOK:
        return bool(looks(entities))  # With no direction it is a form, which asks for one.
    if intent.action is Action.SKILL:
        task = filling.fill(Task(intent.name), intent, entities).task
        return not intent.confirm and form.missing(task, intent) is None
    return intent.action in _AT_ONCE


def run(builder: DecisionBuilder, intent: Intent, entities: Sequence[Entity]) -> None:
    slots = _slots(intent, entities)
    match intent.action:
        case Action.LOOK:
            builder.steps += looks(entities)
        case Action.DESCRIBE:
            builder.do(Describe())
        case Action.LOCATE:
            builder.do(Locate())
        case Action.SKILL:
            builder.do(CallSkill(intent.skill, intent.name, slots))
            builder.set_tasks(*(task for task in builder.tasks if task.intent != intent.name))
    builder.record(intent.name, TaskStatus.DONE)
    builder.set(finished=Task(intent.name, {} if intent.skill else slots))


def _slots(intent: Intent, entities: Sequence[Entity]) -> dict[str, str]:
    return dict(filling.fill(Task(intent.name), intent, entities).task.slots)


def answering_which_way(builder: DecisionBuilder, nlu: Understanding) -> Understanding:
    """Make a whole command of the answer to "Which way?". That question is put only once."""
    if builder.dialog.task is None or builder.intent.action is not Action.LOOK:
        return nlu
    asked = builder.task
    builder.set_tasks(*builder.dialog.parked)
    if not looks(nlu.entities):
        return nlu
    degrees = () if any(map(_degrees, nlu.entities)) else asked.entities
    return replace(nlu, intents=(asked.intent, *nlu.intents), entities=(*degrees, *nlu.entities))


def looks(entities: Sequence[Entity]) -> list[Look]:
    """Pair each direction with the angle said next to it, before or after."""
    found: list[Look] = []
    ahead = None
    for entity in entities:
        if entity.role == "direction" and entity.value in _DIRECTIONS:
            found.append(Look(Direction(entity.value), ahead))
            ahead = None
        elif (degrees := _degrees(entity)) is not None:
            if found and found[-1].degrees is None:
                found[-1] = replace(found[-1], degrees=degrees)
            else:
                ahead = degrees
    return found


def _degrees(entity: Entity) -> float | None:
    if entity.role != "degrees" or entity.value is None:
        return None
    degrees = float(entity.value)
    return degrees if math.isfinite(degrees) else None

"""The `move_robot_neck` tool, as the agent and an operator both run it."""

from dataclasses import asdict, replace

from common.pose import Direction
from dialog_state.types.plan import ToolRun
from robot.faults import NeckFault
from robot.neck import Neck


def look_run(direction: Direction, degrees: float | None) -> ToolRun:
    """The record of a head turn that has not finished."""
    arguments = {"direction": direction} | ({} if degrees is None else {"degrees": degrees})
    return ToolRun("move_robot_neck", arguments, "unknown", {})


async def look(
    neck: Neck, direction: Direction, degrees: float | None
) -> tuple[ToolRun, NeckFault | None]:
    """Turn the head. Returns the record of that, and the fault if it failed."""
    run = look_run(direction, degrees)
    try:
        pose = await neck.look(direction, degrees)
    except NeckFault as fault:
        return replace(run, status="failed", result={"why": fault.kind}), fault
    angles = {joint: round(angle, 1) for joint, angle in asdict(pose).items()}
    return replace(run, status="done", result=angles), None

"""How the robot is doing."""

from fastapi import APIRouter
from fastapi.responses import PlainTextResponse
from pydantic import BaseModel

from common.health import Health
from common.pose import Pose
from console.dependencies import TheMetrics, TheRobot, TheTakeover
from dialog_state.types.state import Owner, Reason
from dialog_state.types.understanding import Emergency

router = APIRouter(tags=["status"])


class StatusResponse(BaseModel):
    owner: Owner
    operator: str | None
    handover_reasons: list[Reason]
    emergency: Emergency | None
    session: str
    stopped: bool
    pose: Pose
    parts: dict[str, Health]
    passenger_details: list[str]  # What a booking needs besides the trip and a name.


@router.get("/api/status")
async def status(robot: TheRobot, takeover: TheTakeover) -> StatusResponse:
    return StatusResponse(
        **robot.session.tracker.state(),
        stopped=takeover.stopped,
        pose=robot.neck.head().pose,
        parts={name: part.health() for name, part in robot.parts.items()},
        passenger_details=[slot.name for slot in takeover.desk.passenger_details],
    )


@router.get("/metrics", response_class=PlainTextResponse)
async def prometheus(metrics: TheMetrics) -> bytes:
    return metrics.render()

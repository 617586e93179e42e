"""What the robot was asked to remember."""

from typing import Annotated

from fastapi import APIRouter, HTTPException, Path, status

from console.dependencies import TheCaller, TheRobot
from console.schemas import PAGE, BeforeNumber, Limit, Page
from dbs import memories

router = APIRouter(prefix="/api", tags=["memories"])


@router.get("/memories")
async def list_memories(limit: Limit = PAGE, before: BeforeNumber = None) -> Page[memories.Memory]:
    return Page[memories.Memory].of(await memories.newest(limit + 1, before), limit)


@router.delete("/memories/{memory_id}", status_code=status.HTTP_204_NO_CONTENT)
async def delete_memory(
    memory_id: Annotated[int, Path(ge=1, le=2**53)], robot: TheRobot, caller: TheCaller
) -> None:
    """Erase it from the disk, with the turns that stored or recalled it."""
    if not await memories.among([memory_id]):
        raise HTTPException(status.HTTP_404_NOT_FOUND, "There is no such memory.")
    await robot.eraser.erase([memory_id])
    robot.writer.audit(caller.name, "delete_memory", None)

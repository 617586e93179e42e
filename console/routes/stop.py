"""The emergency stop, for a client whose socket is down or that has none."""

from fastapi import APIRouter, status

from console.dependencies import TheCaller, TheTakeover

router = APIRouter(prefix="/api", tags=["stop"])


@router.post("/stop", status_code=status.HTTP_204_NO_CONTENT)
async def stop(takeover: TheTakeover, caller: TheCaller) -> None:
    """Stop speech, motion and tools. It answers once the stop holds, and never lifts one."""
    takeover.stop(caller.name)

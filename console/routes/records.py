"""Orders, hand-overs and the audit log."""

from typing import Annotated

from fastapi import APIRouter, HTTPException, Query, status

from common.errors import ServiceError
from console.dependencies import TheRobot
from console.orders import OrderResponse
from console.schemas import PAGE, BeforeNumber, Limit, Page
from dbs import archive, audit

router = APIRouter(prefix="/api", tags=["records"])


@router.get("/orders")
async def list_orders(
    robot: TheRobot,
    limit: Limit = PAGE,
    before: Annotated[str | None, Query(pattern=r"^\w{1,16}$")] = None,
) -> Page[OrderResponse]:
    try:
        orders = await robot.tasks.flights.orders(limit + 1, before)
    except ServiceError as error:
        raise HTTPException(status.HTTP_503_SERVICE_UNAVAILABLE, str(error)) from None
    return Page[OrderResponse].of([OrderResponse.of(order) for order in orders], limit)


@router.get("/handovers")
async def list_handovers(
    robot: TheRobot, limit: Limit = PAGE, before: BeforeNumber = None
) -> Page[archive.Handover]:
    await robot.writer.flushed()
    return Page[archive.Handover].of(await archive.handovers(limit + 1, before), limit)


@router.get("/audit")
async def list_audit(
    robot: TheRobot,
    limit: Limit = PAGE,
    before: BeforeNumber = None,
    action: Annotated[str | None, Query(pattern=r"^[a-z_]{1,32}$")] = None,
) -> Page[audit.AuditEntry]:
    await robot.writer.flushed()
    return Page[audit.AuditEntry].of(await audit.entries(limit + 1, before, action), limit)

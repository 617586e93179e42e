"""Login: exchanges a token for a cookie, since a browser cannot put a header on a socket."""

from datetime import timedelta

from fastapi import APIRouter, Request, Response, status
from pydantic import BaseModel

from console.access import cookie_name
from console.dependencies import TheCaller, TheFleet, TheRobot
from dbs import operators

router = APIRouter(prefix="/api", tags=["login"])


class LoginResponse(BaseModel):
    name: str


@router.get("/me")
async def me(caller: TheCaller) -> LoginResponse:
    return LoginResponse(name=caller.name)


@router.post("/login")
async def log_in(
    request: Request, response: Response, caller: TheCaller, robot: TheRobot, fleet: TheFleet
) -> LoginResponse:
    """With a token, or with `Authorization: Ticket TICKET` from another robot of the fleet."""
    lifetime = timedelta(hours=robot.settings.server.login_hours)
    cookie = caller.cookie or await operators.log_in(caller.token_digest, lifetime)
    if cookie != request.cookies.get(cookie_name(request)):  # A cookie cannot renew itself.
        visit = fleet.visits and fleet.visits.of(cookie)
        response.set_cookie(
            cookie_name(request),
            cookie,
            max_age=round(visit.seconds_left if visit else lifetime.total_seconds()),
            httponly=True,
            samesite="strict",
            secure=request.headers.get("origin", str(request.url)).startswith("https:"),
        )
        robot.writer.audit(caller.name, "login", None, **({"home": visit.home} if visit else {}))
    return LoginResponse(name=caller.name)


@router.post("/logout", status_code=status.HTTP_204_NO_CONTENT)
async def log_out(request: Request, response: Response, caller: TheCaller, fleet: TheFleet) -> None:
    if caller.cookie:
        await operators.log_out(caller.cookie)
        if fleet.visits:
            fleet.visits.end(caller.cookie)
    response.delete_cookie(cookie_name(request))

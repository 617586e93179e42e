"""What a route is given by naming its type."""

from typing import Annotated, Any

from fastapi import Depends
from starlette.requests import HTTPConnection

from console.access import Caller
from logs.metrics import Metrics
from runtime.app import Application
from runtime.fleet.member import Fleet
from runtime.operator.takeover import Takeover


def _from_app(name: str) -> Any:
    async def part(connection: HTTPConnection) -> Any:
        return getattr(connection.app.state, name)

    return Depends(part)


async def _caller(connection: HTTPConnection) -> Any:
    return connection.state.caller


TheRobot = Annotated[Application, _from_app("robot")]
TheTakeover = Annotated[Takeover, _from_app("takeover")]
TheFleet = Annotated[Fleet, _from_app("fleet")]
TheMetrics = Annotated[Metrics, _from_app("metrics")]
TheCaller = Annotated[Caller, Depends(_caller)]

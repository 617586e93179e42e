"""The FastAPI dependencies: a route gets an object by naming its type."""

from typing import Annotated, Any

from fastapi import Depends
from starlette.requests import HTTPConnection

from console.access import Caller
from logs.metrics import Metrics
from runtime.app import Application
from runtime.fleet.member import Fleet
from runtime.operator.takeover import Takeover


async def _robot(connection: HTTPConnection) -> Any:
    return connection.app.state.robot


def _part(name: str) -> Any:
    async def part(connection: HTTPConnection) -> Any:
        return getattr(connection.app.state.robot, name)

    return Depends(part)


async def _caller(connection: HTTPConnection) -> Any:
    return connection.state.caller


TheRobot = Annotated[Application, Depends(_robot)]
TheTakeover = Annotated[Takeover, _part("takeover")]
TheFleet = Annotated[Fleet, _part("fleet")]
TheMetrics = Annotated[Metrics, _part("metrics")]
TheCaller = Annotated[Caller, Depends(_caller)]

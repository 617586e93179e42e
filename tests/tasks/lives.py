"""Short lives of whole robots, each forked from this one warm process.

A line of input describes a life. The output is what the robot said, as it said it, and then how
its process ended. `kill_at` counts the event loop's callbacks from the customer's "yes".
"""

import asyncio
import json
import os
import signal
import sys
import traceback
from datetime import timedelta
from importlib import import_module
from pathlib import Path

import runtime.app
from agents.nlu.local import LocalNlu
from conf.settings import Settings
from tests import harness
from tests.tasks.customer import DETAILS, say

_SETTLED = (
    "already",
    "is booked",
    "is held",
    "is refunded",
    "is given up",
    "is changed",
    "I can change the day",
)


def tell(**news):
    os.write(1, f"{json.dumps(news)}\n".encode())


def light_fuse(kill_at):
    run, callbacks = asyncio.Handle._run, []

    def counted(handle):
        if len(callbacks) == kill_at:
            os.kill(os.getpid(), signal.SIGKILL)
        callbacks.append(None)
        run(handle)

    asyncio.Handle._run = counted
    return callbacks


async def live(folder, request, sections, kill_at=None, later=0):
    """The customer asks, and says yes to any offer, until told that it is done."""
    harness.NOW += timedelta(seconds=later)
    async with harness.robot_on(Path(folder), desk={"on_failure": False}, **sections) as robot:
        publish, callbacks = robot.bus.publish, []

        def overhear(kind, **news):
            if kind == "saying":
                tell(said=news["text"])
            publish(kind, **news)

        robot.bus.publish = overhear
        line = request
        for _ in range(20):
            if line == "yes":
                callbacks = light_fuse(kill_at)
            turn = await say(robot, line)
            if any(words in turn.reply.replace("had already been sent", "") for words in _SETTLED):
                break
            if "won't send it twice" in turn.reply or "just now" in turn.reply:
                robot.clock.advance(660)  # They come back later.
            line = {**DETAILS, "name": "Tom Lee", "confirmation": "yes"}.get(turn.awaiting, request)
        else:
            raise AssertionError("The customer got nowhere.")
        await robot.writer.flushed()
        tell(callbacks=len(callbacks))
        if kill_at is not None:  # This life was a little shorter than the one that was counted.
            os.kill(os.getpid(), signal.SIGKILL)


def main():
    for back_end in ("agents.tasks.flights.duffel.airline", "dbs.shared_ledger"):
        import_module(back_end)
    understander = LocalNlu(Settings())
    runtime.app.LocalNlu = lambda *_: understander
    for line in sys.stdin:
        if (child := os.fork()) == 0:
            try:
                signal.alarm(120)
                asyncio.run(live(**json.loads(line)))
            except BaseException:
                traceback.print_exc()
                os._exit(1)
            os._exit(0)
        tell(exit=os.waitstatus_to_exitcode(os.waitpid(child, 0)[1]))


if __name__ == "__main__":
    main()

"""Printing turns as they end."""

import asyncio
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager
from functools import partial

from cli.options import print_json
from common.event_bus import BusEvent, EventBus


@asynccontextmanager
async def printing_turns(
    feed: EventBus, *, as_json: bool, with_heard: bool
) -> AsyncIterator[Callable[[], None]]:
    """Yield a function to call between turns. It raises if they can no longer be printed."""

    show = partial(_show, as_json=as_json, with_heard=with_heard)

    async def follow() -> None:
        while True:
            show(await queue.get())

    def catch_up() -> None:
        if follower.done():
            follower.result()
        while not queue.empty():
            show(queue.get_nowait())

    with feed.watch(backlog=0) as queue:
        follower = asyncio.create_task(follow())
        try:
            yield catch_up
        finally:
            follower.cancel()
            catch_up()


def _show(news: BusEvent, *, as_json: bool, with_heard: bool) -> None:
    if news.pop("type") != "turn":
        return
    if as_json:
        print_json(news)
        return
    if with_heard and news["heard"]:
        print(f"you:   {news['heard']}")
    for tool in news["tools"]:
        arguments = ", ".join(f"{name}={value}" for name, value in tool["arguments"].items())
        print(f"       [{tool['name']}({arguments}): {tool['status']}]")
    print(f"robot: {news['reply']}", flush=True)

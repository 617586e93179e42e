import pytest

from tests.extending import desk_tools
from tests.harness import Caller, robot_on, until


@pytest.mark.parametrize(
    ("request_text", "yes", "interruption", "lang"),
    [
        ("water the garden", "Yes", "What time is it", "en"),
        ("给花园浇水", "好的", "现在几点了", "zh"),
    ],
)
async def test_an_interrupted_tool_runs_once_and_its_result_is_told(
    data_dir, cloud, request_text, yes, interruption, lang
):
    desk_tools.calls.clear()
    desk_tools.may_finish.clear()
    async with (
        robot_on(data_dir, cloud=cloud, tools={"timeout": 60}) as robot,
        Caller(robot, cloud) as caller,
    ):
        await robot.session.type(request_text)
        await robot.session.reply.finished()
        await caller.say(yes, lang)
        await until(lambda: desk_tools.calls)
        await caller.say(interruption, lang)
        await caller.turn(3)
        desk_tools.may_finish.set()
        told = await until(lambda: next((turn for turn in caller.turns if turn["tools"]), None))
    assert "The garden is watered." in told["reply"] and told["tools"][0]["status"] == "done"
    assert desk_tools.calls == ["water_garden"]

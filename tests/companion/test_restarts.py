import asyncio

from dbs import reminders
from tests.harness import Caller, robot_on, until


def rung(news):
    events = [news.get_nowait() for _ in range(news.qsize())]
    return [each["reply"] for each in events if each["type"] == "turn" and not each["heard"]]


async def pass_time(robot, seconds):
    robot.clock.advance(seconds)
    robot.reminders.changed()
    await asyncio.sleep(0.6)
    await robot.session.rested()


async def all_rung():
    async with asyncio.timeout(30):
        while await reminders.pending():
            await asyncio.sleep(0.02)


async def test_a_reminder_outlasts_a_restart_and_rings_late_but_once(tmp_path):
    async with robot_on(tmp_path) as robot:
        await robot.session.type("remind me in ten minutes to feed the cat")
    async with robot_on(tmp_path) as robot:
        with robot.bus.watch() as news:
            await pass_time(robot, 3600)
            await all_rung()
            await pass_time(robot, 60)
            [words] = rung(news)
    assert "feed the cat" in words
    assert "was due at 9:1" in words


async def test_a_reminder_waits_while_a_yes_would_buy_a_ticket(tmp_path):
    async with robot_on(tmp_path, desk={"confirm_within": 3600}) as robot:
        await robot.session.type("set a timer for ten minutes")
        await robot.session.type("book Boston to Miami on Friday for Ida Quill")
        with robot.bus.watch() as news:
            await pass_time(robot, 601)
            assert not rung(news)
            await robot.session.type("cancel that")
            await all_rung()
            await robot.session.rested()
            assert rung(news) == ["Your timer for 10 minutes is up."]


async def test_a_reminder_that_is_cut_short_is_said_once_more(tmp_path, cloud):
    async with robot_on(tmp_path, cloud=cloud) as robot, Caller(robot, cloud) as caller:
        await reminders.add("take the bread out of the oven", "en", robot.clock())
        robot.reminders.changed()
        await caller.hears(0.2)
        await robot.session.type("stop")
        await until(lambda: any("oven" in turn["reply"] for turn in caller.turns))
        assert not await reminders.pending()


async def test_volume_and_pace_outlast_a_restart_and_change_cached_speech(tmp_path, cloud):
    async def sound_of_a_set_phrase(robot):
        async with Caller(robot, cloud) as caller:
            caller.play = (sound := bytearray()).extend
            await robot.session.type("what reminders do I have")
            await robot.session.reply.finished()
        return memoryview(sound).cast("h")

    async with robot_on(tmp_path, cloud=cloud, paced=False) as robot:
        usual = await sound_of_a_set_phrase(robot)
        for command in ("quieter", "quieter", "slower", "slower"):
            await robot.session.type(command)
    async with robot_on(tmp_path, cloud=cloud, paced=False) as robot:
        changed = await sound_of_a_set_phrase(robot)
    assert 1.2 < len(changed) / len(usual) < 1.45
    assert 0.3 < max(changed) / max(usual) < 0.45

"""What an earlier version stored may hold an identifier. It stays, and is never told."""

from datetime import timedelta

from dbs import archive, memories, reminders
from tests.companion.test_memory import replies
from tests.companion.test_restarts import all_rung, pass_time, rung
from tests.harness import NOW, robot_on

PASSPORT, CARD = "my passport number is E12345678", "my card is 4111 1111 1111 1111"
CHECK_IN = "check in, order 667453, name Ann Lee"


async def test_a_stored_memory_is_neither_told_nor_sent_to_a_model(tmp_path, model):
    async with robot_on(tmp_path, model=model) as robot:
        for text in (PASSPORT, CARD, "my passport is in the drawer"):
            await robot.recall.add(text, NOW)
        said = await replies(
            robot,
            "what do you remember?",
            "what is my passport number?",
            "do you remember my card",
            "I need my card and my passport today",
            "forget my passport",
            "forget my credit card",
        )
        assert "in the drawer" in said[0] and "private number" in said[0]
        for text in (*said, *(request.text for request in model.requests)):
            assert "12345678" not in text and "4111" not in text
        assert {PASSPORT, CARD} < set((await memories.texts()).values())

        await replies(robot, "forget my passport number")
        assert PASSPORT not in (await memories.texts()).values()


async def test_a_stored_reminder_is_listed_and_rung_without_its_number(tmp_path):
    async with robot_on(tmp_path) as robot:
        await reminders.add(CHECK_IN, "en", NOW + timedelta(hours=1))
        [listed] = await replies(robot, "What reminders do I have?")
        assert [each.text for each in await reminders.pending()] == [CHECK_IN]
        with robot.bus.watch() as news:
            await pass_time(robot, 3600)
            await all_rung()
            await robot.session.rested()
            [ringing] = rung(news)
    for words in (listed, ringing):
        assert "check in" in words and "667453" not in words and "Ann Lee" not in words


async def test_a_refused_number_is_in_no_transcript(tmp_path):
    async with robot_on(tmp_path) as robot:
        await replies(robot, f"remember that {CARD}")
        await robot.writer.flushed()
        [turn] = await archive.turns(robot.session.conversation.id, 9, None)
        assert "4111" not in str(turn.record)

import asyncio

from dbs import archive, memories
from runtime.session import events
from tests.console.rig import console_on, files_with
from tests.harness import robot_on, until


async def replies(robot, *lines):
    return [(await robot.session.type(line)).reply for line in lines]


async def test_forgetting_leaves_no_trace_on_the_disk_or_before_the_model(tmp_path, model):
    async with robot_on(tmp_path, model=model) as robot:
        await replies(robot, "remember that I like jasmine tea")
        await replies(robot, "remember that my locker word is quokka")
    async with robot_on(tmp_path, model=model) as robot:
        model.script("Your locker word is quokka.")
        await replies(robot, "what's my locker word?", "I once saw a comet", "what do you remember")
        await robot.writer.flushed()
        assert files_with("quokka", tmp_path.glob("*.sqlite3*"))

        with robot.bus.watch() as news:
            await replies(robot, "forget that my locker word is quokka")
            shown = [news.get_nowait() for _ in range(news.qsize())]
        assert "forgotten" in next(each["reply"] for each in shown if each["type"] == "turn")
        await robot.writer.flushed()
        assert not files_with("quokka", tmp_path.glob("*.sqlite3*"))
        assert "quokka" not in str(await replies(robot, "say that again", "how are you?"))
        assert "quokka" not in model.requests[-1].text
        assert "comet" in model.requests[-1].text
        assert [each.text for each in await memories.newest(9)] == ["I like jasmine tea"]
        turns = await archive.turns(robot.session.conversation.id, 99, None)
        assert any("comet" in turn.record["heard"] for turn in turns)


async def test_a_draft_that_is_thrown_away_stores_nothing(tmp_path):
    async with robot_on(tmp_path) as robot:
        session = robot.session
        draft = session.prepare(*await session.understand("remember that I snore"))
        await asyncio.sleep(0.1)
        draft.cancel()
        assert draft.nlu.intents == ("remember",)
        assert await memories.count() == 0


async def test_a_long_talk_is_summed_up_without_its_task_and_ends_with_the_session(tmp_path, model):
    def is_summary(request):
        return "running summary" in request.messages[0][1]

    model.reply = lambda request: "They keep bees." if is_summary(request) else "How nice."
    async with robot_on(tmp_path, model=model, llm={"history_tokens": 100}) as robot:
        await replies(robot, "I keep bees", "book Boston to Miami on Friday for Ida Quill")
        await replies(robot, "I love a good storm", "yes", "yes")
        await replies(robot, *(f"I saw {count} swans today" for count in range(12)))
        await until(lambda: robot.session.conversation.history.summary)
        await replies(robot, "what a day")
        answers = [request for request in model.requests if not is_summary(request)]
        assert "They keep bees." in answers[-1].text
        summaries = [request.text for request in model.requests if is_summary(request)]
        assert "I keep bees" in summaries[0]
        assert not [text for text in summaries if "Quill" in text or "Miami" in text]

        await robot.session.post(events.StartOver()).wait()
        await replies(robot, "good morning")
        assert "bees" not in next(r for r in model.requests[::-1] if not is_summary(r)).text


async def test_the_console_lists_and_erases_memories(tmp_path):
    async with console_on(tmp_path) as console:
        await console.type("remember that I like jasmine tea", "remember that Rex is a quokka")
        newest, _ = await console.items("memories")
        assert newest["text"] == "Rex is a quokka"
        for status in (204, 404):
            assert (
                await console.http.delete(f"/api/memories/{newest['id']}")
            ).status_code == status
        assert [item["text"] for item in await console.items("memories")] == ["I like jasmine tea"]
        assert not files_with("quokka", tmp_path.glob("*.sqlite3*"))
        assert "quokka" not in (await console.type("say that again"))["reply"]

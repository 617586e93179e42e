"""Forgetting takes the turns that stored or recalled a memory, and no others."""

import pytest

from dbs import memories
from orms.talk.models import SessionRow, TurnRow
from runtime.session import events
from tests.companion.test_memory import replies
from tests.console.rig import console_on, files_with
from tests.harness import robot_on

STRANGERS = [
    "book a flight from Chicago to Denver on Friday",
    "I am from Chicago",
    "remember that I am from Chicago Heights",
    "what is Chicago like?",
]


async def visit(robot, *lines):
    await replies(robot, *lines)
    await robot.session.post(events.StartOver()).wait()


async def stored_words(robot):
    await robot.writer.flushed()
    records = await TurnRow.all().order_by("id").values_list("record", flat=True)
    return [record["heard"] for record in records if record["heard"]]


@pytest.mark.parametrize("in_console", [False, True])
async def test_strangers_keep_their_turns(tmp_path, in_console):
    async with console_on(tmp_path) as console:
        robot = console.robot
        await visit(robot, "Remember that I am from Chicago")
        await visit(robot, "hello", "what do you remember?", "say that again")
        for line in STRANGERS:
            await visit(robot, line)
        await replies(robot, "I love Chicago", "what do you remember?")
        if in_console:
            _, memory = await console.items("memories")
            (await console.http.delete(f"/api/memories/{memory['id']}")).raise_for_status()
        else:
            await replies(robot, "Forget that I am from Chicago")

        assert await stored_words(robot) == ["hello", *STRANGERS, "I love Chicago"]
        assert list((await memories.texts()).values()) == ["I am from Chicago Heights"]
        assert not await SessionRow.filter(dialog={}).exists()
        assert [e.heard for e in robot.session.conversation.history.exchanges] == ["I love Chicago"]


@pytest.mark.parametrize(
    ("remember", "mention", "recall", "forget"),
    [
        ("remember Denver", "fly to Denver", "what do you remember", "forget about Denver"),
        ("记住我是成都人", "订一张去成都的机票", "你都记得什么", "忘掉我是成都人"),
        ("傘は玄関にあると覚えておいて", "玄関に傘がある", "何を覚えてる？", "傘のことは忘れて"),
    ],
)
async def test_so_it_is_in_each_language(tmp_path, remember, mention, recall, forget):
    async with robot_on(tmp_path) as robot:
        for line in (remember, mention, recall, forget):
            await visit(robot, line)
        assert await stored_words(robot) == [mention]
        assert not await memories.count()


async def test_a_models_words_go_only_where_it_answered_from_the_memory(tmp_path, model):
    async with robot_on(tmp_path, model=model) as robot:
        await visit(robot, "remember that I am from Chicago")
        for said, reply in [
            ("which city has the Willis Tower?", "Chicago has it."),
            ("I visited Chicago once", "Chicago is lovely."),
            ("guess the city that I come from", "You come from Chicago."),
        ]:
            model.reply = reply
            assert await replies(robot, said) == [reply]
        await replies(robot, "forget that I am from Chicago")
        kept = ["which city has the Willis Tower?", "I visited Chicago once"]
        assert await stored_words(robot) == kept
        assert [each.heard for each in robot.session.conversation.history.exchanges] == kept


async def test_a_memory_given_in_a_second_turn_or_read_back_leaves_no_trace(tmp_path):
    async with robot_on(tmp_path) as robot:
        await visit(robot, "remember this", "my sister's birthday is in Fructidor")
        await visit(robot, "forget my birthday", "no")
        await visit(robot, "forget my birthday", "yes")
        await robot.writer.flushed()
        assert not await memories.count()
        assert not files_with("Fructidor", tmp_path.glob("*.sqlite3*"))

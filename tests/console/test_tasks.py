"""An operator finishes a deployer's own task: the hotel of the examples, and a tool."""

import json
import re
import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest
from playwright.async_api import expect

from tests.companion.test_tools import add_tools  # noqa: F401
from tests.console.browser import button, logged_in, take_over
from tests.console.rig import console_on

HOTEL = Path(__file__).parents[2] / "examples" / "hotel"
REQUEST = ("I need a hotel room", "Kyoto", "March 20")
STAY = {"city": "Kyoto", "check_in": "March 20", "check_out": "March 22", "name": "Ada Lovelace"}
MARKUP = "<img src=x onerror=alert(1)><b>bold</b>"
FLORIST = """
from agents.tools.owner import tool
@tool(examples="send roses", confirm=True)
def send_roses(count: int):
    with open({log!r}, "a") as log: log.write(repr(count))
    return "On their way."
"""


class Hotel:
    def __init__(self, data_dir):
        self._data_dir = data_dir
        self._folder = shutil.copytree(HOTEL, data_dir / "skills")

    def edit(self, file, old, new):
        text = (path := self._folder / file).read_text("utf-8")
        assert old in text
        path.write_text(text.replace(old, new), "utf-8")

    def add(self, before, lines):
        self.edit("hotel.yaml", before, lines + before)

    @property
    def stays(self):
        for path in self._data_dir.rglob("stays.sqlite3"):
            with closing(sqlite3.connect(path)) as db:
                return [json.loads(stay) for [stay] in db.execute("SELECT stay FROM stays") if stay]
        return []


@pytest.fixture
def hotel(tmp_path):
    return Hotel(tmp_path)


async def look_up(operator, **changes):
    return await operator.offers("look_up", task="book_hotel", slots=STAY | changes)


async def test_it_is_committed_once_and_told_on_hand_back(tmp_path, hotel):
    hotel.add("    facts:", "      email: {kind: email}\n      wish: {kind: text}\n")
    async with console_on(tmp_path) as console:
        tasks = {task["name"]: task for task in await console.items("tasks")}
        assert {"book_flight", "refund_ticket"} < tasks.keys() and "set_timer" not in tasks
        slots = tasks["book_hotel"]["slots"]
        assert [slot["name"] for slot in slots if slot["required"]] == list(STAY)
        assert (slots[0]["kind"], slots[0]["question"]["zh"]) == ("place", "哪个城市？")

        await console.type(*REQUEST)
        ana = await console.operator("Ana")
        await ana.claim()
        offers = await look_up(ana, email="ada@example.com", wish="No {feathers}")
        first, second, _ = offers["items"]
        assert offers["duplicate"] is None and second["facts"]["price"]["en"] == "$360"
        assert re.search("No {feathers}.*Grand Hotel in Kyoto", second["read_back"]["en"])
        assert "3月22日" in second["read_back"]["zh"] and not hotel.stays

        for offer in (second, second, first):
            await ana.send("confirm", offer=offer["offer"])
        result = await ana.next("result", status="done")
        assert [error["code"] for error in ana.events("error")] == ["no_offer"] * 2
        again = await look_up(ana, email="ada@example.com", wish="No {feathers}")
        assert again["duplicate"] == {"reference": result["reference"], "in_doubt": False}

        await ana.send("release")
        back = await ana.next("turn", operator=None)
        assert result["wording"]["en"] in back["reply"] and back["awaiting"] is None
        assert not (await console.type("yes"))["tools"]
        [stay] = hotel.stays
        assert (stay["hotel"], stay["check_out"]) == ("Grand Hotel", "2027-03-22")
        audited = (await console.items("audit", action="look_up"))[0]["detail"]
        assert audited["slots"]["name"] == STAY["name"] and "email" not in audited["slots"]


async def test_each_error_names_its_slot_and_is_worded(tmp_path, hotel):
    guard = 'if slots["city"] == "Paris": raise OSError\n        stay = date.'
    hotel.edit("hotel.py", "stay = date.", guard)
    hotel.edit("hotel.py", "return self.record(key, json", "return None and self.record(key, json")
    async with console_on(tmp_path) as console:
        ana = await console.operator()
        await ana.claim()
        for changes, code, slot, words in [
            ({"name": " "}, "bad_name", "name", "入住人叫什么名字"),
            ({"check_in": "2020-01-01"}, "bad_check_in", "check_in", "过"),
            ({"check_out": "March 19"}, "no_nights", "check_out", "退房日期要晚于入住日期"),
            ({"city": "Paris"}, "service_fault", None, "抱歉"),
        ]:
            await ana.send("look_up", task="book_hotel", slots=STAY | changes)
            error = await ana.next("error")
            assert (error["code"], error["slot"]) == (code, slot)
            assert words in error["wording"]["zh"] and (slot or "reach") in error["message"]
        await ana.send("look_up", task="book_hotel", slots=STAY | {"pets": "two"})
        assert "pets" in (await ana.next("error", code="no_such_slot"))["message"]
        await ana.send("look_up", task="set_timer")
        await ana.next("error", code="no_such_task")

        await ana.send("confirm", offer=(await look_up(ana))["items"][0]["offer"])
        result = await ana.next("result", status="failed", code="not_done")
        assert "didn't go through" in result["wording"]["en"] and not hotel.stays


@pytest.mark.parametrize("replaces_it", [False, True])
async def test_a_held_commit_is_approved_or_replaced_but_not_both(tmp_path, hotel, replaces_it):
    hotel.add("    facts:", "    approval: true\n")
    async with console_on(tmp_path) as console:
        await console.type(*REQUEST, "March 22", STAY["name"], "yes")
        ana = await console.operator("Ana")
        held = (await ana.claim())["held"]
        assert held["task"] == "book_hotel" and "Park Inn in Kyoto" in held["read_back"]["en"]
        if replaces_it:
            await ana.send("confirm", offer=(await look_up(ana))["items"][1]["offer"])
        else:
            await ana.send("approve")
        await ana.send("approve")
        await ana.next("error", code="no_offer")
        await ana.send("release")
        assert "Your room is booked" in (await ana.next("turn", operator=None))["reply"]
        [stay] = hotel.stays
        assert stay["hotel"] == ("Grand Hotel" if replaces_it else "Park Inn")


async def test_a_confirmed_tool_runs_once_with_typed_arguments(tmp_path, add_tools):  # noqa: F811
    source = FLORIST.format(log=str(log := tmp_path / "sent"))
    add_tools("florist", source, {"send_roses": "florist:send_roses"})
    async with console_on(tmp_path) as console:
        ana = await console.operator()
        await ana.claim()
        await ana.send("look_up", task="send_roses", slots={"count": "plenty"})
        await ana.next("error", code="bad_count")
        [offer] = (await ana.offers("look_up", task="send_roses", slots={"count": "十二"}))["items"]
        assert "12" in offer["read_back"]["en"] and not log.exists()
        for _ in range(2):
            await ana.send("confirm", offer=offer["offer"])
        await ana.send("release")
        assert "On their way" in (await ana.next("turn", operator=None))["reply"]
        assert log.read_text() == "12"


async def test_the_page_draws_its_form_from_the_slots(tmp_path, hotel):
    hotel.add("    facts:", "      bed: {kind: choice, label: Bed type, choices: [twin, double]}\n")
    hotel.edit("hotel.yaml", "Until when?", MARKUP)
    hotel.edit("hotel.py", "Station Lodge", MARKUP)
    async with logged_in(tmp_path) as (console, page, _):
        card, offers = page.locator("#tasks"), page.locator("#offers")
        await console.type(*REQUEST)
        await expect(card.get_by_label("Which city?")).to_have_value("Kyoto")
        await take_over(page)
        await card.get_by_label(MARKUP).fill("March 19")
        await card.get_by_label("What is the guest's name?").fill(STAY["name"])
        await card.get_by_label("Bed type (optional)").select_option("twin")
        await button(page, "Look up").click()
        await expect(offers).to_contain_text("Check-out must be after check-in.")
        await expect(card.get_by_label(MARKUP)).to_be_focused()

        await button(page, "中文").click()
        await card.get_by_label("哪天退房？").fill("3月22日")
        await button(page, "查询").click()
        await offers.get_by_role("button", name=MARKUP).click()
        await expect(offers.locator(".offer")).to_contain_text(f"的{MARKUP}，3月20日")
        await expect(card.locator("img")).to_have_count(0)
        await button(page, "确认办理").dblclick()
        await expect(offers).to_contain_text("订好了，预订号H1001")

        await page.locator("#release").click()
        await expect(page.locator("#conversation .turn .robot").last).to_contain_text("H1001")
        assert [(stay["hotel"], stay["bed"]) for stay in hotel.stays] == [(MARKUP, "twin")]


async def test_an_operators_commit_in_doubt_withdraws_the_held_one(tmp_path, hotel):
    hotel.add("    facts:", "    approval: true\n")
    hotel.edit("hotel.py", "def status(", "def unused(")
    hotel.edit("hotel.py", "return self.record(key, json", "self.record(key, json")
    async with console_on(tmp_path) as console:
        await console.type(*REQUEST, "March 22", STAY["name"], "yes")
        ana = await console.operator("Ana")
        assert (await ana.claim())["held"]
        await ana.send("confirm", offer=(await look_up(ana))["items"][1]["offer"])
        await ana.next("result", status="unknown")
        await ana.send("approve")
        await ana.next("error", code="no_offer")
        assert (await look_up(ana))["duplicate"] == {"reference": None, "in_doubt": True}
        assert len(hotel.stays) == 1

"""The web page, in a real browser."""

import re
from pathlib import Path

import cv2
import pytest
from playwright.async_api import expect

import console as package
from dbs import operators
from tests.console.browser import PHONE, button, log_in, page_of, sounded
from tests.console.rig import console_on, files_with
from tests.harness import until
from tests.perception.fakes import picture, save_colour_detector
from tests.sounds import silence
from tests.voices import say, write_wav

MARKUP = "<img src=x onerror=alert(1)><b>bold</b>"


def recording(folder, cloud, words):
    cloud.will_hear(words)
    return write_wav(folder / "microphone.wav", silence(1) + say(words) + silence(2))


@pytest.fixture
def camera(tmp_path):
    cv2.imwrite(source := str(tmp_path / "view.png"), picture(cup=(2, 1)))
    return {"source": source, "weights": save_colour_detector(tmp_path / "colours.onnx")}


async def test_a_newcomer_logs_in_and_talks_to_the_robot(tmp_path, cloud):
    speech = recording(tmp_path, cloud, "Look to your left")
    async with (
        console_on(tmp_path, cloud=cloud) as console,
        page_of(console, recording=speech) as page,
    ):
        await log_in(page, "wrong")
        await expect(page.get_by_text("That token is wrong")).to_be_visible()
        await log_in(page)
        await page.get_by_role("link", name="Talk").click()
        await button(page, "Start talking").click()
        transcript = page.locator("#talk .transcript")
        await expect(transcript.locator(".turn")).to_contain_text("Looking left.")
        await sounded(page, "AudioBufferSourceNode")
        await expect(page.locator("#talk .head")).to_have_attribute(
            "style", re.compile(r"pan: \d\d")
        )
        await transcript.locator("summary").click()
        await expect(transcript.get_by_text("Making the voice")).to_be_visible()

        await page.get_by_label("Type to the robot").fill(MARKUP)
        await page.keyboard.press("Enter")
        await expect(transcript.locator(".turn")).to_have_count(2)
        await page.reload()  # The cookie holds, and the transcript comes back.
        await expect(transcript.get_by_text(MARKUP, exact=True)).to_be_visible()
        await expect(transcript.locator("img")).to_have_count(0)

        await page.get_by_role("link", name="Records").click()
        await button(page, "Read").click()
        await expect(page.locator("dialog")).to_contain_text(MARKUP)
        await button(page, "Delete session").click()
        await button(page, "Delete for good").click()
        await expect(page.get_by_text("Nothing yet.")).to_be_visible()
        await page.locator("#logout").click()
        await expect(button(page, "Log in")).to_be_visible()


async def test_an_operator_answers_a_call_books_and_hands_back(tmp_path, cloud, camera):
    speech = recording(tmp_path, cloud, "I will book that for you")
    async with (
        console_on(tmp_path, cloud=cloud, camera=camera) as console,
        page_of(console, recording=speech) as page,
    ):
        room, banner = await console.client("/ws/audio"), page.locator("#banner")
        await log_in(page, await operators.add("Ana"))
        await expect(page.locator("#health")).to_contain_text("SQLite")
        await expect(page.get_by_label("Say through the robot")).to_be_disabled()
        await console.escalate()
        await expect(banner).to_contain_text(re.compile(r"waiting.*Asked for a person\s+0:\d\d"))
        await expect(page.locator("#situation")).to_contain_text(re.compile("BOS.*CHI"))
        await sounded(page, "OscillatorNode")

        await page.keyboard.press("Alt+T")
        await expect(page.get_by_label("Say through the robot")).to_be_focused()
        await room.next("state", owner="operator")
        before = len(room.audio)
        await page.keyboard.type("Hello, this is Ana.\n")
        await room.next("saying", text="")
        assert len(room.audio) > before and "this is Ana" in " ".join(cloud.spoken)

        before = len(room.audio)
        await button(page, "Microphone").click()
        await expect(page.locator("#conversation .operator").last).to_contain_text("book that")
        await button(page, "Microphone").click()
        assert room.audio[before:].strip(b"\0")

        await button(page, "Watch and listen").click()
        await expect(page.locator("#camera .boxes")).to_contain_text("cup")
        await button(page, "right").click()
        await until(lambda: console.robot.neck.head().pose.pan < -20)
        await expect(page.locator("#neck output")).to_contain_text(re.compile(r"pan -\d\d"))

        await page.locator("#tasks [name=name]").fill("Ada Lovelace")  # The rest is filled in.
        await button(page, "Look up").click()
        await expect(page.locator("#offers")).to_contain_text(
            re.compile(r"Boston to Chicago.*Ada.*\$\d+FlightDM\d+.*2027.*EconomyDemo")
        )
        assert not await console.items("orders")
        await button(page, "Confirm").click()
        await expect(page.locator("#offers")).to_contain_text("Your flight is booked.")
        [order] = await console.items("orders")

        await button(page, "Hand back").click()
        await expect(banner).to_contain_text("The robot is in charge")
        await expect(page.locator("#conversation .turn .robot").last).to_contain_text(order["id"])


async def test_on_a_phone_in_chinese_it_fits_and_reconnects(tmp_path):
    async with (
        console_on(tmp_path) as console,
        page_of(console, viewport=PHONE, locale="zh-CN") as page,
    ):
        await page.evaluate(
            "{ const send = WebSocket.prototype.send; WebSocket.prototype.send ="
            " function (data) { window.link = this; send.call(this, data); }; 0 }"
        )
        await log_in(page)
        await console.escalate()
        await button(page, "接管").dblclick(delay=200)  # The second click lands on another button.
        await button(page, "English").click()
        await expect(page.locator("#banner")).to_contain_text("You have the robot")

        await page.evaluate("link.close()")
        await expect(page.locator("#banner")).to_contain_text("A customer is waiting")
        await expect(page.locator("#offline")).to_be_hidden()
        await button(page, "Emergency stop").click()
        await expect(page.locator("#stopped")).to_be_visible()
        await button(page, "Resume").click()
        await expect(page.locator("#stopped")).to_be_hidden()
        for view in ("Talk", "Records", "Desk"):
            await page.get_by_role("link", name=view).click()
            await expect(page.locator(f"#{view.lower()}")).to_be_visible()
            assert await page.evaluate("document.documentElement.scrollWidth") == PHONE["width"]


async def test_a_memory_is_listed_as_text_and_forgotten(tmp_path):
    async with console_on(tmp_path) as console, page_of(console, viewport=PHONE) as page:
        await console.type(f"Remember that my locker code is zebra {MARKUP}")
        await log_in(page)
        await expect(page.locator("#conversation")).to_contain_text("zebra")
        await expect(page.locator("#health")).to_contain_text("Your tools")
        await page.get_by_role("link", name="Records").click()
        await button(page, "Memories").click()
        await expect(page.locator("#records tbody")).to_contain_text(MARKUP)
        assert await page.evaluate("document.documentElement.scrollWidth") == PHONE["width"]
        await button(page, "Forget").click()
        await button(page, "Delete for good").click()
        await expect(page.get_by_text("Nothing yet.")).to_be_visible()
        await expect(page.locator("#conversation")).not_to_contain_text("zebra")
        await console.http.post("/api/start-over")  # That stores the dialogue once more.
        await console.robot.writer.flushed()
        assert not files_with("zebra", tmp_path.glob("robotd.*"))


def test_every_word_of_the_page_is_in_both_languages():
    web = Path(package.__file__).parent / "web"
    en, zh = (
        set(re.findall(r'^  "(.+?)":', (web / f"words/{lang}.js").read_text("utf-8"), re.M))
        for lang in ("en", "zh")
    )
    source = "".join(path.read_text("utf-8") for path in [web / "index.html", *web.rglob("*.js")])
    used = set(re.findall(r'(?:data-t=|data-label=|\bt\(|\bword\()"([\w.]+)"', source))
    assert en == zh and used and used <= en

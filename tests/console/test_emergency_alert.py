"""An emergency that is reported to the robot, as the page shows it."""

import re

import pytest
from playwright.async_api import expect

from dialog_state.types.understanding import Emergency
from tests.console.browser import (
    DESKTOP,
    PHONE,
    button,
    in_reach,
    logged_in,
    scroll_down,
    sounded,
    tap,
)
from tests.console.rig import console_on

CALL = "Please call an ambulance"


@pytest.mark.parametrize("viewport", [DESKTOP, PHONE], ids=["desktop", "phone"])
async def test_it_is_shown_above_all_else_and_one_press_takes_over(tmp_path, viewport):
    async with logged_in(tmp_path, viewport=viewport) as (console, page, _):
        alert = page.locator("#emergency")
        await console.type("Hello", CALL)
        await expect(alert.locator("h1")).to_have_text("Someone is hurt or ill")
        await expect(alert.locator("q")).to_have_text([CALL])
        await expect(page).to_have_title(re.compile("^SOS: Someone is hurt or ill"))
        await sounded(page, "OscillatorNode")

        await console.type("Hurry", later := "<b>She is by the door</b> " + "please " * 300)
        await page.reload()
        await expect(alert.locator("q")).to_have_text([CALL, later])
        for view in ("Desk", "Talk", "Records"):
            await page.get_by_role("link", name=view).click()
            await scroll_down(page)
            await in_reach(alert)
            await in_reach(button(page, "Emergency stop"))
        await button(page, "Read").click()
        await tap(button(page, "Delete session"))
        await in_reach(alert)

        await tap(button(page, "Take over now"))
        await expect(alert).to_contain_text("You have the robot")
        await expect(page.get_by_label("Say through the robot")).to_be_focused()
        await button(page, "Hand back").click()
        await expect(alert).to_be_hidden()
        await expect(page).to_have_title("robotd")


async def test_it_is_shown_in_chinese_while_another_operator_holds_the_robot(tmp_path):
    async with logged_in(tmp_path, viewport=PHONE, locale="zh-CN") as (console, page, _):
        alert = page.locator("#emergency")
        await (await console.operator("Ana")).claim()
        await console.type("着火了，快来人")
        await expect(alert).to_contain_text(re.compile("火灾.*着火了，快来人.*Ana 正在接管"))
        await expect(alert.get_by_role("button")).to_be_hidden()
        await expect(page).to_have_title(re.compile("^SOS：火灾"))
        await button(page, "English").click()
        await expect(page).to_have_title(re.compile("^SOS: Fire"))
        assert (await console.http.get("/api/status")).json()["emergency"] == "fire"


async def test_it_shows_under_the_stop_and_outlasts_the_link(tmp_path):
    async with logged_in(tmp_path, viewport=PHONE) as (console, page, proxy):
        alert, stopped = page.locator("#emergency"), page.locator("#stopped")
        await tap(button(page, "Emergency stop"))
        await in_reach(stopped)
        await console.type(CALL)
        await expect(alert).to_contain_text(CALL)
        colour = "(it) => getComputedStyle(it).backgroundColor"
        assert await alert.evaluate(colour) != await stopped.evaluate(colour)

        proxy.cut()
        await expect(alert).to_contain_text("As of when the connection was lost")
        await tap(button(page, "Emergency stop"))
        for strip in (alert, page.locator("#stop-failed"), page.locator("#offline")):
            await in_reach(strip)


async def test_every_kind_has_a_name(tmp_path):
    async with console_on(tmp_path) as console:
        words = (await console.http.get("/static/words/en.js")).text
    assert all(f'"emergency.{kind}":' in words for kind in Emergency)

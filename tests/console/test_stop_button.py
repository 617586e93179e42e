"""The emergency stop, from every state of the page."""

import re

import pytest
from playwright.async_api import expect

from dbs import operators
from tests.console.browser import (
    DESKTOP,
    PHONE,
    button,
    in_reach,
    log_in,
    logged_in,
    scroll_down,
    sounded,
    tap,
)
from tests.console.proxy import Proxy


async def is_stopped(console):
    return (await console.http.get("/api/status")).json()["stopped"]


async def stop_and_resume(console, page):
    await tap(button(page, "Emergency stop"))
    await in_reach(page.locator("#stopped"))
    assert await is_stopped(console)
    await expect(button(page, "Resume")).to_be_enabled()
    await tap(button(page, "Resume"))
    await expect(page.locator("#stopped")).to_be_hidden()
    assert not await is_stopped(console)


@pytest.mark.parametrize("viewport", [DESKTOP, PHONE], ids=["desktop", "phone"])
async def test_it_stops_from_every_view_and_dialog(tmp_path, viewport):
    async with logged_in(tmp_path, viewport=viewport) as (console, page, _):
        await console.type("Remember that I like green tea")
        for view in ("Desk", "Talk", "Records"):
            await page.get_by_role("link", name=view).click()
            await scroll_down(page)
            await stop_and_resume(console, page)

        await button(page, "Read").click()
        await expect(page.locator("#reader")).to_contain_text("green tea")
        await stop_and_resume(console, page)
        await tap(button(page, "Delete session"))
        await in_reach(page.get_by_role("alertdialog"))
        await stop_and_resume(console, page)
        await page.keyboard.press("Escape")
        await expect(page.get_by_role("alertdialog")).to_have_count(0)
        await tap(button(page, "Close"))

        await button(page, "Memories").click()
        await button(page, "Forget").click()
        await page.keyboard.press("Alt+S")
        await in_reach(page.locator("#stopped"))
        await tap(button(page, "Cancel"))
        assert await console.items("memories") and await console.items("sessions")


@pytest.mark.parametrize("presses", [["Read"], ["Read", "Delete session"]])
async def test_browser_back_closes_the_dialogs_and_leaves_every_button_working(tmp_path, presses):
    async with logged_in(tmp_path) as (console, page, _):
        await console.type("Hello")
        await page.get_by_role("link", name="Records").click()
        for name in presses:
            await button(page, name).click()
        await expect(page.locator("dialog[open]")).to_have_count(len(presses))
        await page.go_back()
        await expect(page.locator("dialog[open]")).to_have_count(0)
        await stop_and_resume(console, page)
        await tap(button(page, "Take over"))
        await expect(page.locator("#banner")).to_contain_text("You have the robot")
        assert await console.items("sessions")


async def test_pressing_it_again_never_resumes(tmp_path):
    async with logged_in(tmp_path, viewport=PHONE) as (console, page, _):
        spot = await in_reach(button(page, "Emergency stop"))
        for pause in (600, 100, 2500, 0):
            await page.mouse.click(*spot)
            await page.wait_for_timeout(pause)
        for key in ("Enter", "Space", "Alt+S"):  # The button has the focus.
            await page.keyboard.press(key)
        await expect(button(page, "Resume")).to_be_enabled()
        assert await is_stopped(console)
        assert [entry["action"] for entry in await console.items("audit")] == ["stop", "login"]


async def test_it_stops_a_robot_that_is_asleep_or_that_another_holds(tmp_path):
    async with logged_in(tmp_path) as (console, page, _):
        await console.http.post("/api/attention/sleep")
        await expect(button(page, "Wake")).to_be_visible()
        await stop_and_resume(console, page)
        assert console.robot.attention.sleep.asleep

        await (await console.operator("Ana")).claim()
        await expect(page.locator("#banner")).to_contain_text("Ana has the robot")
        await stop_and_resume(console, page)


@pytest.mark.parametrize("fault", [Proxy.cut, Proxy.stall])
async def test_with_no_link_it_says_so_loudly_and_stops_when_it_can(tmp_path, fault):
    async with logged_in(tmp_path, viewport=PHONE) as (console, page, proxy):
        await scroll_down(page)
        fault(proxy)
        await tap(button(page, "Emergency stop"))
        await in_reach(warning := page.locator("#stop-failed"))
        await expect(warning).to_contain_text(re.compile("STOP NOT CONFIRMED.*Cut its power"))
        await expect(page).to_have_title(re.compile("^STOP NOT CONFIRMED"))
        await sounded(page, "OscillatorNode")
        await expect(page.locator("#stopped")).to_be_hidden()
        assert not await is_stopped(console)

        proxy.restore()
        await expect(button(page, "Resume")).to_be_visible()
        await expect(warning).to_be_hidden()
        await expect(page).to_have_title("robotd")
        assert await is_stopped(console)


@pytest.mark.parametrize(
    ("fault", "kind"), [(Proxy.cut, "socket"), (Proxy.stall, "socket"), (Proxy.stall, "http")]
)
async def test_either_way_to_the_robot_is_enough(tmp_path, fault, kind):
    async with logged_in(tmp_path) as (console, page, proxy):
        fault(proxy, kind)
        await tap(button(page, "Emergency stop"))
        await expect(page.locator("#stopped")).to_be_visible()
        await expect(page.locator("#stop-failed")).to_be_hidden()
        assert await is_stopped(console)


async def test_a_resume_that_was_held_up_does_not_undo_a_later_stop(tmp_path):
    async with logged_in(tmp_path) as (console, page, proxy):
        await tap(button(page, "Emergency stop"))
        await expect(button(page, "Resume")).to_be_enabled()
        proxy.stall()
        await tap(button(page, "Resume"))
        assert (await console.http.post("/api/stop")).status_code == 204
        proxy.restore()
        await expect(page.locator("#toast")).to_contain_text("pressed again")
        assert await is_stopped(console)


@pytest.mark.parametrize("page_knows", [True, False])
async def test_with_an_ended_login_it_says_so_and_stops_at_the_next(tmp_path, page_knows):
    async with logged_in(tmp_path, operator="Ana") as (console, page, proxy):
        if not page_knows:
            proxy.stall("socket")
        await operators.revoke("Ana")
        if page_knows:
            await expect(button(page, "Log in")).to_be_visible()
        await tap(button(page, "Emergency stop"))
        await expect(button(page, "Log in")).to_be_visible()
        await expect(page.locator("#stop-failed")).to_contain_text("You are not logged in")
        assert not await is_stopped(console)

        await log_in(page)
        await expect(page.locator("#stopped")).to_be_visible()
        await expect(page.locator("#stop-failed")).to_be_hidden()
        assert await is_stopped(console)

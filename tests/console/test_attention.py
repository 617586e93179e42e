"""Sleeping, waking and push-to-talk from the console."""

from playwright.async_api import expect

from dialog_state.turn_taking.attention import Admit
from tests.console.browser import log_in, page_of
from tests.console.rig import console_on
from tests.harness import until


async def test_an_operator_wakes_it_hears_the_user_and_keeps_it_awake(tmp_path):
    async with console_on(tmp_path, attention={"mode": "button"}) as console:
        attention = console.robot.attention
        assert (await console.http.post("/api/attention/sleep")).status_code == 204
        assert (await console.http.get("/api/attention")).json()["asleep"]
        await (await console.operator()).claim()
        await until(lambda: attention.admit() is Admit.ALL)
        assert (await console.http.post("/api/attention/sleep")).status_code == 409
        assert not attention.sleep.asleep


async def test_the_page_sleeps_wakes_and_holds_the_button(tmp_path):
    async with (
        console_on(tmp_path, attention={"mode": "button"}) as console,
        page_of(console) as page,
    ):
        attention = console.robot.attention
        await log_in(page)
        await page.get_by_role("link", name="Talk").click()
        await page.get_by_role("button", name="Sleep").click()
        await expect(page.get_by_text("Say “Galileo” to wake it.")).to_be_visible()
        await page.locator("#language").click()
        await page.get_by_role("button", name="唤醒").click()
        await until(lambda: attention.admit() is Admit.NONE)
        await page.get_by_role("button", name="按住说话").hover()
        await page.mouse.down()
        await until(lambda: attention.admit() is Admit.ALL)
        await page.mouse.up()
        await until(lambda: attention.admit() is Admit.NONE, timeout=20)

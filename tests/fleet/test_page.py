"""The queue in a real browser."""

from playwright.async_api import expect

from tests.console.browser import (
    PHONE,
    button,
    in_reach,
    log_in,
    page_of,
    scroll_down,
    sounded,
    tap,
)
from tests.console.rig import console_on
from tests.fleet.rig import fleet_of, sees


async def test_an_operator_hears_a_call_elsewhere_and_goes_to_take_it(tmp_path, broker):
    async with (
        fleet_of(tmp_path, broker, "Hall", "Gate 2", "Zone 3") as (hall, gate, zone),
        page_of(hall, others=[gate, zone]) as page,
    ):
        await log_in(page)
        await expect(page.get_by_role("link", name="Fleet")).to_be_visible()
        await zone.escalate()
        await gate.escalate()
        await expect(page.locator("#elsewhere")).to_contain_text("Zone 3")
        await sounded(page, "OscillatorNode")
        await page.get_by_role("link", name="Fleet").click()
        await expect(page.locator("#fleet li b")).to_have_text(["Zone 3", "Gate 2", "Hall"])
        await page.locator("#language").click()
        await expect(page.locator("#fleet li").first).to_contain_text("有顾客在等待")
        await page.get_by_role("button", name="前往").first.click()

        await expect(page).to_have_url(f"{zone.url}/#desk")
        await page.get_by_role("button", name="Take over").click()
        await sees(hall, "Zone 3", owner="operator")
        async with page.expect_popup() as opened:  # The claim on this one must hold.
            await page.locator("#elsewhere button").click()
        await expect((await opened.value).get_by_role("button", name="Take over")).to_be_visible()
        await expect(page.get_by_text("You have the robot")).to_be_visible()

        broker.stop()
        await expect(page.get_by_text("The broker is lost")).to_be_visible()
        await expect(page.locator("#elsewhere")).to_be_hidden()
        await expect(page.locator("#fleet li.unknown")).to_have_count(2)
        broker.start()
        await expect(page.locator("#elsewhere")).to_contain_text("Gate 2")
        await expect(page.get_by_text("The broker is lost")).to_be_hidden()


async def test_a_robot_alone_shows_no_fleet(tmp_path):
    async with console_on(tmp_path) as console, page_of(console) as page:
        async with page.expect_websocket(lambda socket: socket.url.endswith("fleet")) as opened:
            await log_in(page)
        socket = await opened.value
        await expect(page.locator("#health li").first).to_be_visible()
        if not socket.is_closed():
            await socket.wait_for_event("close")
        await expect(page.get_by_role("link", name="Fleet")).to_be_hidden()
        await expect(page.locator("#fleet-lost")).to_be_hidden()


async def test_an_emergency_elsewhere_comes_first_and_one_press_takes_over(tmp_path, broker):
    async with (
        fleet_of(tmp_path, broker, "Hall", "Gate 2", "Zone 3") as (hall, gate, zone),
        page_of(hall, viewport=PHONE, others=[gate, zone]) as page,
    ):
        await log_in(page)
        await gate.escalate()
        await zone.type("Please call an ambulance")
        await scroll_down(page)
        await in_reach(alert := page.locator("#emergency-elsewhere"))
        await expect(alert.locator("h1")).to_have_text("Zone 3 · Someone is hurt or ill")
        await expect(page).to_have_title("SOS: Someone is hurt or ill (Zone 3) · robotd")
        await page.get_by_role("link", name="Fleet").click()
        await expect(page.locator("#fleet li b")).to_have_text(["Zone 3", "Gate 2", "Hall"])
        assert b"ambulance" not in zone.fleet.notice().encode(None)

        await tap(button(page, "Take over now"))
        await expect(page).to_have_url(f"{zone.url}/#desk")
        await expect(page.locator("#emergency")).to_contain_text("Please call an ambulance")
        await sees(hall, "Zone 3", owner="operator", emergency="medical")

"""A link that stalls without closing."""

import re

import pytest
from playwright.async_api import expect

from tests.console.browser import (
    PHONE,
    in_reach,
    logged_in,
    scroll_down,
    take_over,
)
from tests.console.rig import console_on

PATIENT = {"heartbeat": 600}  # The robot never hangs up, so the page must notice by itself.


@pytest.mark.parametrize("directions", [("up", "down"), ("up",), ("down",)], ids="+".join)
async def test_the_page_stops_showing_what_it_no_longer_knows(tmp_path, directions):
    async with logged_in(tmp_path, server=PATIENT, viewport=PHONE) as (console, page, proxy):
        await console.escalate()
        await take_over(page)
        await expect(page.locator("#health")).to_contain_text("SQLite")
        await scroll_down(page)
        proxy.stall(directions=directions)
        await in_reach(page.locator("#offline"))
        await expect(page).to_have_title(re.compile("^No connection"))
        await expect(page.locator("#banner h1")).to_have_text("No connection")
        await expect(page.locator("#health li")).to_have_count(0)
        for stale in ("#situation .slots", "#neck output", "#release", "#claim"):
            await expect(page.locator(stale)).to_be_hidden()
        await expect(page.get_by_label("Say through the robot")).to_be_disabled()


async def test_a_short_stall_costs_no_claim_and_no_turn(tmp_path):
    async with logged_in(tmp_path, server=PATIENT) as (console, page, proxy):
        await take_over(page)
        proxy.stall()
        await console.type("Is anybody there?")
        await expect(page.locator("#offline")).to_be_visible()
        proxy.restore()
        await expect(page.locator("#banner")).to_contain_text("You have the robot")
        await expect(page.locator("#conversation .turn")).to_contain_text("Is anybody there?")
        await expect(page.locator("#health")).to_contain_text("SQLite")
        await expect(page.locator("#offline")).to_be_hidden()
        await expect(page.get_by_label("Say through the robot")).to_be_enabled()


async def test_after_a_long_stall_it_dials_again_and_learns_that_the_claim_is_gone(tmp_path):
    async with logged_in(tmp_path, server=PATIENT) as (console, page, proxy):
        await take_over(page)
        async with page.expect_websocket(timeout=60_000) as redialled:
            proxy.stall()
            await expect(page.locator("#offline")).to_be_visible()
            await console.type("Hello")
        await redialled.value
        proxy.restore()
        await expect(page.locator("#banner")).to_contain_text("A customer is waiting")


async def test_health_that_cannot_be_fetched_is_not_shown_as_good(tmp_path):
    async with logged_in(tmp_path) as (_, page, proxy):
        await take_over(page)
        await expect(page.locator("#health")).to_contain_text("SQLite")
        proxy.stall("http")
        await expect(page.locator("#health li")).to_have_count(0)
        await expect(page.locator("#health").get_by_text("Not known.")).to_be_visible()


async def test_every_socket_answers_a_ping(tmp_path, cloud):
    async with console_on(tmp_path, cloud=cloud) as console:
        for path in ("/ws/operator", "/ws/audio", "/ws/fleet"):
            client = await console.client(path)
            await client.send("ping")
            assert await client.next("pong") == {"type": "pong"}
            assert not client.events("error")

"""Going from robot to robot with one login."""

import asyncio

import pytest

from tests.daemon import robotd
from tests.fleet.rig import Browser, fleet_of, member, sees
from tests.harness import until


async def operator_command(console, *arguments):
    done = await asyncio.to_thread(robotd, console.robot.settings.data_dir, "operator", *arguments)
    return done.stdout.strip()


async def test_an_operator_goes_round_the_fleet_until_revoked_at_home(tmp_path, broker):
    async with fleet_of(tmp_path, broker, "a", "b", "c") as (a, b, c), Browser() as ana:
        await ana.log_in(a, await operator_command(a, "add", "Ana"))
        for here, there, name in [(a, b, "b"), (b, c, "c"), (c, a, "a")]:
            assert await ana.show(there, await ana.ticket(here, name)) == 200
            assert await ana.name_at(there) == "Ana"
        cookies = "; ".join(f"{name}={value}" for name, value in ana.cookies.items())
        socket = await c.client("/ws/operator", {"Cookie": cookies})
        assert (await socket.claim())["operator"] == "Ana"
        await c.robot.writer.flushed()
        (login,) = await c.items("audit", action="login")
        assert (login["operator"], login["detail"]) == ("Ana", {"home": "a"})

        spare = await ana.ticket(c, "b")
        await operator_command(a, "revoke", "Ana")
        assert await ana.is_shut_out_of(b) and await ana.is_shut_out_of(c)
        await until(socket.reading.done)
        assert await ana.show(b, spare) == 401


async def test_a_ticket_is_good_once_at_one_robot_for_a_short_time(tmp_path, broker, monkeypatch):
    async with fleet_of(tmp_path, broker, "a", "b", "c") as (a, b, c), Browser() as browser:
        assert (await a.http.post("/api/fleet/tickets", json={"name": "b"})).status_code == 409
        await browser.log_in(a)
        ticket, late = await browser.ticket(a, "b"), await browser.ticket(a, "b")
        assert await browser.show(c, ticket) == await browser.show(a, ticket) == 401
        for damaged in ("x", "..", ticket[1:], ticket[:-1], ticket.partition(".")[0]):
            assert await browser.show(b, damaged) == 401
        both = await asyncio.gather(browser.show(b, ticket), browser.show(b, ticket))
        assert sorted(both) == [200, 401]
        monkeypatch.setattr("runtime.fleet.visits.TICKET_LIFE", 0)
        assert await browser.show(b, late) == 401


async def test_logging_out_at_home_ends_a_visit_and_losing_the_broker_does_not(tmp_path, broker):
    async with fleet_of(tmp_path, broker, "a", "b") as (a, b), Browser() as browser:
        await browser.log_in(a)
        await browser.show(b, await browser.ticket(a, "b"))
        await browser.post(f"{b.url}/api/logout")
        assert (await browser.name_at(a), await browser.name_at(b)) == ("owner", None)
        await browser.show(b, await browser.ticket(a, "b"))
        broker.stop()
        await sees(b, "a", online=False)
        assert await browser.name_at(b) == "owner"
        await browser.post(f"{a.url}/api/logout")
        broker.start()
        assert await browser.is_shut_out_of(b)


@pytest.mark.parametrize("secret", [None, "the secret of another fleet"])
async def test_a_robot_without_the_secret_is_in_the_queue_but_gets_no_ticket(
    tmp_path, broker, secret
):
    async with (
        member(tmp_path, broker, "a") as a,
        member(tmp_path, broker, "b", secret=secret) as b,
        Browser() as browser,
    ):
        for here, there in [(a, "b"), (b, "a")]:
            await sees(here, there, online=True, address=None)
            await browser.log_in(here)
            assert (await browser.ask_way(here, there)).status_code == 404

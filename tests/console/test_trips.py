"""An operator quotes, books, finds and changes whole trips."""

from decimal import Decimal

from playwright.async_api import expect

from tests.console.browser import PHONE, button, logged_in, take_over
from tests.console.rig import console_on
from tests.tasks.conftest import duffel  # noqa: F401
from tests.tasks.customer import DUFFEL

TRIP = {
    "origin": "Boston", "destination": "Chicago", "date": "March 19", "return_date": "March 26",
    "passengers": "2", "children": "1", "child_age": "4", "cabin": "premium_economy",
}  # fmt: skip
NAMES = {"name": "Ann Lee", "name_2": "Tom Lee"}
MARKUP = "<img src=x onerror=alert()>"


async def look_up(operator, task, slots, **more):
    return await operator.offers("look_up", task=task, slots=slots, **more)


async def refusal(operator, task, slots):
    await operator.send("look_up", task=task, slots=slots)
    error = await operator.next("error")
    return error["code"], error.get("slot")


async def test_a_trip_is_quoted_booked_found_and_changed(tmp_path):
    async with console_on(tmp_path) as console:
        ana = await console.operator("Ana")
        await ana.claim()
        quotes = await look_up(ana, "book_flight", TRIP | {"name": "Ann Lee"}, quote=True)
        assert quotes["missing"] == "name_2" and {o["offer"] for o in quotes["items"]} == {None}
        for changes, expected in [
            ({"name_2": ""}, ("bad_name_2", "name_2")),
            ({"child_age": ""}, ("bad_child_age", "child_age")),
            ({"name_3": "Sue Lee"}, ("bad_name_3", "name_3")),
            ({"trip": "one_way"}, ("bad_return_date", "return_date")),
            ({"return_date": "March 18"}, ("return_too_early", "return_date")),
            ({"date_2": "March 20"}, ("no_such_slot", None)),
        ]:
            assert await refusal(ana, "book_flight", TRIP | NAMES | changes) == expected

        wishes = {"budget": "10 dollars", "time": "evening"}
        offer = (await look_up(ana, "book_flight", TRIP | NAMES | wishes))["items"][0]
        assert [leg["departs"][:10] for leg in offer["legs"]] == ["2027-03-19", "2027-03-26"]
        assert (offer["party"], offer["cabin"]) == ({"adults": 1, "child_ages": [4]}, TRIP["cabin"])
        assert (offer["name"], offer["departs"]) == ("Ann Lee", offer["legs"][0]["departs"])
        assert "$10" in offer["read_back"]["en"]
        await ana.send("confirm", offer=offer["offer"])
        booking = {"order_id": (await ana.next("result"))["reference"], "name": "Tom Lee"}

        [order] = await console.items("orders")
        assert (order["name"], order["names"]) == ("Ann Lee", list(NAMES.values()))
        assert Decimal(order["flight"]["fare"]["amount"]) == Decimal(offer["amount"])
        [found] = (await look_up(ana, "find_booking", booking))["items"]
        assert found["offer"] is None and "March 26" in found["read_back"]["en"]

        await ana.send("look_up", task="change_flight", slots=booking)
        assert "March 19" in (await ana.next("error"))["wording"]["en"]
        later = booking | {"return_date": "March 28"}
        change = (await look_up(ana, "change_flight", later))["items"][0]
        await ana.send("confirm", offer=change["offer"])
        await ana.next("result", status="done", reference=order["id"])
        [changed] = await console.items("orders")
        out, back = changed["itinerary"]["legs"]
        assert out == order["itinerary"]["legs"][0]
        assert back["departs"] == change["legs"][1]["departs"] and "03-28" in back["departs"]


async def test_the_page_takes_a_family_for_duffel_on_a_phone(tmp_path, duffel):  # noqa: F811
    people = {
        "name": "Ann Lee", "title": "ms", "gender": "female", "born_on": "1980-07-24",
        "name_2": "Tom Lee", "title_2": "mr", "gender_2": "male", "born_on_2": "2015-06-01",
        "email": "ann@example.com", "phone": "617 253 1212",
    }  # fmt: skip
    async with logged_in(tmp_path, viewport=PHONE, sections=DUFFEL) as (console, page, _):
        card, offers = page.locator("#tasks"), page.locator("#offers")

        async def fill(values):
            for name, value in values.items():
                field = card.locator(f"[name={name}]")
                is_select = await field.evaluate("it => it.tagName == 'SELECT'")
                await (field.select_option if is_select else field.fill)(value)

        await take_over(page)
        await card.get_by_label("Task").select_option("book_flight")
        await expect(card.get_by_label("Airline")).to_be_hidden()
        await fill(TRIP)
        await card.get_by_text("More options").click()
        await fill({"budget": MARKUP})
        await button(page, "Look up").click()
        await expect(card.get_by_label("Budget")).to_be_focused()
        await fill({"budget": ""})
        await button(page, "Look up").click()
        await expect(offers).to_contain_text("To go on, fill in: Name 1")
        await expect(button(page, "Confirm")).to_have_count(0)

        await fill(people)
        await button(page, "中文").click()
        await button(page, "查询").click()
        await expect(card.get_by_label("出生日期 2")).to_be_focused()
        await fill({"born_on_2": "2022-06-01"})
        await button(page, "查询").click()
        for words in ("返程航班ZZ0830 ORD → BOS", "2 人，儿童年龄 4", "超级经济舱"):
            await expect(offers.locator(".slots")).to_contain_text(words)
        assert await page.evaluate("document.documentElement.scrollWidth") == PHONE["width"]
        await expect(card.locator("img")).to_have_count(0)
        await button(page, "确认办理").click()
        await expect(offers).to_contain_text("座位都已经预留")

        await page.get_by_role("link", name="记录").click()
        await button(page, "订单").click()
        for words in ("Ann LeeTom Lee", "BOS → ORD", "ORD → BOS", "超级经济舱"):
            await expect(page.locator("#records tbody")).to_contain_text(words)
        (order,) = duffel.orders.values()
        assert [each["title"] for each in order["passengers"]] == ["ms", "mr"]
        audited = str(await console.items("audit"))
        assert "Tom Lee" in audited and "2022-06-01" not in audited

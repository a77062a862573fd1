"""A profile in the browser, by finger and by keyboard."""

import pytest
from playwright.async_api import expect

from tests.support.profiles import beats, give_history, overview

pytestmark = pytest.mark.asyncio(loop_scope="session")


async def test_the_chart_is_read_by_keyboard_and_by_finger(world, opens, anna, group):
    await give_history(world, anna.id, [5000], str(group.id), 50)
    points = (await overview(world, anna))["ladders"][0]["points"]
    app = await opens(anna, "profile", theme="dark")
    chart = app.screen.get_by_role("slider", name="Rating after each battle")

    async def reads(battle):
        await expect(app.screen.locator(".chart-reading")).to_contain_text(f"Battle {battle},")
        assert f": {points[battle]['rating']} (" in await chart.get_attribute("aria-valuetext")

    await reads(50)
    await app.tabs_to(chart)
    await app.presses("ArrowLeft")
    await reads(49)
    await app.presses("Home")
    await expect(chart).to_have_attribute("aria-valuetext", "Before the first battle: 1000")
    await app.taps("Last 30")
    await chart.click(position={"x": 45, "y": 50}, force=True)
    await reads(21)
    await app.looks_right()


async def test_a_page_that_fails_is_tried_again_and_a_replay_leads_back_to_the_same_place(
    world, opens, anna, boris, group
):
    battle = await beats(world, anna, boris)
    await world.passes(3600)
    await give_history(world, anna.id, [boris.id], str(group.id), 25, days=0.01)
    app = await opens(anna, failing=True)
    await app.taps("Profile")
    await app.switches_to("battles")
    rows = app.screen.locator(".records li")
    await expect(rows).to_have_count(20)

    await app.page.route("**/profile/battles?*", lambda route: route.fulfill(status=500), times=1)
    await app.taps("Show more")
    await app.taps("Try again")
    await expect(rows).to_have_count(26)
    await expect(rows.nth(20)).to_be_focused()
    last = app.screen.locator(f"[data-battle='{battle}']")
    await last.click()
    result = app.root.locator("dialog[open]")
    await expect(result).to_contain_text("Victory")
    await app.hears("back_button_pressed")
    await expect(result).to_have_count(0)
    await app.hears("back_button_pressed")

    await expect(last).to_be_in_viewport()

"""A challenge through the demo page: typing the bot's name, picking a duel, and accepting it."""

import pytest
from playwright.async_api import expect

from tests.e2e.test_whole_battle import with_the_bot_at_work
from tests.support.browser import DemoPage

pytestmark = pytest.mark.asyncio(loop_scope="session")


async def test_a_challenge_is_typed_picked_accepted_and_offered_again(
    world, browser, anna, boris, blank_maps
):
    world.telegram.profile.inline_mode = True
    await world.server.introduce()
    world.telegram.create_group("Friends", [anna.user, boris.user], with_bot=False)
    demo = await DemoPage.open(browser, f"{world.url}/demo/", world.settle, reduced_motion="reduce")
    await demo.page.route("**/api/act", lambda route: with_the_bot_at_work(world, route))
    hers, his = demo.phone("Anna"), demo.phone("Boris")
    box, results = hers.chat.locator("textarea"), hers.chat.locator(".results .result")

    await box.fill("@fog")
    await hers.chat.locator(".mentions").get_by_text("@FogArenaBot").click()
    await expect(results).to_have_count(5)
    await expect(hers.chat.locator(".to-bot")).to_contain_text("Start the bot")
    await box.fill("@FogArenaBot stack 10 min")
    await expect(results).to_have_count(1)
    await results.click()
    await expect(box).to_have_value("")
    await his.sees("Anna is looking for a duel!")

    await his.taps("Accept")
    await his.taps("1. ")
    await hers.taps("Pick a kit")
    await hers.taps("1. ")
    await world.acts(anna, (await world.newest_room(anna)).id, "resign")
    await demo.group.sees("Anna resigns in round 1.")

    await demo.group.taps("New challenge")
    await expect(demo.group.chat.locator(".results .result")).to_have_count(5)
    assert demo.errors == []

"""A tournament's running battles in the browser."""

import pytest
from playwright.async_api import expect

from tests.support.tournaments import Contest

pytestmark = pytest.mark.asyncio(loop_scope="session")


async def test_the_cards_follow_their_battles_and_a_tap_watches_one(
    world, opens, anna, boris, vera, group, monkeypatch
):
    monkeypatch.setattr("engine.services.tournaments.live.FRESH_SECONDS", 0.05)
    contest = await Contest.open(world, anna, [anna, boris, vera, world.person("Gleb")], group)
    first, second = await contest.live()
    app = await opens(world.person("Sam"), contest.id)
    cards = app.screen.locator(".running-card")
    await expect(cards).to_contain_text(["Picking kits"] * 2)

    await contest.comes(second)
    await expect(cards.last).to_contain_text("Battle round 1")
    async with world.socket(fan := world.person("Fan"), second.id):
        await expect(cards.last).to_contain_text("Watching: 1")
    await contest.decides(first)
    await expect(cards).to_have_count(1)
    await cards.click()

    await app.page.wait_for_url(f"**battle={second.id}*")
    await expect(app.screen).to_have_attribute("data-seq", str((await world.view(fan, second.id))["seq"]))

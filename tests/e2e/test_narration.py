"""Narration in the Mini App."""

import pytest
from playwright.async_api import expect

pytestmark = pytest.mark.asyncio(loop_scope="session")


@pytest.mark.parametrize(("language", "words"), [("en", "find Vera"), ("ru", "найдите Веру")])
async def test_an_encounters_opening_waits_on_a_card(world, opens, vera, language, words):
    player = world.person("Anna", language)
    battle = await world.battle(player, gm=vera, scene="on", encounter="causeway")
    app = await opens(player, battle, lottery=True)

    await expect(app.page.locator(".missed")).to_contain_text(words)
    await app.looks_right()

"""Watching a finished battle again."""

import pytest
from playwright.async_api import expect

from tests.bot.test_prose import APART, posts
from tests.e2e.tactics import YARD, quickly, unit_named
from tests.support.staging import stage

pytestmark = pytest.mark.asyncio(loop_scope="session")


async def test_a_replay_steps_slides_and_plays_from_any_side(world, opens, anna, boris):
    battle = await stage(world, YARD, anna, boris, facing={"B": "e"}, hp={"B": 40}, dice=[6, 5, 1])
    await quickly(world, anna, battle, "move", path=[[2, 1]])
    await quickly(world, anna, battle, "move", path=[[3, 1]])
    target = unit_named(await world.view(anna, battle), "Boris")["id"]
    await quickly(world, anna, battle, "aimed_shot", target=target)
    app = await opens(boris, battle)
    slider, tokens = app.sheet.get_by_role("slider"), app.sheet.locator(".token")

    await app.taps("Replay")
    await expect(tokens).to_have_count(2)
    await app.looks_right()
    await app.taps("Step forward")
    await expect(tokens.first).to_have_attribute("data-cell", "2,1")
    await slider.focus()
    await app.presses("End", "ArrowLeft")
    await expect(tokens.first).to_have_attribute("data-cell", "3,1")

    await app.taps("No fog")
    await app.chooses("1")
    await expect(tokens).to_have_count(1)
    await expect(app.sheet).not_to_contain_text("Anna — Move")
    await app.taps("Boris")
    await app.chooses("all")
    await expect(tokens.first).to_have_attribute("data-cell", "3,1")
    await app.taps("Step back")
    await app.taps("Log")
    await expect(app.sheet.locator("li").first).to_contain_text("C2")
    await expect(app.sheet).not_to_contain_text("D2")
    await app.taps("Close")

    await app.animates()
    await app.taps("Step forward")
    await app.watches_for(".roll")
    await app.taps("Play")
    await expect(tokens).to_have_count(1)
    assert await app.appearances() == 1
    await expect(slider).to_have_value(await slider.get_attribute("max"))


async def test_a_replay_shows_a_players_prose_as_text_before_their_order(world, opens, anna, boris):
    battle = await stage(world, APART, anna, boris)
    await posts(world, anna, battle, prose="<b>The fog</b> swallows her steps. " * 8 + "\n\nShe waits.")
    await quickly(world, boris, battle, "resign")
    app = await opens(boris, battle)
    story = app.sheet.locator(".story")

    await app.taps("Replay")
    await app.taps("Step forward")
    await expect(story).to_contain_text("Anna: <b>The fog</b> swallows")
    await app.looks_right()
    await app.taps("Step forward")

    await expect(story).to_have_count(0)

"""Lessons in the Mini App. The catalogue's tours take each of them to its end."""

import pytest
from playwright.async_api import expect

pytestmark = pytest.mark.asyncio(loop_scope="session")


async def test_a_lobby_offers_the_lesson_which_refuses_a_stray_tap_and_leads_back_when_the_battle_calls(
    world, opens, anna, boris
):
    _, lobby = await world.post(boris, "battles", {"id": "lobby"})
    await world.acts(anna, lobby["id"], "join")
    app = await opens(anna, lobby["id"])
    await app.taps("Two-minute lesson")
    await app.sees("1/7")
    await app.does("turn")
    await app.sees("no use for that just now")

    await world.acts(boris, lobby["id"], "begin")
    await expect(app.screen.locator("[data-called]")).to_be_visible()
    await app.looks_right()
    await app.taps("Your battle is waiting")

    await expect(app.screen.locator(".kit").first).to_be_visible()


async def test_a_lesson_that_is_left_can_be_taken_again_or_lead_to_a_practice(world, opens, anna):
    _, lesson = await world.post(anna, "battles", {"id": "lesson", "lesson": True, "rules": "energy"})
    app = await opens(anna, lesson["id"])
    for way_on, sight in (("Take it again", "1/8"), ("Practise", "Practice: pick a kit")):
        await app.does("hide_hints")
        await app.confirms()
        await app.sees("The lesson is closed")
        await app.sheet.get_by_role("button", name=way_on).click()
        await app.sees(sight)

"""A spectator's screen, as the battle goes on."""

import pytest
from playwright.async_api import expect

from tests.e2e.tactics import quickly
from tests.support.scenes import HIT
from tests.support.staging import stage

APART = "A . . .\n# # # #\nB . . ."

pytestmark = pytest.mark.asyncio(loop_scope="session")


async def plays_round(world, battle, anna, boris, column):
    await quickly(world, anna, battle, "move", path=[[column, 0]])
    await quickly(world, anna, battle, "end_turn")
    await quickly(world, boris, battle, "end_turn")
    await world.settle()


async def test_a_spectator_has_a_live_scoreboard_in_place_of_the_empty_map(world, opens, anna, boris):
    battle = await stage(world, "A . B", anna, boris, dice=HIT)
    app = await opens(world.person("Sam"), battle)
    rows = app.screen.locator(".scoreboard tbody tr")
    await expect(rows).to_have_text(["Anna0/000", "Boris0/000"])
    await expect(app.board).to_be_hidden()

    await quickly(world, anna, battle, "snap_shot", target="u2")
    await quickly(world, anna, battle, "end_turn")

    await expect(rows).to_have_text(["Anna1/1450", "Boris0/0045"])
    await expect(app.screen.locator(".score-page .die")).to_have_count(2)
    await app.looks_right()


async def test_the_broadcast_opens_by_itself_follows_and_goes_back_with_an_undo(world, opens, anna, boris):
    gleb = world.person("Gleb")
    battle = await stage(world, APART, anna, boris, gm=gleb, in_round=1, settings={"broadcast": "1"})
    app, fetched = await opens(world.person("Sam"), battle), []
    app.page.on("request", lambda request: fetched.append(request.url))
    anna_on_air = app.screen.locator(".broadcast .token").first
    await expect(app.screen.locator(".scoreboard")).to_be_visible()
    await app.animates()

    await plays_round(world, battle, anna, boris, 1)
    await expect(anna_on_air).to_have_attribute("data-cell", "0,0")
    await expect(anna_on_air).to_be_visible()
    await plays_round(world, battle, anna, boris, 2)
    await expect(anna_on_air).to_have_attribute("data-cell", "1,0")
    await app.sees("Round 1 · 1 round late")
    await world.acts(gleb, battle, "gm_undo")
    await expect(anna_on_air).to_have_attribute("data-cell", "0,0")

    assert not [url for url in fetched if "/broadcast" in url]
    await app.taps("From the start")
    await app.taps("Step forward")
    await expect(app.sheet.locator(".token")).to_have_count(2)


async def test_under_the_broadcast_stands_the_rounds_blow_and_not_its_last_line(world, opens, anna, boris):
    battle = await stage(world, "A . B", anna, boris, dice=HIT, in_round=1, settings={"broadcast": "1"})
    for round_ in range(1, 5):
        if round_ == 3:
            await quickly(world, anna, battle, "snap_shot", target="u2")
        for person in (anna, boris):
            await quickly(world, person, battle, "end_turn")
    await world.settle()

    app = await opens(world.person("Sam"), battle)

    await expect(app.screen.locator(".broadcast .recent > :not(.extra)")).to_contain_text("a hit")


async def test_a_player_watches_it_from_the_menu_and_is_told_of_their_turn(world, opens, anna, boris):
    battle = await stage(world, APART, anna, boris, in_round=1, settings={"broadcast": "1"})
    app = await opens(boris, battle)
    await app.taps("Menu")
    await app.taps("Broadcast")
    await app.sees("Begins in round 2")

    await plays_round(world, battle, anna, boris, 1)
    await expect(app.sheet.locator(".token")).to_have_count(2)
    await quickly(world, anna, battle, "end_turn")

    await expect(app.toast).to_be_visible()


async def test_a_player_whose_side_has_fallen_is_given_the_scoreboard(world, opens, anna, boris):
    picture, vera = "A . B\n# # #\nC . .", world.person("Vera")
    battle = await stage(world, picture, anna, boris, vera, hp={"B": 1}, dice=HIT)
    app = await opens(boris, battle)

    await quickly(world, anna, battle, "snap_shot", target="u2")
    await quickly(world, anna, battle, "end_turn")

    await expect(app.screen.locator(".scoreboard .out")).to_contain_text("Boris")

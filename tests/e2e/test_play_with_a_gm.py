"""A refereed duel and a scene, each played to its end."""

from math import dist

import pytest
from msgspec import json
from playwright.async_api import expect

from tests.e2e.tactics import YARD, cell_in_reach, me_in, next_order, quickly, unit_named
from tests.support.staging import load_dice, stage

pytestmark = pytest.mark.asyncio(loop_scope="session")


async def test_a_refereed_duel_is_played_to_its_end(world, opens, anna, boris, vera):
    battle = await stage(
        world, YARD, anna, boris, gm=vera, settings={"refereed": "on"}, hp={"B": 40}, facing={"B": "w"}
    )
    desk, player = await opens(vera, battle), await opens(anna, battle)
    ruling = desk.dock.locator(".ruling")

    await player.walks_to((1, 0))
    await expect(player.dock).to_contain_text("Your order is with the GM")
    await player.looks_right()
    await expect(ruling).to_contain_text("B1")
    await desk.commands("gm_refuse")
    await desk.fills(words="The floor is gone there.")
    await expect(player.missed.last).to_contain_text("The floor is gone there.")
    await expect(player.me).to_have_attribute("data-cell", "1,1")

    await player.does("attempt")
    await player.looks_right()
    await player.fills(words="I throw a smoke bomb")
    await expect(ruling).to_contain_text("I throw a smoke bomb")
    await desk.commands("gm_approve")
    await desk.looks_right()
    await desk.fills(cost=3)
    await expect(player.screen.locator(".vitals")).to_contain_text("9/12")

    await load_dice(world, battle, [1, 2])
    await player.does("aimed_shot")
    await expect(ruling).to_contain_text("miss")
    await desk.commands("gm_roll")
    await desk.fills(dice="6 5 1")
    await expect(ruling).to_contain_text("45")
    await desk.looks_right()
    assert me_in(await world.view(boris, battle))["gauges"]["hp"]["value"] == 40
    await expect(player.enemies).to_have_count(1)
    await desk.commands("gm_approve")

    await expect(player.dock).to_contain_text("for the GM to confirm")
    await desk.commands("gm_end")
    await desk.confirms()
    await desk.confirms()
    await expect(player.sheet).to_contain_text("Victory")
    await expect(desk.sheet).to_contain_text("Anna wins")


async def fight_it_out(world, battle, gm, players):
    """Plays everybody's part until one side stands, and gives one of its fighters."""
    while True:
        room = await world.services.rooms.get(battle)
        whole = wordless(room.view_for(gm.id))
        standing = [unit for unit in whole["units"] if unit["cell"]]
        if len({unit["side"] for unit in standing}) == 1:
            return standing[0]
        seat = next((place["seat"] for place in whole["order"] if place["active"]), None)
        if seat is None:  # The GM's fighters have all acted, and the GM's turn waits to be closed.
            await quickly(world, gm, battle, "end_turn")
            continue
        mover = players[seat] if seat < len(players) else gm
        view = whole if mover is gm else wordless(room.view_for(mover.id))
        me = me_in(view)
        enemies = [unit["cell"] for unit in standing if unit["side"] != me["side"]]
        action, args = next_order(view, min(enemies, key=lambda cell: dist(cell, me["cell"])))
        await quickly(world, mover, battle, action, **args)


def wordless(view):
    return json.decode(json.encode(view, enc_hook=lambda text: ""))


async def test_three_players_fight_four_of_the_gms_fighters_to_the_end(world, opens, anna, boris, vera):
    gm, players = world.person("Denis"), (anna, boris, vera)
    desk = await opens(gm)
    await desk.taps("Be the GM")
    await desk.sees("GM: Denis")
    await desk.does("set_scene")
    await desk.chooses("on")
    battle = (await world.newest_room(gm)).id
    for person in players:
        await quickly(world, person, battle, "join")
        await quickly(world, person, battle, "choose_kit", kit="gunner")
    await desk.sees("Fighters: 3 of")
    await desk.looks_right()
    await desk.does("begin")
    await desk.passes_lottery()
    await expect(desk.dock).to_contain_text("Tap the map to place fighters")
    await desk.looks_right()

    whole = await world.view(gm, battle)
    taken, rows = [unit["cell"] for unit in whole["units"]], whole["board"]["rows"]
    floor = [[x, y] for y, row in enumerate(rows) for x, mark in enumerate(row) if mark == "."]
    free = sorted((cell for cell in floor if cell not in taken), key=lambda cell: dist(cell, taken[0]))
    for cell in free[6:10]:
        await desk.commands("gm_spawn", at=cell)
        await desk.fills(kit="scout", name="Orc")
    await expect(desk.board.locator(".token")).to_have_count(7)
    await desk.commands("gm_resume")

    first = await world.mover(battle, *players)
    player = await opens(first, battle)
    await player.orders("draw", weapon="machine_gun")
    await player.orders("end_turn")
    while (mover := await world.mover(battle, gm, *players)) is not gm:
        await quickly(world, mover, battle, "end_turn")

    view = await world.view(gm, battle)
    goal = cell_in_reach(view)
    await desk.catches_up(view["seq"])
    await desk.looks_right()
    await desk.switches_to("desk")
    await desk.taps_cell(goal)
    await expect(desk.sheet).to_contain_text("Add a fighter")
    await desk.taps("Close")
    await desk.switches_to("fighter")
    await desk.walks_to(goal)
    assert unit_named(await world.view(gm, battle), "Orc")["cell"] == goal

    for app in (desk, player):
        await app.hears("back_button_pressed")
    survivor = await fight_it_out(world, battle, gm, players)
    for app in (desk, player):
        await app.taps("Arena")
    await desk.switches_to("desk")
    await desk.commands("gm_end")
    await desk.fills(winner=str(survivor["seat"]))
    await desk.confirms()
    await expect(player.sheet).to_contain_text("Victory" if survivor["seat"] < 3 else "Defeat")
    await expect(player.sheet).to_contain_text("not rated")
    await expect(player.sheet.locator(".lot")).to_have_count(7)

"""Giving orders on the battle screen."""

import pytest
from playwright.async_api import expect

from engine.board.grid import cell_label
from tests.e2e.tactics import cell_in_reach, face_off, first_turn, me_in, open_options

pytestmark = pytest.mark.asyncio(loop_scope="session")


async def test_a_tap_shows_the_path_and_only_a_second_tap_walks_it(world, opens, anna, boris):
    battle, mover, _ = await first_turn(world, anna, boris)
    before = await world.view(mover, battle)
    start, goal = me_in(before)["cell"], cell_in_reach(before)
    app = await opens(mover, battle)

    await app.taps_cell(goal)
    await expect(app.dock).to_contain_text("Move · 1 AP")
    await expect(app.screen.locator(".pip.spent")).to_have_count(1)
    await expect(app.board.locator(".cone.planned")).to_have_count(1)
    await app.taps_cell(cell_in_reach(before, 2))
    await expect(app.board.locator(".waypoint")).to_have_count(1)
    await app.taps("Take back the last waypoint")
    assert me_in(await world.view(mover, battle))["cell"] == start

    await app.taps_cell(goal)
    assert me_in(await world.view(mover, battle))["cell"] == goal
    await expect(app.me).to_have_attribute("data-cell", f"{goal[0]},{goal[1]}")


async def test_what_cannot_be_done_says_why_and_costs_nothing(world, opens, anna, boris):
    battle, mover, _ = await first_turn(world, anna, boris)
    before = await world.view(mover, battle)
    wall = next((row.index("#"), y) for y, row in enumerate(before["board"]["rows"]) if "#" in row)
    app = await opens(mover, battle)

    await app.does("aimed_shot")
    await expect(app.toast).to_contain_text("Nobody attacks in round 1")
    await app.taps_cell(wall)
    await expect(app.toast).to_contain_text(f"obstacle on {cell_label(wall, 'latin')}")
    await app.does("end_turn")
    await expect(app.sheet).to_contain_text("lose 12 AP")
    await app.taps("Go back")

    assert await world.view(mover, battle) == before


async def test_a_double_tap_fires_once_and_the_shot_is_acted_out(world, opens, anna, boris):
    battle, shooter, target = await face_off(world, anna, boris)
    ap = me_in(await world.view(shooter, battle))["gauges"]["ap"]["value"]
    app = await opens(shooter, battle)
    await app.animates()
    await app.watches_for(".roll")

    await app.taps_cell(me_in(await world.view(target, battle))["cell"])
    await expect(app.caption).to_contain_text(f"{target.name} · Machine gun")
    await expect(app.key("snap_shot")).to_contain_text("3 AP · 28%")
    await app.key("snap_shot").evaluate("key => { key.click(); key.click(); }")
    await expect(app.ticker).to_contain_text(f"You take a snap shot at {target.name}")
    await app.settled()

    assert me_in(await world.view(shooter, battle))["gauges"]["ap"]["value"] == ap - 3
    assert await app.appearances() == 1
    assert any("impact_style" in told for told in await app.told("web_app_trigger_haptic_feedback"))


async def test_a_turn_can_be_played_by_keyboard_alone(world, opens, anna, boris):
    battle, mover, waiter = await first_turn(world, anna, boris)
    view = await world.view(mover, battle)
    (column, row), reach = me_in(view)["cell"], open_options(view)["move"]["params"][0]["choices"]
    ways = {"Up": [column, row - 1], "Down": [column, row + 1], "Left": [column - 1, row]}
    way, goal = next((way, cell) for way, cell in ways.items() if cell in reach)
    app = await opens(mover, battle, lottery=True)

    await app.tabs_to(app.sheet.locator(".fuse"))
    await app.presses("Enter")
    await app.tabs_to(app.board)
    await app.presses(f"Arrow{way}")
    await expect(app.root.locator("#announcer")).to_contain_text(cell_label(goal, "latin"))
    await app.presses("Enter", "Enter")
    for control in (app.key("draw"), app.sheet.locator(".row").first, app.key("end_turn")):
        await app.tabs_to(control)
        await app.presses("Enter")
    await app.tabs_to(app.sheet.locator("[data-confirm]"))
    await app.presses("Space")

    me = me_in(await world.view(mover, battle))
    assert (me["cell"], me["items"][0]["in_hand"]) == (goal, True)
    assert await world.mover(battle, anna, boris) is waiter


async def test_a_plan_is_dropped_when_the_time_runs_out(world, opens, anna, boris):
    battle, mover, waiter = await first_turn(world, anna, boris, pace="45")
    app = await opens(mover, battle)
    await app.taps_cell(cell_in_reach(await world.view(mover, battle)))

    await world.passes(35)
    await expect(app.screen.locator(".clock.urgent")).to_be_visible()
    await expect(app.board.locator(".goal")).to_be_visible()
    await world.passes(15)

    await expect(app.dock).to_contain_text(f"Waiting for {waiter.name}")
    await expect(app.ticker).to_contain_text("Your time ran out")
    await expect(app.board.locator(".goal")).to_have_count(0)


async def test_a_large_map_starts_on_the_player_and_pans_and_pinches(world, opens, anna, boris):
    battle, mover, _ = await first_turn(world, anna, boris, map="factory")
    app = await opens(mover, battle)
    await expect(app.me).to_be_in_viewport(ratio=1)

    async def corner_and_cell_size():
        corner, next_to_it = await app.place_of((0, 0)), await app.place_of((1, 0))
        return corner, round(next_to_it["x"] - corner["x"])

    assert (await corner_and_cell_size())[1] == 32
    await app.taps("Show the whole map")
    _, small = await corner_and_cell_size()
    assert small < 16

    await app.drags(((160, 280), (100, 280)), ((200, 280), (260, 280)))
    corner, large = await corner_and_cell_size()
    assert large > 3 * small

    await app.drags(((180, 280), (200, 320)))
    moved, _ = await corner_and_cell_size()
    assert (round(moved["x"] - corner["x"]), round(moved["y"] - corner["y"])) == (20, 40)
    await expect(app.board.locator(".goal")).to_have_count(0)


async def test_a_spectator_sees_the_scoreboard_and_no_fighter(world, opens, anna, boris, vera):
    battle, *_ = await face_off(world, anna, boris)

    app = await opens(vera, battle)

    await app.sees("You are watching")
    await expect(app.screen.locator(".scoreboard")).to_be_visible()
    await expect(app.board.locator(".token, .trace, .cone")).to_have_count(0)


async def test_names_are_shown_as_they_are_written(world, opens):
    name = "<b>&amp;<img src=x>"
    one, other = world.person(name), world.person("{name} $&")
    battle = await world.battle(one, other)

    app = await opens(other, battle, lottery=True)
    await expect(app.sheet).to_contain_text(name)
    await expect(app.sheet).to_contain_text("{name} $&")
    await app.passes_lottery()
    await expect(app.screen.locator(".order")).to_contain_text(name)
    await app.taps("Menu")
    await app.taps("Resign")
    await app.confirms()
    await expect(app.sheet).to_contain_text(f"{name} wins.")
    await expect(app.root.locator("img")).to_have_count(0)

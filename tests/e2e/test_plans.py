"""Conditions and orders ahead in the Mini App."""

import pytest
from playwright.async_api import expect

from tests.e2e.duel import Duel
from tests.e2e.tactics import me_in
from tests.support.scenes import BODY, HIT, MISS
from tests.support.staging import stage

pytestmark = pytest.mark.asyncio(loop_scope="session")

CORNER = """
    A . . . . .
    # # # . # #
    . . . . . .
    . . . . . .
    . . . B . .
"""


async def deeds(world, battle, seat):
    return [entry.action for entry in await world.entries(battle) if entry.seat == seat]


async def reacts(scope, *reactions):
    for reaction in reactions:
        await scope.locator(f"[data-reaction={reaction}]").click()


@pytest.mark.parametrize("language", ["en", "ru"])
async def test_a_walk_can_fire_and_fall_back_on_contact(world, opens, boris, language):
    anna = world.person("Anna", language)
    battle = await stage(world, CORNER, anna, boris, dice=HIT + BODY)
    app = await opens(anna, battle)

    await app.taps_cell((3, 2))
    await expect(app.dock.locator("[data-reaction=stop]")).to_have_attribute("aria-pressed", "true")
    await reacts(app.dock, "fire", "back")
    await app.looks_right()
    await app.confirms()

    assert await deeds(world, battle, 0) == ["move", "aimed_shot", "move"]


async def test_a_planned_walk_can_still_be_confirmed_when_the_app_is_pulled_taller(world, opens, anna, boris):
    app = await opens(anna, await stage(world, "A . . . B\n. . . . .", anna, boris, facing={"A": "e"}))
    await app.taps_cell((1, 0))
    await expect(app.dock).to_contain_text("will be left")

    await app.page.set_viewport_size({"width": 390, "height": 844})

    await expect(app.dock.locator("[data-confirm]")).to_be_in_viewport(ratio=1)


async def test_a_walk_stops_on_contact_unless_told_otherwise(world, opens, anna, boris):
    battle = await stage(world, CORNER, anna, boris)
    app = await opens(anna, battle)

    await app.taps_cell((3, 2))
    await reacts(app.dock, "fire", "stop")
    await app.confirms()

    assert await deeds(world, battle, 0) == ["move"]
    await app.taps_cell((3, 0))
    await expect(app.dock.locator("[data-confirm]")).to_be_visible()
    await expect(app.dock.locator(".reactions")).to_have_count(0)


@pytest.mark.parametrize("language", ["en", "ru"])
async def test_an_order_ahead_is_put_together_kept_and_carried_out(world, opens, anna, language):
    boris = world.person("Boris", language)
    battle = await stage(world, CORNER, anna, boris, unarmed="B")
    app = await opens(boris, battle)
    await app.looks_right()

    await app.dock.locator("[data-ahead]").click()
    await app.settled()
    await app.looks_right()
    await app.walks_to((0, 4))
    await app.sheet.locator("[data-add-step]").click()
    await app.orders("turn", facing="n")
    await reacts(app.sheet.locator(".reactions").first, "strike", "back")
    await app.settled()
    await app.looks_right()
    assert (await world.view(boris, battle))["plan"] is None
    await app.confirms()
    await expect(app.screen.locator(".kept")).to_contain_text(
        (await world.view(boris, battle))["plan"]["text"]
    )
    await app.looks_right()

    await world.acts(anna, battle, "end_turn")
    await expect(app.screen.locator(".kept")).to_have_attribute("data-status", "done")
    assert await deeds(world, battle, 1) == ["move", "turn", "end_turn"]
    assert me_in(await world.view(boris, battle))["cell"] == [0, 4]


@pytest.mark.parametrize("language", ["en", "ru"])
async def test_an_attack_that_is_planned_ahead_is_made_again_on_a_miss(world, opens, anna, language):
    boris = world.person("Boris", language)
    facing = {"A": "e", "B": "w"}
    battle = await stage(world, "A . . B .", anna, boris, facing=facing, dice=MISS + HIT + BODY)
    app = await opens(boris, battle)
    await app.dock.locator("[data-ahead]").click()
    await app.settled()
    await app.orders("snap_shot")

    await reacts(app.sheet.locator(".outcomes .reactions").nth(0), "back")
    await reacts(app.sheet.locator(".outcomes .reactions").nth(1), "strike")
    await app.settled()
    await app.looks_right()
    await app.confirms()
    await world.acts(anna, battle, "end_turn")

    assert await deeds(world, battle, 1) == ["snap_shot", "aimed_shot", "end_turn"]


async def test_an_order_ahead_is_withdrawn_or_says_why_it_was_dropped(world, opens, anna, boris):
    battle = await stage(world, CORNER, anna, boris, facing={"B": "n"}, dice=MISS)
    app = await opens(boris, battle)

    async def keeps_a_walk():
        await app.taps("Plan ahead")
        await app.walks_to((0, 4))
        await app.confirms()

    await keeps_a_walk()
    await app.taps("Withdraw")
    assert (await world.view(boris, battle))["plan"] is None
    await keeps_a_walk()
    await world.acts(anna, battle, "move", path=[[3, 0]])

    await expect(app.screen.locator(".kept")).to_contain_text("You saw an enemy appear or move.")
    await app.looks_right()
    await app.screen.locator(".kept .round").click()
    await expect(app.screen.locator(".kept")).to_have_count(0)


async def test_planning_gives_way_to_the_real_turn(world, opens, anna, boris):
    battle = await stage(world, CORNER, anna, boris)
    app = await opens(boris, battle)
    await app.taps("Plan ahead")
    await app.walks_to((0, 4))

    await world.acts(anna, battle, "end_turn")

    await expect(app.toast).to_contain_text("Your turn has come")
    await app.walks_to((1, 4))
    assert await deeds(world, battle, 1) == ["move"]


@pytest.mark.parametrize("rules", ["energy", "stack", "rollkeep"])
async def test_every_system_can_be_planned_ahead(world, opens, anna, rules):
    boris = world.person("Борис", "ru")
    duel = await Duel.of(world, rules, anna, boris)
    action = {"energy": "end_turn", "stack": "attack", "rollkeep": "roll"}[rules]
    await duel.runs_until("attack" if rules == "rollkeep" else action, person=anna)
    app = await opens(boris, duel.id)

    await app.dock.locator("[data-ahead]").click()
    await app.settled()
    await app.looks_right()
    await app.does(action)
    if rules == "stack":
        await app.confirms()
    await app.looks_right()
    await app.confirms()

    assert (await duel.view(boris))["plan"]["status"] == "waiting"

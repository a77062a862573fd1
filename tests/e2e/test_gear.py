"""Gear in the Mini App: the belt, throws, doors and crates by taps, and a whole battle."""

import pytest
from playwright.async_api import expect

from tests.e2e.tactics import me_in, quickly, unit_named
from tests.e2e.test_keys import HASTY, centre_of
from tests.support.gear_battles import (
    A_CELL,
    B_CELL,
    C_CELL,
    GEAR_ACTIONS,
    club_battle,
    gear_turn,
    geared_battle,
    workshop,
)

pytestmark = pytest.mark.asyncio(loop_scope="session")

DOOR = (3, 1)
RULER = 18
MOST_ORDERS = 80
NOTE_EFFECTS = """(effects) => {
    window.effects = [];
    const note = ({addedNodes}) => addedNodes.forEach((node) => window.effects.push(node.classList[0]));
    new MutationObserver((changes) => changes.forEach(note)).observe(effects, {childList: true});
}"""


@pytest.fixture
def four(world, anna, boris, vera):
    return anna, boris, vera, world.person("Gleb")


async def belt_of(world, person, battle):
    return {
        item["name"]: item["count"]
        for item in me_in(await world.view(person, battle))["items"]
        if "count" in item
    }


async def icon_on(world, person, battle, cell):
    return [
        marker["icon"]
        for marker in (await world.view(person, battle))["markers"]
        if marker["cell"] == [*cell]
    ]


async def test_a_throw_is_aimed_seen_and_confirmed_and_no_double_tap_throws_it_or_another(
    world, opens, four, anna
):
    battle = await workshop(world, *four)
    app = await opens(anna, battle)

    await app.does("use_grenade")
    await expect(app.board.locator(".range")).to_have_count(1)
    await app.taps_cell((10, 0))
    await expect(app.toast).to_contain_text("has a range of 6")
    await app.taps_cell(B_CELL)
    await app.taps_cell(B_CELL)
    await expect(app.board.locator(".blast, .scatter")).to_have_count(2)
    await expect(app.dock).to_contain_text("72%50 damage")
    assert (await belt_of(world, anna, battle))["Grenade"] == 2

    await app.dock.locator("[data-confirm]").evaluate("key => { key.click(); key.click(); }")
    await app.settled()
    await expect(app.key("use_grenade").locator(".count")).to_have_text("×1")
    assert (await belt_of(world, anna, battle))["Grenade"] == 1
    assert me_in(await world.view(anna, battle))["gauges"]["ap"]["value"] == 7


async def test_a_double_tap_on_the_belt_leaves_the_item_in_hand_and_unspent(world, opens, four, anna):
    battle = await workshop(world, *four, items={"A": {"stimulant": 1}})
    app = await opens(anna, battle)
    await app.does("use_stimulant")
    await app.page.evaluate(HASTY)

    await app.page.touchscreen.tap(*await centre_of(app.key("use_stimulant")))
    await app.settled()

    await expect(app.key("use_stimulant")).to_have_attribute("aria-pressed", "true")
    assert await belt_of(world, anna, battle) == {"Stimulant": 1}


async def test_a_throw_that_would_catch_a_friend_warns_and_then_asks(world, opens, four, anna):
    battle = await workshop(world, *four)
    app = await opens(anna, battle)
    await app.does("use_grenade")

    await app.taps_cell((3, 4))
    await expect(app.caption).to_contain_text("A miss may catch your own side")
    await app.taps_cell((1, 4))
    await expect(app.caption).to_have_text("It will catch your own side: Vera.")
    await app.confirms()

    await expect(app.sheet).to_contain_text("Do it anyway?")
    assert (await belt_of(world, anna, battle))["Grenade"] == 2


async def test_a_slot_stays_put_when_its_neighbour_is_used_up_and_out_of_turn(world, opens, four, anna):
    battle = await workshop(world, *four)
    app = await opens(anna, battle)

    async def places():
        return [await centre_of(app.key(f"use_{item}")) for item in ("grenade", "smoke", "medkit")]

    before = await places()
    await app.taps_cell(B_CELL)
    await app.does("use_smoke")
    await app.confirms()
    assert "Smoke" not in await belt_of(world, anna, battle)
    assert await places() == before
    await app.does("use_smoke")
    await expect(app.toast).to_contain_text("none left")

    await app.orders("end_turn")
    assert await places() == before
    await app.does("use_grenade")
    await expect(app.toast).to_contain_text("Lobbed up to 6 cells")


async def test_an_item_is_used_on_a_tapped_friend_and_another_is_handed_over(world, opens, four, anna, vera):
    battle = await workshop(world, *four)
    app = await opens(anna, battle)

    await app.does("use_medkit")
    await app.taps_cell(B_CELL)
    await expect(app.toast).to_contain_text("cannot be used there")
    await app.taps_cell(C_CELL)
    await app.confirms()
    await app.does("hand_over")
    await app.chooses("smoke")

    assert me_in(await world.view(vera, battle))["gauges"]["hp"]["value"] == 95
    assert await belt_of(world, vera, battle) == {"Smoke": 1}


async def test_a_door_is_walked_up_to_opened_and_shut_by_tapping_it(world, opens, four, anna):
    battle = await workshop(world, *four)
    app = await opens(anna, battle)

    await app.walks_to(DOOR)
    assert me_in(await world.view(anna, battle))["cell"] == [2, 1]
    await app.walks_to(DOOR)
    assert await icon_on(world, anna, battle, DOOR) == ["door_open"]
    await app.taps_cell(DOOR)
    await app.does("close_door")
    assert await icon_on(world, anna, battle, DOOR) == ["door_shut"]
    await app.does("open_door")
    assert await icon_on(world, anna, battle, DOOR) == ["door_open"]
    await app.walks_to(DOOR)
    assert me_in(await world.view(anna, battle))["cell"] == [*DOOR]


async def test_a_walk_goes_round_a_hazard_unless_that_is_tapped(world, opens, anna, boris):
    battle = await geared_battle(world, "A ! . # B\n. ! . # #\n. . . # #", anna, boris)
    app = await opens(anna, battle)

    await app.taps_cell((2, 0))
    await expect(app.dock).to_contain_text("It goes round B1, for 2 AP more")
    await app.presses("Escape")
    await app.taps_cell((1, 0))
    await app.taps_cell((2, 0))
    await expect(app.caption).to_have_text("A hazard on B1 will cost you 20 health.")
    await app.confirms()

    me = me_in(await world.view(anna, battle))
    assert (me["cell"], me["gauges"]["hp"]["max"] - me["gauges"]["hp"]["value"]) == ([2, 0], 20)


async def test_on_a_large_map_a_throws_reach_comes_into_the_frame_and_then_the_thrower_again(
    world, opens, anna, boris
):
    picture = "\n".join(["B#" + "." * 18, "##" + "." * 18, *["." * 20] * 17, "." * 19 + "A"])
    own = {"items": {"smoke": {"aim": "cell", "range": 9, "effects": [{"smoke": 1}]}}}
    battle = await geared_battle(world, picture, anna, boris, own=own, items={"A": {"smoke": 1}})
    app = await opens(anna, battle)
    await app.page.set_viewport_size({"width": 320, "height": 520})

    async def is_open_to_a_tap(cell):
        place, frame = await app.place_of(cell), await app.board.bounding_box()
        spot = [frame["x"] + place["x"], frame["y"] + place["y"]]
        if min(place.values()) < RULER:
            return False
        return await app.page.evaluate(
            "spot => !!document.elementFromPoint(...spot)?.closest('.board')", spot
        )

    assert [await is_open_to_a_tap(cell) for cell in ((19, 19), (10, 10))] == [True, False]
    await app.does("use_smoke")
    assert await is_open_to_a_tap((10, 10))
    await app.taps_cell((10, 10))
    await app.confirms()
    assert await is_open_to_a_tap((19, 19))


async def test_the_gm_gives_takes_and_places_by_taps_and_a_player_picks_up_by_taps(world, opens, four, anna):
    gm = world.person("Master")
    battle = await workshop(world, *four, gm=gm, items={})
    desk = await opens(gm, battle)

    await desk.commands("gm_give", at=A_CELL)
    await desk.fills(item="mine", count=3)
    await desk.commands("gm_seize", at=A_CELL)
    await desk.fills(item="mine")
    await desk.commands("gm_put", at=(5, 5))
    await desk.fills(feature="crate")
    for item in ("flash", "detector"):
        await desk.taps_cell(A_CELL)
        await desk.sheet.locator("[data-its-cell]").click()
        await desk.sheet.locator("[data-action=gm_drop]").click()
        await desk.fills(item=item)
    assert await icon_on(world, gm, battle, (5, 5)) == ["crate"]

    app = await opens(anna, battle)
    await app.taps_cell(A_CELL)
    await app.taps("Detector")

    assert await belt_of(world, anna, battle) == {"Mine": 2, "Detector": 1}
    assert await icon_on(world, anna, battle, A_CELL) == ["flare"]


async def test_an_order_ahead_may_walk_to_a_door_open_it_and_throw_from_there(world, opens, four, anna):
    battle = await workshop(world, *four, turn="D")
    app = await opens(anna, battle)

    await app.screen.locator("[data-ahead]").click()
    await app.settled()
    await app.walks_to(DOOR)
    await app.taps("Add")
    await app.does("open_door")
    await app.taps("Add")
    await app.does("use_smoke")
    await app.taps_cell((8, 0))
    await app.confirms()
    await app.confirms()
    await expect(app.root.locator(".kept[data-status=waiting]")).to_be_visible()
    await quickly(world, four[3], battle, "end_turn")
    await world.settle()

    assert await icon_on(world, anna, battle, DOOR) == ["door_open"]
    assert "Smoke" not in await belt_of(world, anna, battle)


@pytest.mark.parametrize("moving", [True, False])
async def test_gear_is_animated_unless_motion_is_reduced(world, opens, four, anna, moving):
    items = {"A": {"grenade": 1, "medkit": 1, "detector": 1}}
    battle = await workshop(world, *four, items=items, dice=[6, 6], hp={"A": 100})
    app = await opens(anna, battle)
    if moving:
        await app.animates()
    await app.board.locator(".effects").evaluate(NOTE_EFFECTS)

    await quickly(world, anna, battle, "use_grenade", cell=[*B_CELL])
    await quickly(world, anna, battle, "use_medkit")
    await quickly(world, anna, battle, "move", path=[[2, 1]])
    await quickly(world, anna, battle, "open_door")
    await app.catches_up((await world.view(anna, battle))["seq"])

    shown = [name for name in await app.page.evaluate("window.effects") if name != "spot"]
    assert shown == (["thrown", "explosion", "hit", "heal", "door"] if moving else [])
    assert unit_named(await world.view(four[1], battle), "Boris")["gauges"]["hp"]["value"] == 90


async def test_a_battle_with_a_groups_own_gear_is_played_to_its_end_by_taps(world, opens, anna, boris, group):
    battle = await club_battle(world, anna, boris, group)
    apps = {person: await opens(person, battle) for person in (anna, boris)}

    for _ in range(MOST_ORDERS):
        if (await world.view(anna, battle))["result"]:
            break
        mover, (action, args) = await gear_turn(world, battle, anna, boris)
        app, view = apps[mover], await world.view(mover, battle)
        await app.catches_up(view["seq"])
        if action == "search":
            await app.taps_cell(me_in(view)["cell"])
            await app.taps("Crate")
        elif action == "open_door":
            await app.walks_to(next(each["cell"] for each in view["markers"] if each["icon"] == "door_shut"))
        elif action.startswith("use_"):
            await app.does(action)
            for cell in args.values():
                await app.taps_cell(cell)
            await app.confirms()
        else:
            await app.orders(action, **args)
        assert (await world.view(mover, battle))["seq"] > view["seq"], f"{action} did nothing"

    assert {entry.action for entry in await world.entries(battle)} >= GEAR_ACTIONS
    app = apps[anna]
    await expect(app.sheet.locator(".verdict")).to_be_visible()
    await world.settle()
    await app.taps("Replay")
    await expect(app.board.locator("[data-icon=door_shut]")).to_have_count(1)
    await app.sheet.get_by_role("slider").focus()
    await app.presses("End")
    await expect(app.board.locator("[data-icon=door_open]")).to_have_count(1)

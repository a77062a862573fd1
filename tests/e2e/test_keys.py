"""A key says what it will do, keeps its place, and takes no tap that was meant for another."""

from itertools import pairwise

import pytest
from playwright.async_api import expect

from tests.e2e.duel import Duel, option_of
from tests.e2e.tactics import face_off, me_in
from tests.support.rulesets import energy_scenes, frames_scenes
from tests.support.staging import stage, stage_state

pytestmark = pytest.mark.asyncio(loop_scope="session")

HASTY = "window.thinking = -1e6"
"""Every tap then comes too soon after the buttons last changed, however slow the machine is."""


async def centre_of(key):
    box = await key.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


async def test_a_key_shows_the_name_the_odds_and_the_damage_of_the_foe_who_is_tapped(
    world, opens, anna, boris, vera
):
    drawn = energy_scenes.scene("B A C", kits={"C": "knight"}, tp={"C": 5})
    battle = await stage_state(world, "energy", drawn.state, anna, boris, vera)
    app = await opens(anna, battle)
    key = app.key("weapon_attack")
    await expect(key).to_contain_text("50–100%")

    for cell, words in (
        ((0, 0), f"100%Damage 10–15→ {boris.name}"),
        ((2, 0), f"50%Damage 9–14→ {vera.name}"),
    ):
        await app.taps_cell(cell)
        await expect(key).to_contain_text(words)
    await app.looks_right()
    await app.does("weapon_attack")

    assert option_of(await world.view(vera, battle), "dodge")["enabled"]


async def test_a_key_does_not_strike_another_foe_than_the_one_who_is_tapped(world, opens, anna, boris, vera):
    battle = await stage_state(world, "energy", energy_scenes.scene("B A . C").state, anna, boris, vera)
    before = await world.view(anna, battle)
    app = await opens(anna, battle)
    await expect(app.key("weapon_attack")).to_contain_text(boris.name)

    await app.taps_cell((3, 0))
    await app.does("weapon_attack")

    await expect(app.toast).to_contain_text("cannot reach")
    assert await world.view(anna, battle) == before


async def test_a_boarders_key_follows_the_card_that_is_tapped(world, opens, anna, boris):
    duel = await Duel.of(world, "rollkeep", anna, boris, map="boarding")
    me = await duel.runs_until("attack", "parry")
    await duel.acts(me, "parry")
    view = await duel.view(me)
    app = await opens(me, duel.id)
    [action] = await app.dock.locator(".key.attack").first.evaluate("key => [key.dataset.action]")
    foes = option_of(view, action)["params"][0]["choices"]
    assert len({foe["odds"] for foe in foes}) > 1

    for foe in foes:
        await app.taps_card(foe["value"])
        await expect(app.key(action)).to_contain_text(foe["label"])
        await expect(app.key(action)).to_contain_text(f"{min(round(100 * foe['odds']), 99)}%")


async def test_the_last_step_asks_first_if_the_turn_would_end_in_the_ring(world, opens, anna, boris):
    battle = await stage(world, "A . . .\n. . . .\n. . . .\n. . . B", anna, boris, hp={"A": 5}, in_round=30)
    while (me := me_in(await world.view(anna, battle)))["gauges"]["ap"]["value"] > 1:
        await world.acts(anna, battle, "turn", facing="w" if me["facing"] == "n" else "n")
    app = await opens(anna, battle)

    await app.walks_to((1, 0))
    await expect(app.sheet).to_contain_text("Your turn will end in the deadly zone")
    assert me_in(await world.view(anna, battle))["cell"] == [0, 0]
    await app.confirms()

    await expect(app.sheet).to_contain_text("Defeat")


async def test_dodge_and_take_the_hit_stay_put_whichever_is_the_default(world, opens, anna, boris):
    battle = await stage_state(world, "energy", energy_scenes.scene(tp={"B": 50}).state, anna, boris)
    places = {}
    for attack in ("ordinary_attack", "weapon_attack"):
        await world.acts(anna, battle, attack, target="u2")
        app = await opens(boris, battle)
        default = (await world.view(boris, battle))["prompt"]["default"]["action"]
        places[default] = [(await centre_of(app.key(action)))[0] for action in ("dodge", "take_hit")]
        await app.does("take_hit")

    assert places["dodge"] == places["take_hit"]


async def test_a_key_that_stays_keeps_its_place_when_others_come_and_go(world, opens, anna, boris):
    battle = await stage(world, "A . B", anna, boris, unarmed="A")
    app = await opens(anna, battle)
    names = "keys => keys.map((key) => key.dataset.action ?? 'more')"
    layouts = [await app.dock.locator(".key").evaluate_all(names)]
    for action, args in (("draw", {}), ("move", {"path": [[1, 0]]}), ("move", {"path": [[0, 0]]})):
        await world.acts(anna, battle, action, **args)
        await app.catches_up((await world.view(anna, battle))["seq"])
        layouts.append(await app.dock.locator(".key").evaluate_all(names))

    assert len({frozenset(layout) for layout in layouts}) > 1
    for before, after in pairwise(layouts):
        assert all(after.index(name) == place for place, name in enumerate(before) if name in after)


async def test_a_second_tap_on_the_same_spot_does_not_answer_the_next_prompt_but_one_elsewhere_does(
    world, opens, anna, boris
):
    battle, me, _ = await face_off(world, anna, boris)
    app = await opens(me, battle)
    await app.does("snap_shot")
    fired = await world.view(me, battle)
    await app.page.evaluate(HASTY)

    await app.page.touchscreen.tap(*await centre_of(app.key("snap_shot")))
    await app.settled()
    assert await world.view(me, battle) == fired
    await app.does("aimed_shot")

    assert (await world.view(me, battle))["seq"] > fired["seq"]


async def test_a_double_tap_does_not_say_yes_to_the_question_that_its_first_tap_asks(
    world, opens, anna, boris
):
    battle, me, _ = await face_off(world, anna, boris)
    app = await opens(me, battle)
    spot = await centre_of(app.key("end_turn"))
    await app.does("end_turn")
    await app.page.evaluate(HASTY)
    assert await app.page.evaluate(
        "([x, y]) => !!document.elementFromPoint(x, y).closest('[data-confirm]')", spot
    )

    await app.page.touchscreen.tap(*spot)

    await expect(app.sheet).to_contain_text("End your turn")
    assert (await world.view(me, battle))["prompt"]


async def test_a_prompt_that_comes_by_itself_takes_no_tap_that_was_already_on_its_way(
    world, opens, anna, boris
):
    battle = await stage_state(world, "energy", energy_scenes.scene(tp={"B": 5}).state, anna, boris)
    app = await opens(boris, battle)
    await world.acts(anna, battle, "weapon_attack", target="u2")
    await app.catches_up((asked := await world.view(boris, battle))["seq"])

    await app.page.evaluate(HASTY)
    await app.does("take_hit")
    assert await world.view(boris, battle) == asked
    await app.page.evaluate("delete window.thinking")
    await app.does("take_hit")

    assert (await world.view(boris, battle))["prompt"] is None


async def test_a_frames_form_offers_only_what_can_work(world, opens, anna, boris):
    drawn = frames_scenes.drawn("11 . . 21" + " ." * 18 + " 22 12", systems={"12": "melee"})
    app = await opens(anna, await stage_state(world, "frames", drawn.state, anna, boris))
    await expect(app.dock).to_contain_text("🚀3")

    await app.taps_cell((3, 0))
    await app.does("attack")

    offered = await app.sheet.locator("[data-choice]").evaluate_all(
        "all => all.map((one) => one.dataset.choice)"
    )
    assert "direct" in offered
    assert not {"12", "artillery"} & {*offered}


async def test_a_double_tap_on_parry_does_not_throw_the_attack(world, opens, anna, boris):
    duel = await Duel.of(world, "rollkeep", anna, boris)
    me = await duel.runs_until("attack", "parry")
    app, asked = await opens(me, duel.id), await duel.view(me)
    x, y = await centre_of(app.key("parry"))
    while await duel.view(me) == asked:
        await app.does("parry")
    defended = await duel.view(me)
    await app.page.evaluate(HASTY)
    nearest = "([x, y]) => [0, -20, 20].find((by) => document.elementFromPoint(x, y + by)?.closest('.key'))"

    await app.page.touchscreen.tap(x, y + await app.page.evaluate(nearest, [x, y]))
    await app.settled()

    assert await duel.view(me) == defended
    await expect(app.sheet).to_have_count(0)

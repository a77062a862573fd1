"""Every command of the GM's, given from the desk. Each new screen is audited as it comes."""

import pytest
from playwright.async_api import expect

from tests.e2e.tactics import A_CELL, B_CELL, YARD, quickly, unit_named
from tests.support.staging import free_cell, stage

pytestmark = pytest.mark.asyncio(loop_scope="session")


async def test_each_edit_is_made_by_taps_on_the_map(world, opens, anna, boris):
    gm = world.person("Вера", "ru")
    battle = await stage(world, YARD, anna, boris, gm=gm)
    desk = await opens(gm, battle)

    async def boris_to(person):
        return unit_named(await world.view(person, battle), "Boris")

    await desk.looks_right()
    await desk.taps_cell(B_CELL)
    await expect(desk.sheet.locator(".seen-by")).to_contain_text("Anna")
    await desk.looks_right()
    await desk.taps("Здоровье")
    await desk.fills(value=5000)
    await expect(desk.sheet.get_by_role("alert")).to_contain_text("от 0 до 999")
    await desk.looks_right()
    await desk.chooses("subtract")
    await desk.fills(value=15, reason="обвал")
    assert (await boris_to(gm))["gauges"]["hp"]["value"] == 125

    await desk.commands("gm_set", at=A_CELL)
    await desk.fills(gauge="ap", value="+2")
    assert unit_named(await world.view(gm, battle), "Anna")["gauges"]["ap"]["value"] == 14

    await desk.commands("gm_give", at=B_CELL)
    await desk.fills(item="shotgun")
    await desk.commands("gm_face", at=B_CELL)
    await desk.looks_right()
    await desk.fills(facing="s")
    await desk.commands("gm_move", at=B_CELL)
    await desk.confirms()
    await desk.walks_to((0, 5))
    moved = await boris_to(boris)
    assert (moved["cell"], moved["facing"]) == ([0, 5], "s")
    assert [item["name"] for item in moved["items"] if item["in_hand"]] == ["Shotgun"]

    await desk.commands("gm_reveal", at=(0, 5))
    await desk.fills(player="0")
    assert (await boris_to(anna))["cell"] == [0, 5]
    await desk.commands("gm_hide", at=(0, 5))
    await desk.fills(player="0")
    assert (await boris_to(anna))["cell"] is None
    assert (await boris_to(gm))["statuses"] != []
    await desk.commands("gm_lift", at=(0, 5))
    await desk.fills(player="0")
    assert (await boris_to(gm))["statuses"] == []

    await desk.board.blur()
    await desk.tabs_to(desk.board)
    await desk.presses("ArrowRight", "Enter")
    for control in ("[data-action=gm_wall]", "[name=reason]"):
        await desk.tabs_to(desk.sheet.locator(control))
        await desk.presses("Enter")
    assert (await world.view(anna, battle))["board"]["rows"][0] == ".#......"
    await expect(desk.board.locator(".wall-top [transform^='translate(60,20)']")).to_have_count(1)

    await desk.switches_to("chronicle")
    await expect(desk.sheet.locator("li")).to_have_count(9)
    await expect(desk.sheet.locator("li").last).to_contain_text("обвал")
    await desk.looks_right()


async def test_the_gm_runs_the_battle_from_the_desk(world, opens, anna, boris, vera):
    battle = await stage(world, YARD, anna, boris, gm=vera, facing={"B": "e"})
    desk = await opens(vera, battle, failing=True)
    player = await opens(anna, battle)

    await desk.commands("gm_pause")
    await expect(player.dock).to_contain_text("Paused by the GM")
    await player.looks_right()
    await desk.commands("gm_resume")

    await desk.commands("gm_say")
    await desk.fills(player="0", words="A <door> creaks.")
    await expect(player.missed).to_have_text(["GM, to you: A <door> creaks."])
    await desk.commands("gm_dice")
    await desk.fills(dice="3d6")
    await expect(player.ticker.locator(".die")).to_have_count(3)

    await desk.commands("gm_roll")
    await desk.fills(dice="6 7", reason="fate")
    await expect(desk.sheet.get_by_role("alert")).to_contain_text("from 1 to 6")
    await expect(desk.sheet.locator("[name=reason]")).to_have_value("fate")
    await desk.fills(dice="6 5 1")

    await desk.switches_to("eyes")
    await desk.chooses("1")
    await expect(desk.sheet).to_contain_text("Seeing as Boris")
    await expect(desk.sheet.locator(".token")).to_have_count(1)
    await player.does("aimed_shot")
    await expect(player.ticker.locator(".die[data-mark=gm]")).to_have_count(3)
    await expect(desk.sheet.locator(".vitals")).to_contain_text("95/140")
    await desk.looks_right()
    await desk.taps("Back to the desk")

    await desk.commands("gm_undo")
    await desk.confirms()
    await expect(desk.sheet).to_contain_text("Take this back? Anna")
    await desk.confirms()
    await expect(desk.ticker.locator(".line:not(.extra)")).to_contain_text("lready seen")
    assert unit_named(await world.view(vera, battle), "Boris")["gauges"]["hp"]["value"] == 140

    await desk.commands("gm_skip")
    await desk.confirms()
    await expect(player.dock).to_contain_text("Waiting for Boris")
    await expect(player.dock).to_contain_text("GM: Vera")

    await desk.commands("gm_kick", at=B_CELL)
    await desk.confirms()
    await expect(desk.sheet).to_contain_text("Take Boris out of the battle?")
    await desk.confirms()
    await expect(desk.dock).to_contain_text("The rules have ended the battle")
    await desk.looks_right()
    await desk.commands("gm_end")
    await desk.confirms()
    await desk.confirms()

    await expect(player.sheet).to_contain_text("Victory")
    await expect(player.sheet).to_contain_text("The GM altered this battle")
    await player.sheet.locator(".audit summary").click()
    await expect(player.sheet.locator(".audit li", has_text="Reason: fate")).to_be_visible()
    await player.looks_right()


async def test_a_large_map_is_shown_whole_and_a_tap_closes_in_before_it_edits(
    world, opens, anna, boris, vera
):
    battle = await world.battle(anna, boris, gm=vera, map="factory")
    cell = unit_named(await world.view(vera, battle), "Boris")["cell"]
    desk = await opens(vera, battle)
    await expect(desk.board.locator(".rim")).to_be_in_viewport(ratio=1)

    await desk.taps_cell(cell)
    await expect(desk.sheet).to_have_count(0)
    await desk.taps_cell(cell)

    await expect(desk.sheet.locator(".unit")).to_contain_text("Boris")


async def test_the_screen_follows_someone_from_one_part_to_another(world, opens, anna, boris, vera):
    denis = world.person("Denis")
    battle = await stage(world, YARD, anna, boris, gm=vera)
    desk, newcomer = await opens(vera, battle), await opens(denis, battle)

    await desk.commands("gm_replace", at=A_CELL)
    await desk.confirms()
    await expect(desk.sheet.locator(".link")).to_contain_text(f"start=j-{battle}")
    await desk.presses("Escape")
    await expect(newcomer.key("join")).to_be_visible()
    await newcomer.does("join")
    await expect(newcomer.headline).to_contain_text("Your move")
    await expect(newcomer.me).to_have_attribute("data-cell", "1,1")

    await desk.commands("gm_pass")
    await desk.fills(to="Denis")
    await desk.confirms()
    await desk.sees("You are watching")
    await expect(desk.board.locator(".token")).to_have_count(0)

    await newcomer.taps("Menu")
    await newcomer.taps("Commands")
    await expect(newcomer.sheet.locator(".key")).to_have_text(["Pause", "End the battle"])
    await newcomer.taps("Pause")
    await newcomer.confirms()
    await newcomer.commands("gm_resume")
    await quickly(
        world, denis, battle, "snap_shot", target=unit_named(await world.view(denis, battle), "Boris")["id"]
    )
    await expect(newcomer.ticker.locator(".line:not(.extra)")).to_contain_text("You take a snap shot")


async def test_the_desks_question_names_the_player_and_is_refused_once_another_has_the_seat(
    world, opens, anna, boris
):
    gm, denis = world.person("Вера", "ru"), world.person("Denis")
    battle = await stage(world, YARD, anna, boris, gm=gm)
    desk = await opens(gm, battle)
    await desk.commands("gm_replace", at=B_CELL)
    await desk.confirms()
    await expect(desk.sheet.locator(".link")).to_contain_text(f"start=j-{battle}")
    await desk.looks_right()
    await desk.presses("Escape")

    await desk.commands("gm_kick", at=B_CELL)
    await desk.confirms()
    await expect(desk.sheet).to_contain_text("Boris выбудет из боя")
    await desk.looks_right()
    await world.acts(denis, battle, "join")
    await desk.confirms()

    await desk.sees("обстановка изменилась")
    assert not unit_named(await world.view(gm, battle), "Denis")["out"]


async def test_the_desk_asks_before_it_gives_a_seat_to_the_computer(world, opens, anna, boris):
    gm = world.person("Вера", "ru")
    battle = await stage(world, YARD, anna, boris, gm=gm)
    desk = await opens(gm, battle, theme="dark")

    await desk.commands("gm_replace", at=B_CELL)
    await desk.fills(level="easy")

    await expect(desk.sheet).to_contain_text("Boris")
    await desk.looks_right()
    assert (await world.view(boris, battle))["role"] == "player"
    await desk.confirms()
    await desk.sees("бот")
    await desk.catches_up((await world.view(gm, battle))["seq"])
    assert (await world.view(boris, battle))["role"] == "spectator"


async def test_the_desk_offers_to_end_a_scene_in_which_one_side_is_left(world, opens, anna):
    gm = world.person("Вера", "ru")
    battle = await world.battle(anna, gm=gm, scene="on")
    await world.acts(gm, battle, "gm_spawn", kit="scout", cell=free_cell(await world.view(gm, battle)))
    await world.acts(gm, battle, "gm_resume")
    await world.acts(gm, battle, "gm_kick", player="1")
    desk = await opens(gm, battle)
    await expect(desk.headline).to_contain_text("Осталась одна сторона")
    await expect(desk.dock).not_to_contain_text("По правилам")
    await desk.looks_right()

    await desk.key("gm_end").click()
    await desk.confirms()
    await expect(desk.sheet).to_contain_text("Победа: Anna")
    await desk.looks_right()
    await desk.confirms()

    assert (await world.view(anna, battle))["result"]["verdict"] == "won"


async def test_the_gm_calls_a_reserve_and_ends_their_turn_by_taps(world, opens):
    gm, player = world.person("Вера", "ru"), world.person("Anna")
    battle = await stage(
        world, "A . . # .\n. . . # .", player, gm=gm, against_gm=True, settings={"scene": "on"}
    )
    await world.acts(gm, battle, "gm_spawn", kit="scout", cell=[4, 0], name="Wolf")
    await world.acts(gm, battle, "gm_reserve", kit="scout", cell=[2, 0], name="Wolf")
    await world.acts(gm, battle, "gm_resume")
    await world.acts(player, battle, "end_turn")
    await world.acts(gm, battle, "end_turn")
    desk, watching = await opens(gm, battle), await opens(player, battle)
    await desk.looks_right()
    await watching.looks_right()

    await desk.commands("gm_call")
    await desk.fills(whom="1")
    await expect(watching.ticker).to_contain_text("Wolf")
    await desk.key("end_turn").click()

    await expect(watching.key("end_turn")).to_be_visible()

"""What has happened stays in sight on the smallest phone, and so do teammates and a rematch."""

import pytest
from playwright.async_api import expect

from tests.e2e.screens.tour import SMALLEST_PHONE
from tests.e2e.tactics import LANE, first_turn, quickly
from tests.support.staging import stage

pytestmark = [pytest.mark.asyncio(loop_scope="session"), pytest.mark.usefixtures("blank_maps")]


async def test_an_ambushed_player_reads_the_hit_and_the_rest_is_one_tap_away(world, opens, anna, boris):
    battle = await stage(world, LANE, anna, boris, frozen="A", turn="B", dice=[4, 5])
    app = await opens(boris, battle)
    await app.page.set_viewport_size(SMALLEST_PHONE)

    await quickly(world, boris, battle, "move", path=[[3, 1], [2, 0]])

    await expect(app.screen.locator(".ticker .line:visible")).to_contain_text("Ambush!")
    await app.screen.locator(".ticker").click()
    await expect(app.sheet).to_contain_text("Contact!")


@pytest.mark.parametrize("size", [SMALLEST_PHONE, {"width": 390, "height": 844}], ids=["short", "tall"])
async def test_a_long_russian_name_does_not_push_the_damage_out_of_the_line(world, opens, size):
    foe, me = (world.person(name, "ru") for name in ("Константин Задунайский", "Александра"))
    battle = await stage(world, LANE, foe, me, frozen="A", turn="B", dice=[4, 5])
    app = await opens(me, battle)
    await app.page.set_viewport_size(size)

    await quickly(world, me, battle, "move", path=[[3, 1], [2, 0]])

    words = app.screen.locator(".ticker [data-tone=bad] > span").first
    await expect(words).to_contain_text("урон 45")
    assert await words.evaluate("words => words.scrollHeight - words.clientHeight") < 5


async def test_another_phone_does_not_play_the_lottery_later_in_the_battle(world, opens, anna, boris):
    battle, mover, _ = await first_turn(world, anna, boris)
    await quickly(world, mover, battle, "end_turn")

    app = await opens(mover, battle, lottery=True)

    await expect(app.screen.locator(".ticker")).to_be_visible()
    assert await app.sheet.count() == 0


async def test_team_talk_is_written_in_the_app_and_a_refusal_keeps_the_words(world, opens, anna, boris, vera):
    battle = await stage(world, "A # B # C", anna, boris, vera, teams="AC B")
    app, ally = await opens(anna, battle, failing=True), await opens(vera, battle)
    await app.screen.locator(".ticker").click()
    box = app.sheet.get_by_label("Write to your team")

    await box.fill("far " * 100)
    await app.taps("Send")
    await expect(app.sheet.get_by_role("alert")).to_contain_text("300")
    await expect(box).to_have_value("far " * 100)
    await box.fill("go <b>left</b>")
    await box.press("Enter")

    await expect(ally.screen.locator(".ticker")).to_contain_text("Anna: go <b>left</b>")
    await expect(box).to_have_value("")
    stranger = await world.view(boris, battle)
    assert (stranger["team_talk"], stranger["log"]) == (False, [])


async def test_a_rematch_appears_on_the_opponents_result_and_is_accepted_there(world, opens, anna, boris):
    battle = await world.battle(anna, boris)
    await world.acts(anna, battle, "resign")
    asker, asked = await opens(anna, battle), await opens(boris, battle)

    await asker.taps("Rematch")
    await asker.sees("Fighters: 1")
    await world.settle()

    await expect(asked.sheet).to_contain_text("Waiting for a rematch: Anna")
    await asked.taps("Accept")
    await asker.sees("Fighters: 2")


async def test_a_second_tap_on_a_kit_wins_even_when_the_first_would_begin_the_battle(world, opens, anna):
    app = await opens(anna)
    await app.taps("Practice")
    await app.screen.locator(".kit").first.wait_for()
    room = (await world.newest_room(anna)).id
    second = (await world.view(anna, room))["lobby"]["kits"][1]["id"]

    await app.screen.locator(".kit").evaluate_all("kits => { kits[0].click(); kits[1].click(); }")

    await app.screen.locator(".hud").wait_for()
    assert (await world.services.rooms.get(room)).lobby.member(anna.id).kit == second


async def test_each_score_has_its_owners_name_and_each_system_its_own_help(world, opens, anna, boris, vera):
    tavern = await opens(anna, await world.battle(anna, boris, vera, rules="rollkeep", map="tavern"))
    await expect(tavern.screen.locator(".scores > small")).to_have_text("Felled")

    frames = await opens(anna, await world.battle(anna, boris, vera, rules="frames", map="crossroads"))
    names = frames.screen.locator(".score bdi:not(.unseen)")
    assert sorted(await names.all_inner_texts()) == ["Anna", "Boris", "Vera"]
    await frames.taps("Menu")
    await frames.taps("How to play")
    await expect(frames.sheet).to_contain_text("Doomsday")

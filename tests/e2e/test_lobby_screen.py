"""From an empty list to a battle, without leaving the Mini App."""

import pytest
from playwright.async_api import expect

from tests.e2e.tactics import me_in
from tests.support.miniapp import Handset
from tests.support.tournaments import Contest

pytestmark = pytest.mark.asyncio(loop_scope="session")


async def test_a_host_sets_up_a_lobby_and_a_guest_joins_by_picking_a_kit(world, opens, anna, boris):
    host = await opens(anna)
    await host.taps("New battle")
    await host.sees("Fighters: 1 of 8")
    await host.does("begin")
    await expect(host.toast).to_contain_text("at least 2 players")
    await host.does("set_map")
    await host.chooses("duel")
    await host.picks_kit("Sniper")
    await host.taps("Invite")
    await world.settle()
    battle = (await world.newest_room(anna)).id
    await expect(host.sheet).to_contain_text(battle)

    guest = await opens(boris, battle, lottery=True)
    await guest.does("set_pace")
    await expect(guest.toast).to_contain_text("Only the host")
    await guest.picks_kit("Scout")
    await expect(guest.screen.locator(".kit[aria-pressed=true]")).to_contain_text("Scout")
    await guest.sees("Waiting for the host")
    await host.hears("back_button_pressed")
    await expect(host.screen.locator(".seat.ready")).to_have_count(2)
    await host.does("gm_take")
    await guest.sees("GM: Anna")
    await host.does("begin")

    for app in (host, guest):
        await app.passes_lottery()
    views = [await world.view(person, battle) for person in (anna, boris)]
    assert [me_in(view)["kit"] for view in views] == ["Sniper", "Scout"]
    assert views[0]["title"] == "Arena · Duel"


async def test_a_first_practice_is_two_taps_away(world, opens, anna):
    app = await opens(anna)
    await app.taps("Practice")
    await app.looks_right()
    await app.picks_kit("Scout")
    await app.passes_lottery()
    await world.settle()

    await expect(app.headline).to_contain_text("Your move")
    await app.looks_right()


async def test_a_host_seats_a_computer_and_builds_a_kit_of_their_own(world, opens, anna):
    app = await opens(anna)
    await app.taps("New battle")
    await app.does("set_rules")
    await app.chooses("frames")
    await app.does("add_computer")
    await app.chooses("hard")
    await expect(app.screen.locator(".seat").get_by_role("img", name="Bot")).to_have_count(1)
    ready_made = await app.screen.locator(".kit").count()

    await app.does("build_kit")
    tally = await app.screen.locator(".tally").inner_text()
    await app.screen.locator(".tap", has_text="−").first.click()
    await expect(app.screen.locator(".tally")).not_to_have_text(tally)
    await app.looks_right()
    await app.does("keep_kit")

    await expect(app.screen.locator(".kit").nth(ready_made)).to_have_attribute("aria-pressed", "true")
    await app.does("remove_computer")
    await app.sees("Fighters: 1 of")


async def test_the_list_leads_to_battles_and_changes_the_language(world, opens, anna, boris):
    battle = await world.battle(anna, boris)
    app = await opens(await world.mover(battle, anna, boris))
    await app.sees("Waiting for you")

    await app.taps("Language")
    await app.chooses("ru")
    await app.sees("Ждут вас")
    await app.taps("Правила")
    await expect(app.sheet.locator(".book h1")).to_have_text("Арена")
    await app.chooses("energy")
    await expect(app.sheet.locator(".book h1")).to_have_text("Энергия")
    await app.taps("Закрыть")
    await app.taps("Арена")

    await app.passes_lottery()
    await expect(app.headline).to_contain_text("Ходите вы")
    assert (await app.told("web_app_setup_back_button"))[-1]["is_visible"]


async def test_a_start_parameter_opens_its_battle_and_the_lottery_gives_way(world, browser, anna, boris):
    battle = await world.battle(anna, boris)
    app = await Handset.new(browser)

    await app.launches(world.url, anna.init_data(start_param=f"b-{battle}"))
    await expect(app.sheet.locator(".die").first).to_be_visible()
    await app.animates()
    await app.page.evaluate("document.getAnimations().find((it) => it.animationName === 'burn')?.finish()")

    await expect(app.sheet).to_have_count(0)
    await expect(app.me).to_be_visible()
    assert "tgWebAppData" not in app.page.url


async def test_one_who_is_called_again_begins_the_match_with_one_tap(world, opens, anna, boris, vera, group):
    contest = await Contest.open(world, anna, [boris, vera], group)
    [game] = await contest.live()
    await contest.comes(game, boris.id)
    app = await opens(boris, game.id)
    await app.sees("Waiting for your opponent")
    await world.passes(400)
    await contest.comes(game, vera.id)

    await app.sees("I’m here")
    await app.looks_right()
    await app.taps("I’m here")

    await expect(app.screen.locator(".kit")).to_have_count(0)
    assert (await world.view(boris, game.id))["status"] == "running"


async def test_one_who_is_removed_is_told_so_and_offered_no_kit(world, opens, anna, boris, group):
    await anna.says("/battle", group)
    await boris.taps("Join", group)
    app = await opens(boris, (await world.newest_room(anna)).id)

    for label in ("Settings", "Remove a player", "Boris"):
        await anna.taps(label, group)

    await app.sees("The host has removed you from this lobby")
    await app.looks_right()
    await expect(app.screen.locator(".kit, .waiting")).to_have_count(0)


async def test_a_slow_lobby_offers_the_phones_zone_for_the_night(world, opens, anna):
    app = await opens(anna, failing=True)
    await app.taps("New battle")
    await app.does("set_pace")
    await app.chooses("3600")
    await app.taps("My night")
    await expect(app.sheet).to_contain_text("Set your time zone")

    await app.taps("Use this phone’s zone")
    await expect(app.sheet).to_contain_text("Your night: 23:00–08:00")
    await app.looks_right()
    for hours, answer in (("20-9", "at most 10 hours, and 20:00"), ("1-7:30", "Your night: 01:00–07:30")):
        await app.sheet.locator("[name=hours]").fill(hours)
        await app.presses("Enter")
        await expect(app.sheet).to_contain_text(answer)

    assert (await world.services.players.get(anna.id)).zone

"""From an empty list to a battle, without leaving the Mini App."""

import pytest
from playwright.async_api import expect

from tests.e2e.tactics import me_in
from tests.support.miniapp import Handset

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

    guest = await opens(boris, battle)
    await guest.does("set_pace")
    await expect(guest.toast).to_contain_text("Only the player who opened")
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


async def test_the_list_leads_to_battles_and_changes_the_language(world, opens, anna, boris):
    battle = await world.battle(anna, boris)
    app = await opens(await world.mover(battle, anna, boris))
    await app.sees("Waiting for you")

    await app.taps("Language")
    await app.chooses("ru")
    await app.sees("Ждут вас")
    await app.taps("Правила")
    await expect(app.sheet.locator(".book h1")).to_have_text("Арена")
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

"""Leaving the app, losing the network, and being signed out."""

import pytest
from playwright.async_api import expect

from tests.e2e.tactics import face_off, first_turn, me_in, quickly
from tests.support.miniapp import Handset
from tests.support.process import eventually

pytestmark = pytest.mark.asyncio(loop_scope="session")


async def fires_and_ends_turn(world, battle, shooter, target):
    victim = me_in(await world.view(target, battle))["id"]
    await world.acts(shooter, battle, "snap_shot", target=victim)
    await world.acts(shooter, battle, "end_turn")


async def test_coming_back_shows_what_was_missed_and_repeats_nothing(world, opens, anna, boris):
    battle, shooter, target = await face_off(world, anna, boris)
    app = await opens(target, battle)
    await app.animates()
    await app.watches_for(".roll")
    seen = len((await world.view(target, battle))["log"])

    await app.hears("visibility_changed", is_visible=False)
    await fires_and_ends_turn(world, battle, shooter, target)
    assert await app.appearances() == 0
    await app.hears("visibility_changed", is_visible=True)

    view = await world.view(target, battle)
    await expect(app.missed).to_have_text([line["text"] for line in view["log"] if line["n"] > seen])
    await expect(app.missed.first).to_contain_text(f"{shooter.name} takes a snap shot at you")
    await app.taps("Close")

    await app.hears("visibility_changed", is_visible=False)
    await app.hears("visibility_changed", is_visible=True)
    await app.catches_up((await world.acts(target, battle, "switch"))["seq"])
    assert await app.appearances() == 1
    await app.page.reload()
    await expect(app.headline).to_contain_text("Your move")
    await app.settled()
    await expect(app.root.locator(".missed, .roll, dialog")).to_have_count(0)


async def test_a_dropped_socket_is_shown_and_comes_back_by_itself(world, browser, anna, boris):
    battle, shooter, target = await face_off(world, anna, boris)
    app, sockets, reachable = await Handset.new(browser), [], True

    async def connect(socket):
        if reachable:
            sockets.append(socket)
            socket.connect_to_server()
        else:
            await socket.close()

    await app.page.route_web_socket("**/socket", connect)
    await app.launches(world.url, target.init_data(), battle)
    await app.watches_for(".roll")

    reachable = False
    await sockets[-1].close()
    await expect(app.offline).to_contain_text("Reconnecting")
    await fires_and_ends_turn(world, battle, shooter, target)
    reachable = True

    await expect(app.missed.first).to_contain_text("takes a snap shot at you")
    await expect(app.offline).to_have_count(0)
    assert await app.appearances() == 0, "Nothing is animated under reduced motion"
    assert app.errors == []


async def test_the_log_reaches_back_to_its_first_line(world, opens, anna, boris):
    battle = await world.battle(anna, boris)
    for _ in range(14):
        await quickly(world, await world.mover(battle, anna, boris), battle, "end_turn")
    app = await opens(anna, battle)

    await app.ticker.click()

    await expect(app.sheet.locator("li").last).to_contain_text("The lots are drawn")
    await expect(app.sheet.locator("li")).to_have_count((await world.view(anna, battle))["log"][-1]["n"])


async def test_each_closed_door_says_how_to_get_in(world, opens, anna):
    app = await opens(anna, "nonesuch", failing=True)
    await app.sees("There is no such battle")
    await app.taps("My battles")
    await app.sees("No battles yet")

    await app.page.route("**/battles", lambda route: route.fulfill(status=500), times=1)
    await app.page.reload()
    await app.sees("Something went wrong")
    await app.taps("Try again")
    await app.sees("No battles yet")

    await app.launches(world.url, anna.init_data(auth_date=world.now - 25 * 60 * 60))
    await app.sees("open the game again from the chat with the bot")
    await app.taps("Go to the bot")
    (link,) = await app.told("web_app_open_tg_link")
    assert link["path_full"] == f"/{world.telegram.bot.username}"

    await app.page.goto("about:blank")
    await app.page.goto(world.url)
    await app.sees("Open it in Telegram")


async def test_an_app_left_open_with_no_input_holds_no_notice_back(world, browser, anna, boris):
    battle, mover, waiter = await first_turn(world, anna, boris)
    app = await Handset.new(browser)
    await app.page.clock.install()
    await app.launches(world.url, waiter.init_data(), battle, returning=True)

    async def is_present():
        return await world.services.presence.until(battle, waiter.id) is not None

    async def is_absent():
        return not await is_present()

    await eventually(is_present)
    await app.page.clock.fast_forward(40_000)
    await eventually(is_absent)
    await world.acts(mover, battle, "end_turn")
    assert "Your move" in waiter.chat.last.text

    await app.page.keyboard.press("Shift")
    await eventually(is_present)

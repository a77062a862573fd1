"""Tours of the screens outside a battle: home, troubles, the lobby and the lessons."""

from engine.services.rooms.room import CATALOGUES
from tests.e2e.tactics import face_off, quickly
from tests.support.lessons import obeys
from tests.support.miniapp import launch_url


async def home(tour):
    world, (me, friend, *others) = tour.world, tour.players
    await tour.opens(me)
    await tour.shows("empty")
    for key, name in (("app-language", "language"), ("app-night", "night")):
        await tour.taps(key)
        await tour.shows_sheet(name)
    await tour.taps("app-rules")
    await tour.shows_sheet("rulebook", ".book")
    await quickly(world, friend, await world.battle(me, friend), "resign")
    await world.battle(me, friend, *others)
    await tour.opens(me)
    await tour.shows("list", ".ticket")


async def troubles(tour):
    world, page, me = tour.world, tour.app.page, tour.players[0]
    await tour.opens(me, "nonesuch")
    await tour.shows("no-such-battle")
    await page.route("**/battles", lambda route: route.fulfill(status=500), times=1)
    await tour.opens(me)
    await tour.shows("error")
    await tour.app.launches(world.url, me.init_data(auth_date=world.now - 25 * 60 * 60))
    await tour.shows("signed-out")
    await tour.app.launches(world.url, "")
    await tour.shows("outside-telegram")
    battle, *_ = await face_off(world, me, tour.players[1])
    await page.route_web_socket("**/socket", lambda socket: socket.close())
    await tour.opens(me, battle)
    await tour.shows("reconnecting", ".offline")
    await page.clock.install()
    await page.route("**/api/**", lambda route: route.abort())
    await page.goto(launch_url(world.url, me.init_data()))
    while await page.locator(".late").count():
        await page.clock.run_for(1000)
    await tour.shows("offline")
    await page.add_init_script("delete window.HTMLDialogElement")
    await page.goto(launch_url(world.url, me.init_data(), battle))
    await page.locator(".late").evaluate("splash => splash.remove()")
    await tour.shows("too-old", ".outdated:visible")


async def lobby(tour):
    world, app, (host, *guests) = tour.world, tour.app, tour.players
    await tour.opens(host)
    await tour.taps("app-new-battle")
    await tour.shows("alone", ".kit")
    await tour.taps("app-invite")
    await tour.shows_sheet("invitation")
    for setting in ("rules", "map", "pace"):
        await app.does(f"set_{setting}")
        await tour.shows_sheet(f"choose-{setting}")
    for rules in CATALOGUES:
        await world.acts(host, room := (await world.newest_room(host)).id, "set_rules", value=rules)
        await tour.opens(host, room)
        await app.screen.locator(".kit").first.evaluate("kit => kit.scrollIntoView()")
        await tour.shows(f"kits-{rules}")
        if await app.key("build_kit").count():
            await app.does("build_kit")
            await tour.shows(f"workshop-{rules}", ".bench")
            await quickly(world, host, room, "drop_kit")
    for action, value in (("set_rules", "arena"), ("set_teams", "on")):
        await quickly(world, host, room, action, value=value)
    for guest in guests:
        await world.acts(guest, room, "join")
    await tour.opens(host, room)
    await app.screen.locator(".teams").evaluate("teams => teams.scrollIntoView({block: 'end'})")
    await tour.shows("eight-in-teams")


async def practice(tour):
    await tour.opens(tour.players[0])
    await tour.taps("app-practice")
    await tour.shows("lobby", ".kit")
    await tour.clicks(".kit")
    await tour.app.passes_lottery()
    await tour.world.passes(30)
    await tour.app.does("aimed_shot")
    await tour.shows("refusal", ".toast")


async def lesson(rules, tour):
    world, me = tour.world, tour.players[0]
    await tour.opens(me)
    await tour.taps("app-lesson-offer")
    await tour.shows("choice", "dialog")
    await tour.app.chooses(rules)
    await tour.app.screen.locator(".lesson").wait_for()
    await obeys(
        world, tour.app, me, (await world.newest_room(me)).id, lambda step: tour.shows(f"step-{step}")
    )
    await tour.shows("done", ".verdict")

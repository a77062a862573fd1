"""A tour of the screens that find an opponent."""

from tests.support.strangers import picks_kit, rate


async def opponents(tour):
    world, (me, other, third, *rest) = tour.world, tour.players
    for person in tour.players:
        await person.says("/start")
    await rate(world, {person: 1300 - 45 * place for place, person in enumerate(rest)})
    await third.says("/play rollkeep 1d")

    await tour.opens(me)
    await tour.shows("list")
    await tour.taps("app-find-opponent")
    await tour.shows("terms", "[data-pool]")
    await tour.taps("app-queue-refusals")
    await tour.shows_sheet("nobody-refused")
    await tour.taps("app-find-opponent")
    await tour.shows("waiting", "[data-stage=waiting]")
    await world.passes(300)
    await tour.shows("asked", "[data-stage=asked]")
    await tour.taps("app-queue-here")
    await tour.taps("app-queue-computer")
    await tour.app.root.locator(".kit").first.wait_for()
    await other.says("/play")
    await tour.shows("found-meanwhile", "dialog")
    await tour.opens(me, "queue")
    await tour.shows("found", "[data-stage=paired]")
    await tour.taps("app-queue-to-battle")
    await tour.shows("lobby", ".seat")

    lobby = (await world.services.searching.view(me.id)).lobby
    await picks_kit(world, me, lobby)
    await world.passes(180)
    await tour.shows("nobody-came", ".state .main")
    await other.says("/play")
    battle = (await world.services.searching.view(me.id)).lobby
    for person in (me, other):
        await picks_kit(world, person, battle)
    await world.acts(other, battle, "resign")
    await tour.opens(me, battle)
    await tour.shows("result", "dialog .buttons")
    await tour.app.sheet.get_by_role("button", name=tour.say("app-never-again")).press("Enter")
    await tour.shows("refusing", ".state .wary")
    await tour.taps("app-never-again")
    await tour.shows("refused", ".state")
    await tour.taps("app-find-opponent")
    await tour.taps("app-queue-refusals")
    await tour.shows_sheet("refusals", ".row")
    await tour.taps("app-queue-ladder")
    await tour.shows_sheet("ladder", ".rung.mine")

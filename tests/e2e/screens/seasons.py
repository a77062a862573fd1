"""Tours of a season's screens."""

from functools import partial

from tests.support.brackets import ORGANISER
from tests.support.seasons import PureSeason, Season


async def season(tour):
    world, app = tour.world, tour.app
    *entrants, latecomer = tour.players
    group = world.telegram.create_group("Club", [latecomer.user], admins=[tour.gm.user])
    past = await Season.open(world, tour.gm, entrants, group, "groups")
    await past.is_ruled_for_the_favourites()
    await tour.gm.says("/settings zone Europe/Moscow", group)
    held = await Season.open(world, tour.gm, entrants, group, begun=False)
    await tour.opens(tour.gm, held.id)
    await tour.shows("entry")
    await app.does("set_date")
    await tour.shows_sheet("first-date")
    await app.does("begin")
    await world.settle()
    await app.switches_to("desk")
    await app.does("gm_date")
    await tour.shows("dates", "dialog [data-round]")
    await tour.clicks("dialog [data-round='1']")
    await tour.shows_sheet("move-round")

    first, second = await held.opponents(1)
    await tour.opens(first, held.id)
    await tour.shows("table")
    await tour.clicks(".spotlight .ticket")
    await tour.shows("match", "dialog .appointed")
    await tour.clicks("dialog [data-action=propose_time]")
    await tour.shows("propose", "dialog .suggested")
    await app.confirms()
    await tour.shows_sheet("proposed", "[data-action=decline_time]")
    await tour.opens(second, held.id)
    await tour.shows("asked", ".spotlight .yours")
    await tour.clicks(".spotlight .ticket")
    await tour.shows("answer", "dialog [data-action=accept_time]")
    await tour.clicks("dialog [data-action=accept_time]")
    await tour.shows_sheet("agreed")
    await app.switches_to("rounds")
    await tour.shows("rounds")

    await latecomer.says("/seasons", group)
    await tour.opens(latecomer, held.id)
    await tour.shows("late-entry", "[data-action=join]")
    await tour.clicks("[data-key=seasons]")
    await tour.shows_sheet("past-seasons", ".past")


async def season_tables(tour):
    page, names = tour.app.page, [player.name for player in tour.players]
    await page.route_web_socket("**/socket", lambda socket: None)
    for kind, rounds, player in (("divisions", 2, 7), ("groups", 4, 2), ("groups", 9, ORGANISER)):
        view, speaker = (
            PureSeason(kind, 20, size=4, places=1).plays(rounds).seen(tour.language, player, names)
        )
        answer = partial(lambda body, route: route.fulfill(json=body), speaker.json(view))
        await page.route("**/tournaments/0cup", answer, times=1)
        await tour.opens(tour.players[0], "0cup")
        for tab in ("table", "rounds"):
            await tour.app.switches_to(tab)
            await tour.shows(f"{kind}-{view.status}-{tab}")

"""Tours of a tournament's screens."""

from functools import partial

from tests.support.brackets import played, seen
from tests.support.tournaments import Contest


async def tournament(tour):
    world, app = tour.world, tour.app
    group = world.telegram.create_group("Club", [], admins=[tour.gm.user])
    contest = await Contest.open(world, tour.gm, tour.players, group, begun=False)
    await tour.opens(tour.players[0], contest.id)
    await tour.shows("entered", "[data-key=lesson]")
    await tour.opens(tour.gm, contest.id)
    await tour.shows("entry")
    await app.does("begin")
    await world.settle()
    await app.switches_to("desk")
    await tour.shows("desk")
    await app.does("gm_extend")
    await tour.shows_sheet("choose-match")
    await tour.opens(tour.players[0], contest.id)
    await tour.shows("bracket")
    await tour.clicks("button[data-match]")
    await tour.shows_sheet("match")
    await app.switches_to("about")
    await tour.shows("about")
    await tour.clicks(".spotlight .ticket")
    await tour.shows("match-lobby", ".kit")


async def standings(tour):
    page, names = tour.app.page, [player.name for player in tour.players]
    await page.route_web_socket("**/socket", lambda socket: None)
    for kind, tabs in (
        ("robin", ("table", "rounds")),
        ("swiss", ("table",)),
        ("double", ("bracket", "places")),
    ):
        view, speaker = seen(played(kind, 8), tour.language, player=2, names=names)
        answer = partial(lambda body, route: route.fulfill(json=body), speaker.json(view))
        await page.route("**/tournaments/0cup", answer, times=1)
        await tour.opens(tour.players[0], "0cup")
        for tab in tabs:
            await tour.app.switches_to(tab)
            await tour.shows(f"{kind}-{tab}")
    await tour.clicks("button.placing")
    await tour.shows_sheet("entrant")

"""A tour of naming, accepting and being a commentator, in a lobby and in a tournament."""

from contextlib import AsyncExitStack

from tests.support.commentators import Show
from tests.support.tournaments import Contest


async def commentators(tour):
    world, (host, guest, voice, *fans) = tour.world, tour.players
    await voice.says("/start")
    show = await Show.open(world, host, guest)
    await tour.opens(host, show.id)
    await tour.clicks("[data-action=add_commentator]")
    await tour.shows("naming", "dialog .box")
    await tour.app.fills(to=f"@{voice.user.username}")
    await tour.shows("question", ".commentary.awaited")
    await tour.clicks("[data-action=accept_commentators]")
    await show.does(host, "begin")
    await tour.shows("waiting", ".commentary:not(.awaited)")
    await show.answers(guest, accepts=False)
    await show.does(await show.mover(), "draw")
    async with AsyncExitStack() as stack:
        for fan in fans:
            await stack.enter_async_context(world.socket(fan, show.id))
        await tour.opens(voice, show.id)
        await tour.shows("commentating", ".watchers")
        await tour.taps("app-menu")
        await tour.app.root.locator("dialog .commentary").scroll_into_view_if_needed()
        await tour.shows_sheet("menu", ".commentary")
        await tour.opens(await show.mover(), show.id)
        await tour.shows("watched", ".watchers")
        await tour.opens(tour.gm, show.id)
        await tour.shows("spectating", ".watchers")

    group = world.telegram.create_group("Club", [], admins=[tour.gm.user])
    contest = await Contest.open(world, tour.gm, fans, group, begun=False)
    await contest.does(tour.gm, "add_commentator", to=voice.user.username)
    await tour.opens(fans[0], contest.id)
    await tour.shows("tournament", ".commentary.awaited")

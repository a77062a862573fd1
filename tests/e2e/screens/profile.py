"""A tour of a profile with a year of battles in it."""

from tests.support.profiles import beats, give_history
from tests.support.tournaments import Contest


async def profile(tour):
    world, gm, (owner, *others) = tour.world, tour.gm, tour.players
    await tour.opens(owner)
    await tour.taps("app-open-profile")
    await tour.shows("empty", ".state:not(.loading)")

    group = world.telegram.create_group("Club", [one.user for one in tour.players], admins=[gm.user])
    for player in others:
        await world.services.players.meet(player.id, player.name, tour.language)
    rivals = [player.id for player in others]
    await give_history(world, owner.id, rivals, str(group.id), 4, seed=1, ruleset="energy")
    await give_history(world, owner.id, rivals, str(group.id), 60)
    contest = await Contest.open(world, gm, [owner, others[0]], group)
    (final,) = await contest.live()
    await contest.plays_round(winner=final.players.index(owner.id))
    await beats(world, others[1], owner, group=group)

    await tour.opens(owner, "profile")
    await tour.shows("ratings", ".chart")
    await tour.app.root.locator(".ticket").last.scroll_into_view_if_needed()
    await tour.shows("titles")
    for tab in ("battles", "kits", "opponents"):
        await tour.app.switches_to(tab)
        await tour.shows(tab, f".records[data-key={tab}] li")

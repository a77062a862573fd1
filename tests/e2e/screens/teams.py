"""Tours of a tournament and a season of teams."""

from tests.support.seasons import TeamSeason
from tests.support.teams import TeamContest

NAMES = {
    "en": ("Night Watchmen of Harrow", "Bears", "Owls"),
    "ru": ("Ночные сторожа Замостья", "Медведи", "Совы"),
}


async def teams(tour):
    world, app = tour.world, tour.app
    group = world.telegram.create_group("Club", [], admins=[tour.gm.user])
    captain, second, reserve, rival, other, asker, loner, founder = tour.players[:8]
    own, rivals, third = NAMES[tour.language]
    rosters = {own: [captain, second, reserve], rivals: [rival, other], third: [founder]}
    contest = await TeamContest.of(world, tour.gm, rosters, group, begun=False, team_match="duels")
    for person in (asker, loner):
        person.joins(group)
        await person.says("/start")
    await contest.does(asker, "team_ask", team="1")
    await contest.does(loner, "join")
    await contest.does(founder, "team_invite", member="8")
    await tour.opens(loner, contest.id)
    await tour.shows("no-team", ".team")
    await app.does("team_found")
    await tour.shows_sheet("found")
    await tour.opens(captain, contest.id)
    await tour.shows("own-team", ".request")
    await tour.opens(tour.gm, contest.id)
    await app.does("begin")
    await tour.shows_sheet("begin")
    await contest.does(tour.gm, "begin")
    await contest.does(tour.gm, "gm_disqualify", entrant=str((await contest.state()).seed_of(founder.id)))
    await world.settle()
    await tour.opens(tour.gm, contest.id)
    await app.switches_to("desk")
    await app.does("gm_expel")
    await tour.shows_sheet("expel")
    await tour.opens(captain, contest.id)
    await tour.shows("line-up-due", ".ticket.yours")
    await app.switches_to("teams")
    await tour.shows("teams", ".lineup")
    await tour.clicks(".spotlight .ticket")
    await tour.shows_sheet("line-up")
    await contest.fields(captain, reserve, captain)
    await tour.opens(second, contest.id)
    await tour.clicks(".spotlight .ticket")
    await tour.shows_sheet("awaited")
    await contest.fields(rival, rival, other)
    await contest.wins(reserve)
    await tour.opens(second, contest.id)
    await tour.clicks(".spotlight .ticket")
    await tour.shows_sheet("boards")


async def season_of_teams(tour):
    world, app = tour.world, tour.app
    group = world.telegram.create_group("Club", [], admins=[tour.gm.user])
    captain, second, reserve, rival, other, latecomer = tour.players[:6]
    own, rivals, _ = NAMES[tour.language]
    rosters = {own: [captain, second, reserve], rivals: [rival, other]}
    season = await TeamSeason.of(world, tour.gm, rosters, group, "divisions", team_match="duels")
    await tour.opens(captain, season.id)
    await tour.clicks(".spotlight .ticket")
    await tour.shows("match", "dialog [data-action=team_field]")
    await tour.clicks("dialog [data-action=team_field]")
    await tour.shows("line-up", "dialog .lineup")
    await tour.opens(reserve, season.id)
    await app.switches_to("teams")
    await tour.shows("reserve", ".lineup")

    await tour.opens(tour.gm, season.id)
    await app.switches_to("desk")
    await tour.shows("desk")

    latecomer.joins(group)
    await latecomer.says("/start")
    await season.does(latecomer, "join")
    await tour.opens(latecomer, season.id)
    await tour.shows("late-alone", ".altered")
    await season.does(latecomer, "team_found")
    await tour.opens(latecomer, season.id)
    await app.switches_to("teams")
    await tour.shows("late-team", ".team.mine")

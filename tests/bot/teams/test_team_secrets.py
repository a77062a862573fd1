"""What a line-up and a duel keep from everyone else, through every route and in every chat."""

import re

import pytest

from engine.lobby.commentators import ADD
from engine.protocol.prompt import Action
from tests.support.seasons import HOUR, TeamSeason
from tests.support.teams import TeamContest

pytestmark = pytest.mark.usefixtures("blank_maps")


@pytest.fixture
def mini_app():
    return True


async def every_answer(world, person, subject):
    """Of every route that can be read, whenever it was added."""
    routes = [route for route in world.server.web.router.routes() if route.method == "GET"]
    paths = {route.resource.canonical.removeprefix("/api/v1/") for route in routes}
    readable = sorted(path for path in paths if not path.startswith(("/", "socket", "files")))
    return {path: await world.get(person, re.sub(r"\{\w+\}", subject, path)) for path in readable}


async def test_a_line_up_for_a_set_time_changes_nothing_that_anyone_else_can_read_or_is_sent(
    world, anna, boris, group, teams, wolves, bears
):
    season = await TeamSeason.of(world, anna, teams, group, "divisions", begun=False, team_match="duels")
    boris.joins(group)
    await boris.says("/start")
    naming = Action(action=ADD.action, args={ADD.params[0].name: "@boris"})
    await world.services.organising.act(season.id, anna.id, "commentator", naming, someone=boris.id)
    await season.does(anna, "begin")
    await world.passes((await season.state()).calendar.dates[0] - HOUR / 2 - world.now)
    others = [anna, boris, *bears]
    before = [await every_answer(world, person, season.id) for person in others]
    calls, own = len(world.telegram.calls), await season.view(wolves[1])

    await season.fields(wolves[0], *reversed(wolves))

    assert [await every_answer(world, person, season.id) for person in others] == before
    assert [call for call in world.telegram.calls[calls:] if not call.method.startswith("get")] == []
    assert (await season.view(wolves[1]))["teams"]["lineup"]["order"] == own["teams"]["lineup"]["order"][::-1]


async def test_a_teammate_whose_duel_is_over_and_a_reserve_see_another_duel_as_any_spectator_does(
    world, anna, boris, group, teams, wolves, bears
):
    contest = await TeamContest.of(world, anna, teams, group, team_match="duels")
    boris.joins(group)
    await contest.fields(wolves[0], *wolves)
    await contest.fields(bears[0], *bears)
    finished, running = await contest.live()
    await contest.comes(running)
    await contest.wins(wolves[0])

    async def seen_by(person):
        answers = await every_answer(world, person, running.id)
        return {path: answer for path, answer in answers.items() if path.startswith("battles/{")}

    public = await seen_by(boris)
    assert await seen_by(wolves[0]) == await seen_by(wolves[2]) == public
    assert await seen_by(wolves[1]) != public
    first, second = [await world.services.rooms.get(game.id) for game in (finished, running)]
    assert first.lobby.seed != second.lobby.seed

"""Whose rating moves when a side is broken up in the middle of a battle."""

import pytest

from engine.tournaments import course
from tests.support.teams import TeamContest

pytestmark = pytest.mark.usefixtures("blank_maps")


@pytest.fixture
def teams(wolves, bears):
    return {"Wolves": wolves[:2], "Bears": bears[:2]}


async def fighting(world, anna, group, teams, match):
    contest = await TeamContest.of(world, anna, teams, group, team_match=match)
    for people in teams.values() if match == "duels" else ():
        await contest.fields(people[0], *people)
    for game in await contest.live():
        await contest.comes(game)
    await world.settle()
    assert len(await contest.live()) == (2 if match == "duels" else 1)
    return contest


async def moved(contest):
    await contest.world.settle()
    ladder = await contest.world.services.ladders.ratings(str(contest.group.id), "arena")
    return {contest.people[player].name: it.shown - 1000 for player, it in ladder.items() if it.shown != 1000}


@pytest.mark.parametrize("match", ["duels", "battle"])
@pytest.mark.parametrize("captain", ["Ada", "Abe"])
async def test_a_withdrawal_costs_only_the_captain(world, anna, group, teams, wolves, match, captain):
    ada, abe, _ = wolves
    contest = await fighting(world, anna, group, teams, match)
    if captain == "Abe":
        await ada.says("/teams captain Abe")
        await ada.taps("captain")

    await contest.does(abe if captain == "Abe" else ada, "team_withdraw")

    assert await moved(contest) == {captain: -20, "Bo": 20, "Bea": 20}


@pytest.mark.parametrize("match", ["duels", "battle"])
@pytest.mark.parametrize(("how", "cost"), [("leaves", {"Abe": -20}), ("expelled", {}), ("banned", {})])
async def test_a_member_who_goes_pays_only_if_they_chose_to(
    world, anna, group, teams, wolves, match, how, cost
):
    ada, abe, _ = wolves
    contest = await fighting(world, anna, group, teams, match)
    game = await contest.game_of(ada)
    if how == "leaves":
        await contest.does(abe, "leave")
    elif how == "expelled":
        await contest.does(anna, "gm_expel", member="2")
    else:
        world.telegram.ban(group, abe.user)
        await world.services.tournaments.change(contest.id, lambda cup: course.expel(cup, abe.id))
    await world.settle()

    await world.acts(ada, game.id, "resign")

    own_duel = {"Ada": -20} if match == "duels" else {}
    assert await moved(contest) == {"Bo": 20, "Bea": 20} | cost | own_duel


@pytest.mark.parametrize("match", ["duels", "battle"])
async def test_a_disqualification_moves_no_rating(world, anna, group, teams, match):
    contest = await fighting(world, anna, group, teams, match)

    await contest.does(anna, "gm_disqualify", entrant="0")

    assert await moved(contest) == {}
    assert (await contest.state()).status == "over"

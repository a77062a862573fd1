"""A team match in its rooms: reserves, leavers, bans, ratings and restarts."""

import pytest

from engine.services.rooms.room import CATALOGUES
from tests.app.test_backup import everything, lose_and_restore
from tests.support.teams import TeamContest
from tests.support.tournaments import podium_in

pytestmark = pytest.mark.usefixtures("blank_maps")

WINDOW = 15 * 60


async def called(world, anna, group, teams, kind="single", **settings):
    """Both teams play in the order of joining."""
    contest = await TeamContest.of(world, anna, teams, group, kind, **settings)
    for captain, *others in teams.values():
        if not await contest.live():
            await contest.fields(captain, captain, *others)
    return contest


async def ratings(world, group):
    ladder = await world.services.ladders.ratings(str(group.id), "arena")
    return {player: rating.shown for player, rating in ladder.items()}


@pytest.mark.parametrize("kind", ["single", "double", "robin", "swiss"])
async def test_each_format_reaches_a_champion_whose_members_all_have_the_title(
    world, anna, group, teams, kind
):
    teams["Cats"] = [world.person("Cy"), world.person("Cat")]
    contest = await TeamContest.of(world, anna, teams, group, kind)

    while (await contest.state()).active:
        await world.passes(WINDOW if not await contest.live() else 0)
        for game in await contest.live():
            await contest.decides(game, game.seeds.index(min(game.seeds)))
        await world.passes(30)

    view = await contest.view()
    name = view["entrants"][0]["name"]
    assert f"Champions: {name}!" in podium_in(group).text
    for person in teams[name]:
        _, titles = await world.get(person, "profile/titles")
        assert [title["team"] for title in titles["items"]] == [name]


@pytest.mark.parametrize("rules", [name for name, catalogue in CATALOGUES.items() if catalogue.teams])
async def test_a_team_battle_seats_two_sides_under_any_rules_that_have_them(world, anna, group, teams, rules):
    contest = await TeamContest.of(world, anna, teams, group, rules=rules, team_size="3")
    (game,) = await contest.live()
    for player in game.players:
        await contest.people[player].says("/kit 1")
    assert (await world.services.rooms.get(game.id)).lobby.sides() == [0, 0, 0, 1, 1, 1]

    await contest.does(teams["Bears"][0], "team_withdraw")
    await world.settle()

    winners = (await world.view(anna, game.id))["result"]["winners"]
    assert {game.players[seat] for seat in winners} == {person.id for person in teams["Wolves"]}


async def test_a_reserve_is_called_and_whoever_came_cannot_lose_by_the_wait(
    world, anna, group, teams, wolves, bears
):
    (ada, abe, amy), (bo, bea, _) = wolves, bears
    contest = await called(world, anna, group, teams)
    await contest.comes(await contest.game_of(ada), ada.id, bo.id, bea.id)

    await world.passes(WINDOW + 30)
    assert "so a reserve has your place" in abe.chat.last.text
    assert not any("win this match" in message.text for message in bo.chat.messages)
    game = await contest.game_of(amy)
    assert (await world.view(bo, game.id))["lobby"]["my_kit"] == "scout"
    await amy.taps("Scout")
    assert "Pick your kit again" in bo.chat.last.text
    await world.passes(WINDOW + 30)

    assert (await world.view(bo, game.id))["status"] == "running"


async def test_a_battle_of_unequal_sides_decides_the_match_and_moves_no_rating(
    world, anna, group, wolves, bears
):
    (ada, abe, _), (bo, bea, _) = wolves, bears
    contest = await called(world, anna, group, {"Wolves": [ada, abe], "Bears": [bo, bea]}, "double")
    await contest.comes(await contest.game_of(ada), ada.id, bo.id, bea.id)
    await world.passes(WINDOW + 30)
    assert len((await contest.game_of(ada)).players) == 3

    await contest.wins(bo)
    assert (await contest.view())["matches"][0]["result"]["how"] == "played"
    assert await ratings(world, group) == {}

    await contest.wins(bo)
    assert await ratings(world, group) == {ada.id: 980, abe.id: 980, bo.id: 1020, bea.id: 1020}
    await contest.does(anna, "gm_replay", match=2)
    await world.settle()
    assert await ratings(world, group) == {}


async def test_one_who_leaves_is_replaced_before_the_battle_and_resigns_in_it(
    world, anna, group, teams, wolves, bears
):
    (ada, abe, amy), (bo, bea, _) = wolves, bears
    contest = await called(world, anna, group, teams)
    await contest.comes(await contest.game_of(ada), ada.id, bo.id, bea.id)

    await abe.says("/leave")
    await abe.taps("Withdraw")
    await amy.taps("Scout")
    game = await contest.game_of(amy)
    await contest.does(bo, "leave")
    await world.settle()

    view = await world.view(bea, game.id)
    assert view["status"] == "running"
    assert [game.players[place["seat"]] for place in view["order"] if place["out"]] == [bo.id]
    assert "now the captain of Bears" in "".join(message.text for message in bea.chat.messages)


async def test_a_banned_member_is_replaced_and_a_banned_captain_fields_nothing(
    world, anna, group, teams, wolves, bears
):
    (ada, abe, amy), (bo, bea, ben) = wolves, bears
    contest = await TeamContest.of(world, anna, teams, group, team_match="duels")
    for person in (abe, bo):
        world.telegram.ban(group, person.user)
    await world.passes(120)

    await bo.says("/lineup Bo Bea")
    await contest.fields(ada, ada, abe)
    await contest.fields(bea, bea, ben)

    assert {frozenset(game.players) for game in await contest.live()} == {
        frozenset({ada.id, bea.id}),
        frozenset({amy.id, ben.id}),
    }


async def test_line_ups_and_reserves_outlast_an_outage_and_a_crash(world, anna, group, teams, wolves, bears):
    (ada, abe, amy), (bo, bea, _) = wolves, bears
    contest = await TeamContest.of(world, anna, teams, group, "robin", team_match="duels")
    await contest.fields(ada, amy, abe)

    await world.goes_down(2 * WINDOW)
    assert await contest.live() == []
    await contest.does(bo, "team_field", order="4 5")
    await world.crashes(after_calls=2)
    await contest.wins(amy)
    await contest.wins(bea)

    (match,) = (await contest.view())["matches"]
    assert (match["result"]["how"], match["wins"], len((await contest.state()).games)) == ("draw", [1, 1], 2)


async def test_a_secret_line_up_comes_back_from_a_backup(world, anna, group, teams, wolves, bears):
    (ada, abe, amy), (bo, bea, _) = wolves, bears
    contest = await TeamContest.of(world, anna, teams, group, team_match="duels")
    await contest.fields(ada, amy, abe)
    await world.beats_last()

    await lose_and_restore(world, await everything(world.redis), seconds=2 * WINDOW)
    assert await contest.live() == []
    await contest.fields(bo, bo, bea)

    assert set((await contest.game_of(amy)).players) == {amy.id, bo.id}


async def test_an_official_follows_one_duel_of_a_match(world, anna, group, teams, wolves):
    contest = await called(world, anna, group, teams, team_match="duels")

    await anna.says("/gm match 1 2")

    assert (await world.newest_room(anna)).id == (await contest.game_of(wolves[1])).id

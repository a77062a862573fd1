"""A tournament's commentators see every match, and can never enter it or officiate."""

import pytest

from engine.protocol.refusal import Refusal
from tests.support.commentators import Show
from tests.support.seasons import Season
from tests.support.tournaments import Contest


@pytest.fixture
def entrants(world):
    return [world.person(name) for name in ("Gleb", "Dina", "Egor", "Zoya")]


async def with_commentator(world, organiser, entrants, commentator, kind=Contest, admins=(), **settings):
    admins = [person.user for person in (organiser, commentator, *admins)]
    group = world.telegram.create_group("Club", [], admins=admins)
    await commentator.says("/start")
    contest = await kind.open(world, organiser, entrants, group, begun=False, **settings)
    await contest.does(organiser, "add_commentator", to=f"@{commentator.user.username}")
    await world.settle()
    return contest


@pytest.fixture
async def contest(world, anna, entrants, vera):
    return await with_commentator(world, anna, entrants, vera)


def match_of(contest, game):
    return Show(contest.world, game.id, contest.organiser, [contest.people[it] for it in game.players])


async def begins(contest):
    await contest.does(contest.organiser, "begin")
    await contest.world.settle()
    return await contest.live()


async def test_each_answers_once_and_a_battle_is_rated_if_its_own_players_accepted(world, contest, vera):
    early, late = await begins(contest)
    first, second = match_of(contest, early), match_of(contest, late)
    for person in first.players:
        await contest.does(person, "accept_commentators", named="1", ask=True)
    await world.settle()
    await second.answers(second.players[0])
    for game in (early, late):
        await contest.comes(game)
    for match in (first, second):
        assert all(unit["cell"] for unit in (await match.view(vera))["units"])

    results = [(await match.does(match.players[1], "resign"))["result"] for match in (first, second)]
    await world.passes(30)

    assert [result["rated"] for result in results] == [True, False]
    assert (await contest.view(vera))["commentary"]["standing"].startswith("Accepted by 3 of 4")
    final = match_of(contest, *await contest.live())
    assert [(await final.view(person))["commentary"]["answer"] for person in final.players] == [
        "accepted"
    ] * 2


@pytest.mark.parametrize("is_removed", [False, True])
async def test_one_can_never_enter_substitute_judge_or_take_it_over(contest, anna, vera, is_removed):
    if is_removed:
        await contest.does(anna, "remove_commentator", commentator="0")
    name = f"@{vera.user.username}"

    async def is_refused(person, action, key="commentary-refusal-barred", **args):
        with pytest.raises(Refusal, match=key):
            await contest.does(person, action, **args)

    await is_refused(vera, "join")
    await is_refused(vera, "gm_take")
    await is_refused(anna, "gm_judge", to=name)
    await begins(contest)
    await is_refused(anna, "gm_replace", "cup-refusal-cannot-enter", entrant="0", to=name)
    await is_refused(anna, "gm_judge", to=name)
    await is_refused(anna, "add_commentator", "commentary-refusal-late", to=name)


async def test_one_cannot_enter_a_season_late(world, anna, entrants, vera):
    contest = await with_commentator(world, anna, entrants, vera, Season)
    await begins(contest)
    assert (await contest.state()).takes_entries

    with pytest.raises(Refusal, match="commentary-refusal-barred"):
        await contest.does(vera, "join")


async def test_one_cannot_found_or_join_a_team(world, anna, entrants, vera):
    contest = await with_commentator(world, anna, [], vera, team_size="2")
    offered = (await contest.view(vera))["anytime"]

    assert not [it["action"] for it in offered if it["enabled"]]
    for action, args in (("join", {}), ("team_found", {"name": "Voices"})):
        with pytest.raises(Refusal):
            await contest.does(vera, action, **args)
    assert (await contest.state()).contestants == []


async def test_entrants_officials_and_outsiders_neither_are_named_nor_name(contest, anna, entrants):
    for asker, named, key in (
        (anna, entrants[0], "commentary-refusal-plays"),
        (anna, anna, "commentary-refusal-official"),
        (entrants[0], anna, "cup-refusal-not-organiser"),
    ):
        with pytest.raises(Refusal, match=key):
            await contest.does(asker, "add_commentator", to=named.user.username)


async def test_one_who_is_removed_loses_every_live_match(world, contest, anna, vera):
    games = await begins(contest)
    await contest.comes(games[0])

    await contest.does(anna, "remove_commentator", commentator="0")
    await world.settle()
    await contest.comes(games[1])

    views = [await world.view(vera, game.id) for game in games]
    assert [(view["status"], view["role"]) for view in views] == [("running", "spectator")] * 2
    assert "no longer a commentator" in vera.chat.last.text


async def test_a_ban_that_one_match_notices_reaches_the_others(world, contest, anna, vera):
    games = await begins(contest)
    for game in games:
        await contest.comes(game)
    world.telegram.ban(contest.group, vera.user)
    await world.passes(61)

    assert (await world.view(vera, games[0].id))["role"] == "spectator"
    await world.settle()
    assert (await world.services.rooms.get(games[1].id)).lobby.roster.commentators.present == []


@pytest.mark.parametrize("answer", ["accept", "decline", None])
@pytest.mark.parametrize("is_taken_over", [False, True])
async def test_those_of_an_organiser_who_plays_see_only_what_every_player_lets_them(
    world, anna, boris, vera, entrants, answer, is_taken_over
):
    admin = entrants[0]
    contest = await with_commentator(world, anna, [boris], vera, admins=[admin])
    contest.people[anna.id] = anna
    await contest.does(anna, "join")
    if is_taken_over:
        await admin.says("/start")
        await contest.does(admin, "gm_take")
        contest.organiser = admin
    assert "The organiser plays too" in (await contest.view(boris))["commentary"]["terms"]
    await contest.does(anna, "accept_commentators", named="1")
    (game,) = await begins(contest)
    await world.services.commentating.follow(game.id, vera.id)
    match = match_of(contest, game)
    if answer:
        await match.answers(boris, accepts=answer == "accept")

    await contest.comes(game)
    await world.settle()

    seen, public = await match.view(vera), await match.view(entrants[1])
    if answer == "accept":
        assert (seen["role"], [bool(unit["cell"]) for unit in seen["units"]]) == ("commentator", [True] * 2)
    else:
        assert seen | {"seq": 0} == public | {"seq": 0}
        assert not any("Scout" in message.text for message in vera.chat.messages)
        with pytest.raises(Refusal, match="commentary-refusal-shut-out"):
            await world.services.commentating.follow(game.id, vera.id)
    assert (await match.does(boris, "resign"))["result"]["rated"] == (answer == "accept")
    assert (vera.id in (await world.services.rooms.get(game.id)).lobby.roster.overseers) == (
        answer == "accept"
    )

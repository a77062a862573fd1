"""Ratings for each group, and what counts for them."""

import pytest

from engine.protocol.scene import Outcome, Place, Standing
from engine.protocol.text import verbatim
from engine.ratings.elo import beaten_seats
from engine.rulesets import RULESETS
from tests.support.tournaments import Contest

pytestmark = pytest.mark.usefixtures("blank_maps")


async def ratings(world, group):
    return await world.services.ladders.ratings(str(group.id), "arena")


async def test_top_and_me_follow_the_groups_battles(world, anna, boris, group):
    await anna.says("/top", group)
    assert "Nobody has a rating" in group.last.text
    for loser in (boris, boris, anna):
        await world.acts(loser, await world.battle(anna, boris, group=group), "resign")
    await world.passes(60)

    await boris.says("/top", group)
    await boris.says("/me")

    first, second = group.last.text.splitlines()[2:4]
    assert (first[:6], first[-8:], second[:7]) == ("🥇 Anna", "+2 =0 −1", "🥈 Boris")
    assert "Club · Arena" in boris.chat.last.text
    assert "No. 2 of 2 · won 1, drawn 0, lost 2" in boris.chat.last.text
    assert [label[0] for label in boris.chat.last.labels] == ["🏆", "💀", "💀", "👤"]


async def test_teams_and_free_for_alls_are_rated(world, anna, boris, vera, group):
    people = anna, boris, vera, world.person("Gleb")
    teams = await world.battle(*people, group=group, teams="on")
    for loser in people[1::2]:
        await world.acts(loser, teams, "resign")
    melee = await world.battle(anna, boris, vera, group=group)
    for loser in (anna, vera):
        await world.acts(loser, melee, "resign")

    rated = await ratings(world, group)

    assert [(rated[it.id].wins, rated[it.id].losses) for it in people] == [(1, 1), (1, 1), (1, 1), (0, 1)]


async def test_private_and_overridden_battles_are_not_rated(world, anna, boris, vera, group):
    await world.acts(boris, await world.battle(anna, boris), "resign")
    overridden = await world.battle(anna, boris, group=group, gm=vera)
    await world.acts(vera, overridden, "gm_hp", unit="u2", value=0)
    await world.acts(vera, overridden, "gm_end")

    assert (await world.view(anna, overridden))["result"]["verdict"] == "won"
    assert await ratings(world, group) == {}
    await anna.says("/me")
    assert "no rating yet" in anna.chat.last.text


async def test_equal_figures_share_a_place_in_top_and_me(world, anna, boris, vera, group):
    melee = await world.battle(anna, boris, vera, group=group)
    for loser in (boris, vera):
        await world.acts(loser, melee, "resign")
    await world.passes(60)

    await anna.says("/top", group)

    assert [line[0] for line in group.last.text.splitlines()[2:5]] == ["🥇", "🥈", "🥈"]
    for loser in (boris, vera):
        await loser.says("/me")
        assert "No. 2 of 3" in loser.chat.last.text


async def test_the_first_to_resign_loses_rating_when_the_others_draw(world, anna, boris, vera, group):
    melee = await world.battle(anna, boris, vera, group=group, ring="off")
    await world.acts(vera, melee, "resign")
    while not (await world.view(anna, melee))["result"]:
        await world.acts(await world.mover(melee, anna, boris), melee, "end_turn")

    rated = await ratings(world, group)

    assert [(rated[person.id].draws, rated[person.id].shown) for person in (anna, boris, vera)] == [
        (1, 1007),
        (1, 1007),
        (0, 987),
    ]


@pytest.mark.parametrize(
    ("sides", "winners", "listed", "beaten"),
    [
        pytest.param([0, 1, 0, 1], [2], [2, 0, 1, 3], [0], id="one of the winning side fled"),
        pytest.param([0, 1, 2], [], [2, 0, 1], [1], id="the last two fell together"),
        pytest.param([0, 1], [], [1, 0], [], id="the only two fell together"),
    ],
)
def test_who_lost_is_read_from_the_result_and_not_only_from_the_sides(sides, winners, listed, beaten):
    text = verbatim("")
    standings = [Standing(seat=seat, name=text, side=sides[seat], kit=text, summary=text) for seat in listed]
    order = [Place(seat=seat, name=text, side=sides[seat], out=seat not in winners) for seat in listed]
    assert beaten_seats(sides, Outcome(winners=winners, text=text, standings=standings), order) == beaten


async def test_top_opens_on_the_rules_that_the_group_plays(world, anna, boris, group):
    ground = RULESETS["energy"].catalogue.maps[0].id
    contest = await Contest.open(world, anna, [anna, boris], group, "single energy", maps=ground)
    [game] = await contest.live()
    for person in (anna, boris):
        await person.says("/kit 2")
    await world.acts(boris, game.id, "resign")
    await world.passes(60)

    await anna.says("/top", group)

    assert "Energy" in group.last.text
    assert "🥇 Anna" in group.last.text


async def test_me_says_which_battles_were_voided_or_not_rated(world, anna, boris, vera, group):
    contest = await Contest.open(world, anna, [boris, vera], group)
    winner, _ = await contest.seeded()
    await contest.plays_round()
    await contest.does(anna, "gm_replay", match=1)
    for place in (None, group):
        await world.passes(60)
        await world.acts(anna, await world.battle(winner, anna, group=place), "resign")

    await winner.says("/me")

    openings = [label.split(" · ")[0] for label in winner.chat.last.labels]
    assert openings == ["🏆 Arena", "🏆 unrated", "🚫 voided", "👤 Profile"]


async def test_a_tournament_is_seeded_by_rating(world, anna, boris, vera, group):
    await world.acts(boris, await world.battle(vera, boris, group=group), "resign")
    newcomer = world.person("Gleb")

    contest = await Contest.open(world, anna, [boris, newcomer, vera], group)

    assert await contest.seeded() == [vera, newcomer, boris]

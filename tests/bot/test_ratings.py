"""Ratings for each group, and what counts for them."""

import pytest

from tests.support.cups import Contest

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
    assert [label[0] for label in boris.chat.last.labels] == ["🏆", "💀", "💀"]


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


async def test_a_tournament_is_seeded_by_rating(world, anna, boris, vera, group):
    await world.acts(boris, await world.battle(vera, boris, group=group), "resign")
    newcomer = world.person("Gleb")

    contest = await Contest.open(world, anna, [boris, newcomer, vera], group)

    assert await contest.seeded() == [vera, newcomer, boris]

"""Teams, seasons, strangers and lessons in a profile."""

import json

import pytest

from tests.support.profiles import beats, figures, listed, overview, records, whole
from tests.support.records import does
from tests.support.seasons import Season
from tests.support.strangers import fought
from tests.support.teams import TeamContest

pytestmark = pytest.mark.usefixtures("blank_maps")


async def test_each_member_of_a_team_wins_the_title_and_its_name_goes_with_whoever_chose_it(
    world, anna, group
):
    captain, mate, reserve, *rivals = (
        world.person(name) for name in ("Cap", "Mate", "Reserve", "Ray", "Roy")
    )
    teams = {"Owls": [captain, mate, reserve], "Crows": rivals}
    contest = await TeamContest.of(world, anna, teams, group, team_match="battle")
    await contest.fields(captain, captain, mate, reserve)

    (running,) = (await world.get(anna, f"tournaments/{contest.id}/live"))[1]["battles"]
    await contest.wins(captain)

    assert {side["name"]: side["players"] for side in running["sides"]} == {
        "Owls": ["Cap", "Mate"],
        "Crows": ["Ray", "Roy"],
    }
    for member in teams["Owls"]:
        assert [title["team"] for title in await listed(world, member, "titles")] == ["Owls"]
    assert await listed(world, rivals[0], "titles") == []
    assert await records(world, mate, "opponents") == {"Ray": (1, 0, 0), "Roy": (1, 0, 0)}
    await world.services.forgetting.forget(captain.id)
    await world.settle()
    assert [title["team"] for title in await listed(world, mate, "titles")] == ["Team 1"]
    assert await listed(world, captain, "titles") == []


async def test_each_division_of_a_season_has_its_title(world, anna, group):
    people = [world.person(f"Player {letter}") for letter in "ABCDEFGH"]
    season = await Season.open(world, anna, people, group, size="4")

    await season.is_ruled_for_the_favourites()

    won = [await listed(world, person, "titles") for person in await season.seeded()]
    assert [[title["division"] for title in titles] for titles in won if titles] == [[None], ["Division 2"]]


async def test_a_lesson_that_was_finished_is_listed_and_counts_for_nothing(world, anna):
    _, lesson = await world.post(anna, "battles", {"id": "1", "lesson": True})

    while (room := await world.services.rooms.get(lesson["id"])).active:
        move = room.lesson_move()
        if move and move.step:
            await does(world, anna, room.id, move.action)
        await world.passes(10)

    assert [(one["id"], one["against"]) for one in await listed(world, anna, "battles")] == [
        (room.id, "lesson")
    ]
    assert (figures((await overview(world, anna))["computer"]), await listed(world, anna, "kits")) == (
        (0, 0, 0),
        [],
    )


@pytest.mark.parametrize("order", [1, -1])
async def test_strangers_of_equal_records_are_listed_latest_first_and_not_by_their_ids(world, anna, order):
    strangers = [world.person(name) for name in ("Boris", "Vera", "Dima")][::order]
    for stranger in strangers:
        await fought(world, anna, stranger)
        await world.passes(60)

    assert [*await records(world, anna, "opponents")] == ["Dima", "Vera", "Boris"][::order]


async def test_a_stranger_has_a_first_name_and_a_row_apart_from_their_battles_in_a_group(world, anna, group):
    boris = world.person("Boris", last_name="Godunov")
    await fought(world, anna, boris)

    as_stranger = await whole(world, anna)
    await beats(world, boris, anna, group=group)

    assert [secret for secret in ("Godunov", f" {boris.id},") if secret in json.dumps(as_stranger)] == []
    (ladder,) = as_stranger["overview"]["ladders"]
    assert (ladder["name"], [point["rating"] for point in ladder["points"]]) == (
        "Battles with strangers",
        [1000, 1020],
    )
    assert await records(world, anna, "opponents") == {"Boris": (1, 0, 0), "Boris Godunov": (0, 0, 1)}
    assert [one["opponents"] for one in await listed(world, anna, "battles")] == [
        ["Boris Godunov"],
        ["Boris"],
    ]

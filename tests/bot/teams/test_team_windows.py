"""How long each member of a team has to come."""

import pytest

from tests.support.seasons import DAY, HOUR
from tests.support.teams import TeamContest

pytestmark = pytest.mark.usefixtures("blank_maps")

WINDOW = 15 * 60


async def window_of(contest, person):
    room = await contest.world.services.rooms.get((await contest.game_of(person)).id)
    return room.lobby.match.window


async def duels(world, anna, group, teams, wolves, bears, **settings):
    contest = await TeamContest.of(world, anna, teams, group, team_match="duels", **settings)
    await contest.fields(wolves[0], *wolves)
    await contest.fields(bears[0], *bears)
    return contest


async def holds_up(contest, hours):
    """As a long battle would."""
    await contest.does(contest.organiser, "gm_extend", match=1, minutes=60 * hours)
    await contest.world.passes(hours * HOUR)


async def test_someone_whose_duel_ended_long_ago_has_a_day_for_the_decider(
    world, anna, group, teams, wolves, bears
):
    contest = await duels(world, anna, group, teams, wolves, bears)
    await contest.wins(wolves[0])
    await holds_up(contest, hours=2)

    await contest.wins(bears[1])

    assert await window_of(contest, wolves[0]) == DAY


@pytest.mark.parametrize(("pace", "window"), [(120, WINDOW), (HOUR, DAY)])
async def test_a_reserve_who_has_not_been_seen_has_a_day_only_in_a_slow_tournament(
    world, anna, group, teams, wolves, bears, pace, window
):
    contest = await duels(world, anna, group, teams, wolves, bears, pace=str(pace))
    await holds_up(contest, hours=2)
    await contest.wins(wolves[0])
    await contest.comes(await contest.game_of(bears[1]), bears[1].id)

    await world.passes(WINDOW)

    assert await window_of(contest, wolves[2]) == window


async def test_a_reserve_who_is_fielded_late_in_an_evening_has_the_usual_window(
    world, anna, group, teams, wolves, bears
):
    contest = await duels(world, anna, group, teams, wolves, bears, kind="double")
    await holds_up(contest, hours=2)
    for person in wolves[:2]:
        await contest.wins(person)

    await contest.fields(wolves[0], *reversed(wolves))
    await contest.fields(bears[0], *bears)

    assert await window_of(contest, wolves[2]) == WINDOW


async def test_a_reserve_has_a_day_after_a_long_outage_even_in_a_quick_tournament(
    world, anna, group, teams, wolves, bears
):
    contest = await duels(world, anna, group, teams, wolves, bears)
    await world.goes_down(5 * HOUR)
    await contest.wins(wolves[0])
    await contest.comes(await contest.game_of(bears[1]), bears[1].id)

    await world.passes(DAY + 60)

    assert await window_of(contest, wolves[2]) == DAY


async def test_nobody_waits_a_day_for_those_who_have_come_or_have_already_missed_their_window(
    world, anna, group, teams, wolves, bears
):
    teams["Bears"] = bears[:2]
    contest = await TeamContest.of(world, anna, teams, group)
    await contest.fields(wolves[0], *wolves)
    await contest.comes(await contest.game_of(bears[0]), wolves[0].id, bears[0].id)
    await holds_up(contest, hours=2)
    await world.services.tournaments.change(contest.id, lambda cup: cup.note_seen({wolves[2].id: world.now}))

    await world.passes(WINDOW)

    assert bears[1].id in (await contest.game_of(wolves[2])).players
    assert await window_of(contest, wolves[2]) == WINDOW


async def test_a_second_forget_erases_a_name_given_after_the_first(world, anna, group, teams):
    contest = await TeamContest.of(world, anna, teams, group)
    await contest.does(anna, "gm_result", match=1, winner="0")
    await world.services.forgetting.forget(anna.id)
    await contest.does(anna, "gm_rename", team="1", name="Anna's own")

    await world.services.forgetting.forget(anna.id)

    assert [team.own_name for team in (await contest.state()).teams] == ["", "Bears"]

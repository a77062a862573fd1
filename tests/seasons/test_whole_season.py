"""Whole seasons through the local Telegram, with its limits on."""

from collections import Counter

import pytest

from tests.support.editor import a_map
from tests.support.seasons import QUARRY, Season, TeamSeason, refusals

pytestmark = pytest.mark.usefixtures("blank_maps")


async def test_eight_teams_of_three_on_the_groups_own_map_and_two_crashes_give_one_champion(
    world, anna, group
):
    await anna.says("/editor", group)
    saving = {"draft": a_map(QUARRY, name="Quarry"), "group": str(group.id)}
    status, answer = await world.post(anna, "editor/save", saving)
    assert status == 200, answer
    offers = await world.services.group_contents.offers(str(group.id))
    (quarry,) = [offer for offer in offers if offer.ruleset == "arena"]
    teams = {f"<Team> & {n}": [world.person(f"Player {n}.{m}") for m in range(3)] for n in range(8)}
    season = await TeamSeason.of(
        world, anna, teams, group, "groups", team_size="3", maps=quarry.id, size="4", days="1"
    )
    first, second = await season.opponents(1)
    await first.says("/time +2h")
    await second.taps("Accept")
    await world.passes(2 * 3600 + 120)
    (early,) = await season.live()
    assert (await world.services.rooms.get(early.id)).lobby.terms.map == quarry.id
    await season.decides(early)

    for round_ in range(1, 6):
        await season.reaches_next_date()
        games = await season.live()
        assert len({player for game in games for player in game.players}) == 6 * len(games) > 0
        for game in games:
            await season.decides(game, winner=game.match % 2)
        if round_ in (1, 3):
            # The second comes between the groups' last results and the play-off that they lead to.
            await world.crashes(after_calls=5)
        await world.passes(120)

    view, state = await season.view(), await season.state()
    assert (view["status"], len(view["champions"])) == ("over", 1)
    assert Counter(game.match for game in state.games) == dict.fromkeys(range(1, 16), 1)
    assert all(match["result"]["how"] == "played" for match in view["matches"])
    assert sum(row["points"] for table in view["season"]["tables"] for row in table["standings"]) == 12
    ratings = await world.services.ladders.ratings(str(group.id), "arena")
    for row in view["standings"]:
        for player in state.members_of(row["seed"]):
            assert (ratings[player].wins, ratings[player].losses) == (row["wins"], row["losses"])
    champion = view["entrants"][view["champion"]]["name"]
    (podium,) = [message for message in group.messages if "🥇" in message.text]
    assert f"🥇 {champion}" in podium.text
    assert refusals(world.telegram) == []


async def test_a_season_of_sixty_four_sends_its_group_one_card_and_four_results_a_round(world, anna, group):
    people = [world.person(f"{n} {'𝔚' * 60}") for n in range(64)]
    season = await Season.open(world, anna, people, group, size="16")
    await world.passes(60)
    posted = len(group.messages)

    for number in range(1, 9):
        first, second = await season.opponents(number)
        await season.does(first, "propose_time", time="21.01 12:00")
        await season.does(second, "accept_time")
        await season.does(anna, "gm_result", match=number + 8, winner="draw")
    await season.does(people[-1], "leave")
    await season.reaches_next_date()
    for game in (await season.live())[:6]:
        await season.decides(game)
    await world.passes(2 * 3600)

    card, *results = group.messages[posted:]
    assert "Round 2 of 15" in card.text
    assert [bool(message.photo) for message in results] == [True] * 4
    assert all(match.result for match in (await season.state()).draw.matches if match.round == 1)
    assert refusals(world.telegram) == []

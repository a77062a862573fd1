"""What a profile lists, and what it counts."""

import json

import pytest

from engine.lobby.computers import new_computer
from engine.protocol.text import phrase
from engine.services.profiles.result import OPPONENTS, Part, Result, lines_of
from tests.support.profiles import (
    beats,
    figures,
    give_history,
    listed,
    overview,
    pages,
    ratings,
    records,
    whole,
)
from tests.support.records import does
from tests.support.tournaments import Contest
from tests.webapp.test_openapi import calls

pytestmark = pytest.mark.usefixtures("blank_maps")


async def test_a_newcomer_has_an_empty_profile_and_an_outsider_none(world, anna):
    profile = await whole(world, anna)

    assert (profile["overview"]["battles"], profile["overview"]["ladders"], profile["battles"]) == (0, [], [])
    async with world.http.get("/api/v1/profile") as response:
        assert response.status == 401


async def test_duels_count_by_kit_by_opponent_and_on_the_chart(world, anna, boris, vera, group):
    first = await beats(world, anna, boris, group=group, kits=("scout", "sniper"))
    second = await beats(world, boris, anna, group=group, kits=("scout", "sniper"))
    private = await beats(world, anna, vera, kits=("scout", "scout"))

    profile, battles = await overview(world, anna), await listed(world, anna, "battles")
    assert [(one["id"], one["verdict"], one["opponents"]) for one in battles] == [
        (private, "won", ["Vera"]),
        (second, "lost", ["Boris"]),
        (first, "won", ["Boris"]),
    ]
    assert battles[0]["ended_at"] == (await world.entries(private))[-1].at_ms / 1000
    assert (profile["battles"], figures(profile["people"])) == (3, (2, 0, 1))
    assert [*(await records(world, anna, "opponents")).items()] == [("Boris", (1, 0, 1)), ("Vera", (1, 0, 0))]
    assert await records(world, anna, "kits") == {battles[0]["kit"]: (2, 0, 0), battles[1]["kit"]: (0, 0, 1)}
    (ladder,) = profile["ladders"]
    assert (ladder["name"], ladder["rating"], ladder["place"], ladder["players"]) == (group.title, 998, 2, 2)
    assert await ratings(world, anna) == [1000, 1020, 998]


async def test_a_running_battle_shows_nowhere_and_a_profile_names_no_id(world, anna, boris, group):
    await beats(world, anna, boris, group=group, kits=("scout", "scout"))
    before = [await whole(world, person) for person in (anna, boris)]

    await world.battle(anna, boris, group=group, kits=("sniper", "sniper"))

    assert [await whole(world, person) for person in (anna, boris)] == before
    assert not any(
        f"{number}" in json.dumps(before) for number in (f" {anna.id},", f" {boris.id},", group.id)
    )


async def test_an_end_that_the_gm_takes_back_is_never_counted(world, anna, boris, vera):
    battle = await world.battle(anna, boris, gm=vera)
    await world.acts(boris, battle, "resign")
    assert (await overview(world, anna))["battles"] == 0

    await world.acts(vera, battle, "gm_undo")
    await world.acts(vera, battle, "gm_end", winner="1")

    assert await records(world, anna, "opponents") == {"Boris": (0, 0, 1)}
    (refereed,) = await listed(world, vera, "battles")
    assert (refereed["verdict"], refereed["opponents"], refereed["kit"]) == ("gm", ["Anna", "Boris"], None)
    assert figures((await overview(world, vera))["people"]) == (0, 0, 0)


async def test_a_substitute_takes_the_result_and_the_replaced_player_none(world, anna, boris, vera):
    gleb = world.person("Gleb")
    await vera.says("/start")
    battle = await world.battle(anna, boris, gm=gleb)
    await does(world, gleb, battle, "gm_replace", player="0")
    await does(world, vera, battle, "join")
    await world.acts(gleb, battle, "gm_end", winner="0")

    assert await records(world, vera, "opponents") == {"Boris": (1, 0, 0)}
    assert await records(world, boris, "opponents") == {"Vera": (0, 0, 1)}
    assert await records(world, anna, "opponents") == {}
    assert [one["verdict"] for one in await listed(world, anna, "battles")] == ["replaced"]


async def test_a_team_battle_counts_once_in_all_and_once_against_each_opponent(world, anna, boris, vera):
    gleb = world.person("Gleb")
    battle = await world.battle(anna, boris, vera, gleb, teams="on")
    for loser in (boris, gleb):
        await world.acts(loser, battle, "resign")

    (past,) = await listed(world, anna, "battles")
    assert (past["allies"], past["opponents"]) == (["Vera"], ["Boris", "Gleb"])
    assert figures((await overview(world, anna))["people"]) == (1, 0, 0)
    assert await records(world, anna, "opponents") == {"Boris": (1, 0, 0), "Gleb": (1, 0, 0)}


@pytest.mark.parametrize(
    ("verdicts", "against_others"),
    [
        (("lost", "lost", "won"), {"[false,3]": "lost"}),
        (("draw", "draw", "lost"), {"[false,2]": "draw", "[false,3]": "won"}),
        (("lost", "draw", "draw"), {"[false,2]": "lost", "[false,3]": "lost"}),
    ],
)
def test_in_a_free_for_all_two_who_both_lost_settle_nothing(verdicts, against_others):
    parts = [Part(seat + 1, 0, verdict, seat) for seat, verdict in enumerate(verdicts)]
    result = Result(id="a", ended_at=1, ruleset="arena", title=phrase("app-name"), parts=parts)

    assert {
        mark.row: mark.column for mark in lines_of(result)[1].marks if mark.table == OPPONENTS
    } == against_others


def test_two_computers_of_one_level_are_one_opponent():
    first = new_computer("easy", [])
    parts = [
        Part(1, 0, "won", 0),
        Part(first, 0, "lost", 1),
        Part(new_computer("easy", [first]), 0, "lost", 1),
    ]
    result = Result(id="a", ended_at=1, ruleset="arena", title=phrase("app-name"), parts=parts)

    assert lines_of(result).keys() == {1}
    assert [mark.row for mark in lines_of(result)[1].marks] == ["computer", f"[false,{first}]"]


async def test_a_practice_and_a_scene_count_apart_and_a_lesson_that_was_left_is_not_listed(world, anna, vera):
    await anna.says("/start")
    _, practice = await world.post(anna, "battles", {"id": "1", "practice": True})
    await world.acts(anna, practice["id"], "choose_kit", kit="scout")
    await world.acts(anna, practice["id"], "resign")
    _, lesson = await world.post(anna, "battles", {"id": "2", "lesson": True})
    await world.services.lessons.leave(lesson["id"], anna.id, "3")
    scene = await world.battle(anna, gm=vera, scene="on")
    await world.acts(vera, scene, "gm_end", winner="0")

    profile = await whole(world, anna)
    totals = [figures(profile["overview"][kind]) for kind in ("people", "computer", "scene")]
    assert totals == [(0, 0, 0), (0, 0, 1), (1, 0, 0)]
    assert {one["id"]: one["against"] for one in profile["battles"]} == {
        practice["id"]: "computer",
        scene: "scene",
    }
    assert (
        [row["against"] for row in profile["kits"]]
        == [row["kind"] for row in profile["opponents"]]
        == ["computer"]
    )


async def test_a_corrected_final_moves_the_title_and_leaves_the_records(world, anna, boris, vera, group):
    contest = await Contest.open(world, anna, [boris, vera], group)
    (final,) = await contest.live()
    winner, loser = (contest.people[player] for player in final.players)
    await contest.plays_round()
    await beats(world, loser, winner, group=group)
    (title,) = await listed(world, winner, "titles")
    assert (title["tournament"], title["group"], title["entrants"]) == (contest.id, group.title, 2)
    assert await ratings(world, loser) == [1000, 980, 1002]
    for route in ("getProfile", "listPastBattles", "listKitRecords", "listOpponentRecords", "listTitles"):
        await calls(world, winner, route)

    await contest.does(anna, "gm_result", match=1, winner=str(final.seeds[1]))
    await world.passes(30)

    assert [(await overview(world, person))["titles"] for person in (winner, loser)] == [0, 1]
    assert await records(world, winner, "opponents") == {loser.name: (0, 0, 1)}
    assert [one["void"] for one in await listed(world, winner, "battles")] == [False, True]
    assert await ratings(world, loser) == [1000, 1020]


async def test_a_match_that_is_called_off_is_no_draw(world, anna, boris, vera, group):
    contest = await Contest.open(world, anna, [boris, vera], group)
    await contest.comes(*await contest.live())

    await contest.does(anna, "cancel")
    await world.passes(30)

    profile = await whole(world, boris)
    assert [one["void"] for one in profile["battles"]] == [True]
    assert (figures(profile["overview"]["people"]), profile["titles"], profile["kits"]) == ((0, 0, 0), [], [])


async def test_pages_give_each_battle_once_though_another_ends_between_them(world, anna, boris, group):
    history = await give_history(world, anna.id, [*range(5000, 5030)], str(group.id), 45)
    _, first = await world.get(anna, "profile/battles")
    await beats(world, anna, boris)

    _, second = await world.get(anna, f"profile/battles?from={first['next']}")

    assert [one["id"] for one in first["items"] + second["items"]] == [one.id for one in history[::-1][:40]]
    assert [*map(len, await pages(world, anna, "battles"))] == [20, 20, 6]
    opponents = await listed(world, anna, "opponents")
    met = [sum(figures(row["record"])) for row in opponents]
    assert (met, sum(met)) == (sorted(met, reverse=True), 46)
    assert len(opponents) == len({one.parts[1].player for one in history}) + 1 > 20


@pytest.mark.parametrize(
    "path", ["battles?from=1", "titles?from=%00", "kits?from=-1", "opponents?from=9999999999"]
)
async def test_a_page_that_no_page_led_to_is_refused(world, anna, path):
    status, answer = await world.get(anna, f"profile/{path}")

    assert (status, "from" in answer["message"]) == (400, True)


async def test_a_long_history_is_read_with_no_more_commands_than_a_short_one(world, anna, boris, monkeypatch):
    pipeline, asked = world.services.store.pipeline, []
    await give_history(world, anna.id, [5000], "-1", 25)
    await give_history(world, boris.id, [5001], "-2", 400, seed=1)
    ask = pipeline.ask
    monkeypatch.setattr(
        pipeline, "ask", lambda *command, **how: asked.append(command) or ask(*command, **how)
    )

    async def commands(person):
        asked.clear()
        profiles = world.services.profiles
        for read in (profiles.battles, profiles.opponents, profiles.titles):
            await read(person.id, None)
        (ladder,) = (await profiles.overview(person.id)).ladders
        return [command[0] for command in asked], len(ladder.points)

    (short, _), (long, points) = await commands(anna), await commands(boris)

    assert long == short
    assert points <= 133

"""A profile through crashes, retention, backups, upgrades and /forget."""

import itertools
import json

import pytest

from engine.services.backups import Backups
from engine.services.people.ladders import CHART
from engine.services.profiles.curves import Curve
from engine.services.profiles.result import Result
from engine.services.profiles.titles import Title
from engine.services.rooms.room import Room
from engine.services.rooms.room_jobs import RATE, RECORD
from engine.services.tournaments.repository import AWARD_TITLE
from engine.store import Unavailable
from engine.store.jobs.queue import Job
from engine.store.redis.keys import subject_of
from engine.store.snapshot import Saved, kind_of
from tests.fixtures.make_standings import cast
from tests.fixtures.test_club import kept, old_store  # noqa: F401
from tests.fixtures.test_standings import FOLDER
from tests.support.dumps import load
from tests.support.profiles import (
    DAY,
    beats,
    figures,
    give_history,
    listed,
    overview,
    ratings,
    records,
    whole,
)
from tests.support.records import does
from tests.support.tournaments import Contest
from tests.support.world import open_world

pytestmark = pytest.mark.usefixtures("blank_maps")

KINDS = ("result", "fought", "title", "titles", "curve", "charted")


async def cut_short_everywhere(world, monkeypatch, work):
    """Runs it again and again, and each time Redis goes away one command later. Then it runs to its end."""
    pipeline = world.services.store.pipeline
    ask = pipeline.ask
    allowed = 0
    while True:
        asked = itertools.count()

        def failing(*command, asked=asked, allowed=allowed, **how):
            if next(asked) >= allowed:
                raise Unavailable("cut")
            return ask(*command, **how)

        with monkeypatch.context() as patch:
            patch.setattr(pipeline, "ask", failing)
            try:
                await work()
                return allowed
            except Unavailable:
                allowed += 1


async def restored(world, copy):
    await world.redis.flushall()
    await Backups(world.server.store).restore(copy)
    await world.stays_up()
    await world.upgrades()


async def copy_of(world):
    return [item async for item in Backups(world.server.store).copy()]


async def test_a_result_and_a_title_count_once_wherever_their_jobs_are_cut_short(
    world, anna, boris, vera, group, monkeypatch
):
    await beats(world, boris, vera, group=group)
    contest = await Contest.open(world, anna, [boris, vera], group)
    (final,) = await contest.live()
    await contest.decides(final, winner=final.players.index(boris.id))
    handlers = world.server.job_handlers()
    jobs = [Job(kind, final.id) for kind in (RECORD, RATE, "report")]

    for job in (*jobs, Job(CHART, f"{group.id}/arena"), Job(AWARD_TITLE, contest.id)):
        assert await cut_short_everywhere(world, monkeypatch, lambda job=job: handlers[job.kind](job))
    profile = await whole(world, boris)
    await world.passes(30)

    assert await whole(world, boris) == profile
    assert await records(world, boris, "opponents") == {"Vera": (2, 0, 0)}
    assert await records(world, vera, "opponents") == {"Boris": (0, 0, 2)}
    assert await ratings(world, boris) == [1000, 1020, 1038]
    assert len(profile["titles"]) == 1


async def test_a_profile_outlasts_its_battles_and_follows_a_correction_after_they_have_gone(redis):
    async with open_world(redis, keep_days=1) as world:
        anna, boris, vera = map(world.person, ("Anna", "Boris", "Vera"))
        group = world.telegram.create_group("Club", [], admins=[anna.user])
        await world.server.retention.start()
        contest = await Contest.open(world, anna, [boris, vera], group)
        (final,) = await contest.live()
        await contest.plays_round()
        winner = contest.people[final.players[0]]
        before = await whole(world, winner)

        await world.passes(2 * DAY)

        assert (await world.get(winner, f"battles/{final.id}"))[0] == 404
        assert await whole(world, winner) == before | {"battles": [before["battles"][0] | {"kept": False}]}
        await contest.does(anna, "gm_result", match=1, winner=str(final.seeds[1]))
        await world.passes(30)
        after = await whole(world, winner)
        assert (after["titles"], after["opponents"], after["overview"]["ladders"]) == ([], [], [])


async def test_retention_keeps_the_result_of_a_battle_that_had_none(redis):
    async with open_world(redis, keep_days=1) as world:
        anna, boris = map(world.person, ("Anna", "Boris"))
        battle = await beats(world, anna, boris)
        await redis.delete(*[key for key in await redis.keys() if kind_of(key) in KINDS])
        await world.server.retention.start()

        await world.passes(2 * DAY)

        assert [(one["id"], one["kept"]) for one in await listed(world, anna, "battles")] == [(battle, False)]


async def test_a_restore_brings_the_whole_profile_back(world, anna, boris, vera, group):
    await give_history(world, boris.id, [vera.id], str(group.id), 5)
    contest = await Contest.open(world, anna, [boris, vera], group)
    await contest.plays_round()
    before = [await whole(world, person) for person in (boris, vera)]

    await restored(world, await copy_of(world))

    assert [await whole(world, person) for person in (boris, vera)] == before


async def test_a_battle_that_ended_during_a_backup_has_no_result_until_it_ends_again(world, anna, boris):
    battle = await world.battle(anna, boris, pace="86400")
    rooms = [
        item for item in await copy_of(world) if isinstance(item, Saved) and kind_of(item.key) == Room.kind
    ]
    await world.acts(boris, battle, "resign")
    rest = [
        item for item in await copy_of(world) if isinstance(item, Saved) and kind_of(item.key) != Room.kind
    ]

    await restored(world, rooms + rest)

    profile = await whole(world, anna)
    assert (profile["overview"]["battles"], profile["kits"]) == (0, [])
    await world.acts(anna, battle, "resign")
    assert await records(world, anna, "opponents") == {"Boris": (0, 0, 1)}


async def test_one_who_is_forgotten_leaves_every_profile_for_good(
    world, anna, boris, vera, group, monkeypatch
):
    await give_history(world, boris.id, [anna.id], str(group.id), 3)
    contest = await Contest.open(world, anna, [boris, vera], group)
    (final,) = await contest.live()
    await contest.plays_round(winner=final.players.index(boris.id))
    running = await world.battle(boris, vera, group=group, pace="86400")
    curve, documents = await ratings(world, vera), world.services.store.documents

    await world.services.players.forget(boris.id)
    await cut_short_everywhere(world, monkeypatch, lambda: world.services.results.forget(boris.id))
    await boris.says("/forget")
    await boris.taps("Forget")
    await world.acts(vera, running, "resign")
    await boris.says("/start")

    own = await whole(world, boris)
    assert (own["overview"]["battles"], own["overview"]["titles"], own["overview"]["ladders"]) == (0, 0, [])
    assert [(row["kind"], figures(row["record"])) for row in await listed(world, vera, "opponents")] == [
        ("forgotten", (0, 0, 2))
    ]
    assert "Boris" not in str([await whole(world, person) for person in (anna, vera)])
    assert await ratings(world, vera) == curve
    keys = [key for key in await world.redis.keys() if kind_of(key) in KINDS]
    assert not [
        key for key in keys if subject_of(key).split("/")[-1] == str(boris.id) or kind_of(key) == Title.kind
    ]
    results = await documents.find_all(
        Result, [subject_of(key) for key in keys if kind_of(key) == Result.kind]
    )
    assert len(results) == 5
    assert boris.id not in {part.player for result in results for part in result.parts}

    await restored(world, await copy_of(world))
    await world.passes(60)
    await beats(world, boris, vera, group=group)
    assert (await records(world, vera, "opponents"))["Boris"] == (0, 0, 1)
    assert [
        point.battle for point in (await documents.get(Curve, f"{group.id}/arena/{boris.id}")).points
    ] == [0, 1]


async def test_one_who_is_forgotten_while_a_result_is_being_kept_is_not_in_it(
    world, anna, boris, monkeypatch
):
    battle = await world.battle(anna, boris)
    await does(world, boris, battle, "resign")
    ledger = world.services.results.ledger
    put = ledger.put

    async def forget_first(*line):
        monkeypatch.setattr(ledger, "put", put)
        await world.services.forgetting.forget(boris.id)
        await put(*line)

    monkeypatch.setattr(ledger, "put", forget_first)
    await world.settle()

    assert (await overview(world, boris))["battles"] == 0
    assert [row["kind"] for row in await listed(world, anna, "opponents")] == ["forgotten"]


async def test_nothing_is_kept_of_a_battle_whose_players_have_all_been_forgotten(world, anna, boris, group):
    await beats(world, anna, boris, group=group)

    for person in (anna, boris):
        await world.services.forgetting.forget(person.id)

    for step in (world.settle, world.upgrades):
        await step()
        assert {kind_of(key) for key in await world.redis.keys()} & {*KINDS} == {"charted"}


async def test_the_last_releases_battles_and_ratings_appear_even_where_retention_took_the_room(
    world,
    old_store,  # noqa: F811
):
    club, gone = old_store, old_store.rooms["duel stack"]
    await world.services.store.documents.delete(Room, gone)

    await world.upgrades()

    profile = await whole(world, club.anna)
    battles = {one["id"]: one for one in profile["battles"]}
    for name, room in club.rooms.items():
        then = kept()["views"][name][0]
        if then["result"] and then["role"] == "player":
            assert battles[room]["verdict"] == then["result"]["verdict"], name
    assert (battles[gone]["ended_at"], battles[gone]["kept"]) == (None, False)
    assert all(one["ended_at"] < kept()["now"] for one in battles.values() if one["id"] != gone)
    assert battles[club.rooms["substituted"]]["verdict"] == "replaced"
    assert not battles.keys() & {room for name, room in club.rooms.items() if name.startswith("running")}
    assert len(profile["overview"]["ladders"]) == 5
    for ladder in profile["overview"]["ladders"]:
        last = ladder["points"][-1]
        assert (last["rating"], last["battle"]) == (ladder["rating"], sum(figures(ladder["record"])))
        assert (last["at"] is None) == (ladder["ruleset"] == "stack")


async def test_a_title_that_was_won_before_titles_were_kept_appears(world, anna, boris, vera, group):
    contest = await Contest.open(world, anna, [boris, vera], group)
    (final,) = await contest.live()
    await contest.plays_round()
    winner = contest.people[final.players[0]]
    before = await whole(world, winner)
    await world.redis.delete(*[key for key in await world.redis.keys() if kind_of(key) in KINDS])
    await world.passes(DAY)

    await world.upgrades()

    assert await whole(world, winner) == before
    assert len(before["titles"]) == 1


async def test_the_champion_of_a_tournament_that_the_last_release_finished_has_its_title(world):
    stored = json.loads((FOLDER / "store.json").read_text("utf-8"))
    *people, _ = cast(world)
    await load(world.redis, stored["redis"])
    world.now = stored["now"]

    await world.upgrades()

    _, view = await world.get(people[0], f"tournaments/{stored['tournament']['id']}")
    titled = [person.name for person in people for _ in await listed(world, person, "titles")]
    assert titled == [view["entrants"][view["champion"]]["name"]]

"""The queue through outages, crashes, a restore, retention and /forget."""

from unittest.mock import patch

import pytest

from engine.services.backups import Backups
from engine.services.matchmaking.jobs import PairingJobs
from engine.services.matchmaking.seekers import Seekers
from engine.services.people.ladders import STRANGERS
from engine.services.rooms.retention import DAY
from engine.services.rooms.room import Room
from engine.store import Unavailable
from engine.store.snapshot import Saved
from tests.app.test_backup import lose_and_restore
from tests.support.strangers import fighting, fought, paired, picks_kit, rate, said_to, search_of, stages
from tests.support.world import open_world


async def copy_of(world):
    await world.beats_last()
    return [item async for item in Backups(world.server.store).copy()]


async def test_after_a_long_outage_a_search_has_not_expired_but_must_be_confirmed(world, anna, boris):
    await rate(world, {anna: 1500})
    for person in (anna, boris):
        await person.says("/play")

    await world.goes_down(5 * 3600)

    assert await stages(world, anna, boris) == ["asked", "asked"]
    for person in (anna, boris):
        await person.taps("I’m here")
    assert await stages(world, anna, boris) == ["paired", "paired"]


async def test_while_telegram_is_away_nobody_is_paired_and_no_question_runs_out(world, anna, boris, vera):
    await vera.says("/play stack")
    await world.passes(300)
    await rate(world, {anna: 1500})
    for person in (anna, boris):
        await person.says("/play")

    async with world.telegram_is_away():
        await world.passes(900, settle=False)
        assert await stages(world, anna, boris, vera) == ["waiting", "waiting", "asked"]

    assert await stages(world, anna, boris, vera) == ["asked", "asked", "asked"]


async def test_after_an_outage_a_battle_does_not_begin_against_one_who_picked_before_it(world, anna, boris):
    lobby = await paired(world, anna, boris)
    await picks_kit(world, anna, lobby)

    await world.goes_down(3 * 3600)
    await picks_kit(world, boris, lobby)
    assert "Pick a kit once more" in anna.chat.last.text
    await world.passes(180)

    assert await stages(world, anna, boris) == ["ended", "waiting"]
    assert await world.services.ladders.ratings(STRANGERS, "arena") == {}


@pytest.mark.parametrize("has_made_the_lobby", [False, True])
async def test_a_failure_between_the_pair_and_its_lobby_gives_one_lobby(
    world, anna, boris, monkeypatch, has_made_the_lobby
):
    plain, failures = PairingJobs._open, [RuntimeError("cut off")]

    async def fails_once(*args):
        if failures and not has_made_the_lobby:
            raise failures.pop()
        room = await plain(*args)
        if failures:
            raise failures.pop()
        return room

    monkeypatch.setattr(PairingJobs, "_open", fails_once)
    await anna.says("/play")
    await boris.says("/start")
    await world.services.searching.begin(boris.id, "c", await world.services.searching.wish_of(boris.id))
    await world.passes(30)

    assert failures == []
    [[hers], [his]] = [await world.services.rooms.all_of(person.id) for person in (anna, boris)]
    assert hers.id == his.id
    assert said_to(boris).count("An opponent is found") == 1


async def test_a_request_that_was_cut_short_and_comes_again_in_mid_battle_queues_nobody(world, anna, boris):
    request = {"id": "1", "pace": 86_400}
    await anna.says("/start")
    with patch.object(Seekers, "note_search", side_effect=Unavailable):
        assert (await world.post(anna, "queue", request))[0] == 503
    await boris.says("/play 1d")
    lobby = (await search_of(world, boris))["lobby"]
    for person in (anna, boris):
        await picks_kit(world, person, lobby)

    assert (await world.post(anna, "queue", request))[1]["stage"] == "none"


async def test_a_restore_brings_back_searches_refusals_ratings_and_alerts(world, anna, boris, vera, group):
    await fought(world, anna, boris)
    await anna.taps("Never again")
    await boris.says("/notify", group)
    await anna.says("/play")
    copy = [item for item in await copy_of(world) if isinstance(item, Saved)]

    await lose_and_restore(world, copy)

    assert (await world.services.ladders.ratings(STRANGERS, "arena"))[anna.id].wins == 1
    await boris.says("/play")
    await world.passes(300)
    assert await stages(world, anna, boris) == ["asked", "asked"]
    await anna.says("/battle", group)
    assert "A lobby is open in Club" in boris.chat.last.text


async def test_a_lobby_that_the_copy_missed_is_made_again(world, anna, boris):
    lobby = await paired(world, anna, boris)
    copy = [item for item in await copy_of(world) if isinstance(item, Saved) and lobby not in item.key]

    await lose_and_restore(world, copy)

    assert [room.id for room in await world.services.rooms.active_of(anna.id)] == [lobby]
    for person in (anna, boris):
        view = await picks_kit(world, person, lobby)
    assert view["status"] == "running"


async def test_one_whose_lobby_and_opponent_the_copy_both_missed_waits_on(world, anna, boris):
    lobby = await paired(world, anna, boris, "1d")
    await picks_kit(world, boris, lobby)
    await boris.says("/play stack")
    copy = [item for item in await copy_of(world) if isinstance(item, Saved) and lobby not in item.key]

    await lose_and_restore(world, copy)

    assert await stages(world, anna, boris) == ["waiting", "waiting"]


async def test_retention_leaves_only_ratings_and_refusals(redis):
    async with open_world(redis, keep_days=1) as world:
        anna, boris = world.person("Anna"), world.person("Boris")
        await world.server.retention.start()
        battle = await fought(world, anna, boris)
        await anna.taps("Never again")
        await anna.says("/play")

        await world.passes(2 * DAY)

        assert await world.server.store.documents.find(Room, battle) is None
        assert (await world.services.searching.searches.get()).searches == {}
        assert await redis.keys("*posting*") == []
        assert len(await world.services.ladders.ratings(STRANGERS, "arena")) == 2
        await anna.says("/refused")
        await anna.taps("Boris")
        assert await world.services.refusals.of(anna.id) == []


async def forgets(person):
    await person.says("/forget")
    await person.taps("Forget")


async def test_forgetting_ends_a_search_and_clears_all_that_was_kept(world, anna, boris, vera, group):
    await fought(world, anna, boris)
    await anna.taps("Never again")
    await boris.taps("Never again")
    for command in ("/top", "/refused"):
        await boris.says(command)
    await anna.says("/notify", group)
    await anna.says("/play")

    await forgets(anna)
    await world.passes(60)

    assert "Anna" not in repr(boris.chat)
    assert (await world.services.players.get(anna.id)).first_name == ""
    assert [*await world.services.ladders.ratings(STRANGERS, "arena")] == [boris.id]
    assert (await world.services.searching.searches.get()).searches == {}
    for pattern in (f"*seeker:{anna.id}*", "*alert*", f"*queue%3A{anna.id}*"):
        assert await world.redis.keys(pattern) == []


async def test_being_forgotten_is_no_way_round_a_refusal(world, anna, boris):
    await fought(world, anna, boris)
    await boris.taps("Never again")

    await forgets(anna)
    for person in (anna, boris):
        await person.says("/play")

    assert await stages(world, anna, boris) == ["waiting", "waiting"]
    await boris.says("/refused")
    assert boris.chat.last.labels == ["↩️ Anonymous · 15.01.2027"]


async def test_forgetting_in_the_lobby_frees_the_other_and_in_a_battle_hides_the_name(
    world, anna, boris, vera
):
    await paired(world, anna, boris)
    await forgets(anna)
    assert (await search_of(world, boris))["stage"] == "waiting"

    battle = await fighting(world, boris, vera)
    await forgets(vera)

    assert "Vera" not in str(await world.view(boris, battle))

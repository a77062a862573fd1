"""A finished battle through the API: its replay, record and log, before and after it is packed."""

import json
import random
from contextlib import ExitStack
from unittest.mock import patch

import pytest

from engine.battle.scene_cache import forget_scenes
from engine.protocol.codec import to_plain
from engine.protocol.patches import patched
from engine.records.record import Record
from engine.records.verify import verify
from engine.rules.contract import Ruleset
from engine.rulesets import RULESETS
from engine.services.rooms.room import Room
from engine.services.rooms.room_jobs import PACK
from engine.store import Unavailable
from engine.store.jobs.queue import Job
from tests.support.dumps import dump
from tests.support.playing import random_action
from tests.support.records import does, play_on

SHOWN = {"headline", "board", "units", "overlays", "markers", "rays", "slates", "order", "tracks"}


async def ended(world, *people, **settings):
    """A short battle that all but the first have resigned. Its jobs have yet to run."""
    battle = await world.battle(*people, **settings)
    await play_on(world, battle, people, random.Random(0), actions=3)
    for person in people[1:]:
        await does(world, person, battle, "resign")
    return battle


async def past(world, person, battle):
    paths = ["record", "log", "replay", "replay?as=public", "replay?as=0", "replay?as=1"]
    answers = {path: await world.get(person, f"battles/{battle}/{path}") for path in paths}
    assert {status for status, _ in answers.values()} == {200}
    return {path: answer for path, (_, answer) in answers.items()}


async def parts(world, battle):
    return {key.rpartition(":")[2] for key in await world.redis.keys(f"*:room:{battle}:*")} - {"commands"}


async def test_nobody_gets_a_replay_until_the_gm_has_confirmed_the_end(world, anna, boris, vera):
    battle = await world.battle(anna, boris, gm=vera)
    everyone = [anna, boris, vera, world.person("Stranger")]

    async def statuses():
        paths = [f"battles/{battle}/replay?as={it}" for it in ("all", "public", "0", "nonsense")]
        return {(await world.get(person, path))[0] for person in everyone for path in paths}

    assert await statuses() == {403}
    await world.acts(boris, battle, "resign")
    assert await statuses() == {403}
    assert await parts(world, battle) == {"log"}

    await world.acts(vera, battle, "gm_end")
    assert await statuses() == {200, 404}


async def test_a_replay_is_worded_for_its_caller_compressed_and_ends_as_their_view_does(world, boris):
    anna = world.person("Аня", "ru")
    battle = await ended(world, anna, boris)

    async with world.http.get(f"/api/v1/battles/{battle}/replay?as=0", headers=anna.headers) as response:
        assert response.headers["Content-Encoding"] in ("gzip", "deflate")
        replay = await response.json()

    view, scene = await world.view(anna, battle), {}
    for frame in replay["frames"]:
        assert all(scene.get(name) != value for name, value in frame["scene"].items())
        scene |= frame["scene"]
    assert set(replay["frames"][0]["scene"]) == SHOWN
    assert scene == {name: view[name] for name in SHOWN}
    assert [line for frame in replay["frames"] for line in frame["log"]][-12:] == view["log"]
    assert [it["label"] for it in replay["viewpoints"]] == ["Без тумана", "Аня", "Boris", "Зрители"]


@pytest.mark.parametrize("ruleset", RULESETS)
async def test_a_replay_in_patches_has_the_same_scenes_and_is_smaller(world, anna, boris, ruleset):
    battle = await ended(world, anna, boris, rules=ruleset)

    _, whole = await world.get(anna, f"battles/{battle}/replay")
    _, patches = await world.get(anna, f"battles/{battle}/replay?patches=true")

    expected, scene = {}, {}
    for whole_frame, frame in zip(whole["frames"], patches["frames"], strict=True):
        expected |= whole_frame["scene"]
        scene = patched(scene, frame.get("changes", {})) | frame["scene"]
        assert (scene, frame["log"], frame["events"]) == (expected, whole_frame["log"], whole_frame["events"])
    assert len(json.dumps(patches)) < len(json.dumps(whole))


async def test_packing_changes_no_answer_and_then_the_rules_are_not_needed(world, anna, boris):
    battle = await ended(world, anna, boris)
    view, log = await world.view(anna, battle), await world.get(anna, f"battles/{battle}/log")
    assert await parts(world, battle) == {"log"}
    before = await past(world, anna, battle)

    await world.settle()

    assert await parts(world, battle) == {"pack"}
    with ExitStack() as broken:
        for name in Ruleset.__abstractmethods__ - {"action_names"}:
            broken.enter_context(patch.object(RULESETS["arena"], name, side_effect=AssertionError))
        forget_scenes()
        assert await past(world, anna, battle) == before
        assert (await world.view(anna, battle), (200, before["log"])) == (view, log)
    assert verify(Record.model_validate(before["record"]), RULESETS).by_rules
    assert all(unit["cell"] for unit in before["replay"]["frames"][0]["scene"]["units"])
    assert not any(unit["cell"] for unit in before["replay?as=public"]["frames"][0]["scene"]["units"])


async def test_packing_that_is_cut_off_before_or_after_its_write_loses_nothing(world, anna, boris):
    battle, services = await ended(world, anna, boris), world.services

    with patch.object(services.store.documents, "pack", side_effect=Unavailable), pytest.raises(Unavailable):
        await services.archive.pack(Job(PACK, battle))
    assert await parts(world, battle) == {"log"}
    await services.archive.pack(Job(PACK, battle))
    before = await past(world, anna, battle)
    # The job was never reported done, so it runs again; and a slower worker may still be packing.
    await world.settle()
    await services.store.documents.pack(Room, battle, b"late")

    assert await parts(world, battle) == {"pack"}
    assert await past(world, anna, battle) == before


async def test_team_talk_stays_with_its_hearers_and_no_name_is_kept(world, anna, boris, vera):
    battle = await world.battle(anna, boris, vera, teams="on")
    await world.services.play.talk(battle, anna.id, "talk", "flank left")
    await world.acts(boris, battle, "resign")

    for person, hears in [(vera, True), (boris, False)]:
        answers = await past(world, person, battle)
        assert ("flank left" in json.dumps(answers.pop("log"))) == hears
        assert "flank left" not in json.dumps(answers)
    assert await parts(world, battle) == {"pack"}
    assert "Anna" not in json.dumps(answers["record"])
    assert [it["label"] for it in answers["replay"]["viewpoints"]][1:3] == ["Anna, Vera", "Boris"]

    await world.services.forgetting.forget(anna.id)
    assert "Anna" not in json.dumps([await past(world, boris, battle), await dump(world.redis)])


async def test_a_finished_duel_of_twenty_turns_is_kept_in_ten_kilobytes(world, anna, boris):
    battle, rng = await world.battle(anna, boris, ring="off"), random.Random(0)
    room = await world.services.rooms.get(battle)
    while room.active and (turn := to_plain(room.battle.state)["turn"])["number"] <= 20:
        mover = (anna, boris)[turn["seat"]]
        action = random_action(room.view_for(mover.id), rng)
        too_soon = "target" in action.args and turn["number"] < 19
        world.now += rng.uniform(0, 10)
        room = await does(world, mover, battle, "end_turn" if too_soon else action)
    if room.active:
        await does(world, boris, battle, "resign")
    await world.settle()

    keys = [key for key in await world.redis.keys(f"*:room:{battle}*") if await world.redis.ttl(key) < 0]
    assert len(keys) == 2
    assert sum([await world.redis.memory_usage(key) for key in keys]) <= 10 * 1024

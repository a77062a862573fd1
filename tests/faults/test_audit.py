"""The fault run's checks find each thing that they are there to find."""

import json

import pytest

from engine.services.rooms.room import Room
from engine.store.documents.compression import compressed_entry
from engine.store.redis.keys import key, subject_key
from tests.faults.audit import Audit
from tests.faults.duel import Tale

pytestmark = pytest.mark.usefixtures("blank_maps")


@pytest.fixture
def findings(world):
    async def findings(*tales):
        return "\n".join(await Audit(world.services, world.telegram, world.server.links).findings(tales))

    return findings


@pytest.fixture
async def battle(world, anna, boris, group):
    return await world.battle(anna, boris, group=group, pace="45")


async def resigned(world, battle, person):
    seat = (await world.acts(person, battle, "resign"))["seat"]
    await world.passes(30)
    return Tale(battle, [(seat, "resign")])


async def test_a_battle_that_goes_on_and_an_action_that_is_lost_or_doubled(world, battle, first, findings):
    drawing = (await world.acts(first, battle, "draw"))["seat"], "draw"
    assert "has not ended" in await findings(Tale(battle, [drawing]))

    [resigning] = (await resigned(world, battle, first)).acknowledged

    assert await findings(Tale(battle, [drawing, resigning])) == ""
    assert "were acknowledged" in await findings(Tale(battle, [drawing, drawing, resigning]))
    assert "were acknowledged" in await findings(Tale(battle, [resigning]))


async def test_a_time_out_and_cards_that_are_stale_or_gone(world, battle, anna, group, findings):
    await world.passes(46)
    tale = await resigned(world, battle, anna)
    anna.chat.last.text += "!"
    world.telegram.delete(group.last)

    found = await findings(tale)

    assert "ran out of time" in found
    assert f"its result is untrue in chat {anna.id}" in found
    assert f"its result is missing from chat {group.id}" in found


async def test_a_record_that_was_altered_and_a_job_that_was_set_aside(world, battle, anna, findings):
    documents = world.server.store.documents
    entries = [json.loads(entry) for entry in await documents.log(Room, battle)]
    entries[0]["at_ms"] += 1
    await world.redis.lset(
        subject_key("room", battle, "log"), 0, compressed_entry(json.dumps(entries[0]).encode())
    )
    await world.redis.hset(key(0, "jobs", "aside"), "pack|x|", "KeyError")

    found = await findings(await resigned(world, battle, anna))

    assert "does not verify" in found
    assert "job pack|x| was set aside" in found

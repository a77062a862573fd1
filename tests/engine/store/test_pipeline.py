import asyncio
from unittest.mock import patch

import pytest
from redis.exceptions import ConnectionError as RedisIsDown
from redis.exceptions import ResponseError, SlotNotCoveredError

from engine.store import Unavailable
from engine.store.redis.keys import PARTITIONS
from tests.engine.store.notes import write


@pytest.fixture
def trips(client):
    with patch.object(client, "pipeline", wraps=client.pipeline) as pipeline:
        yield pipeline


async def test_commands_asked_together_share_a_trip_and_keep_their_order(store, trips):
    answers = await asyncio.gather(*(store.pipeline.ask("INCR", "count") for _ in range(20)))

    assert (answers, trips.call_count) == ([*range(1, 21)], 1)


async def test_a_sweep_of_every_partition_is_one_trip(store, trips):
    await store.jobs.claim([0])
    trips.reset_mock()

    await store.jobs.claim(range(PARTITIONS))

    assert trips.call_count == 1


async def test_a_command_that_fails_fails_alone(store):
    commands = [("SET", "text", "no list"), ("LPOP", "text"), ("GET", "text")]

    _, popped, text = await asyncio.gather(
        *(store.pipeline.ask(*it) for it in commands), return_exceptions=True
    )

    assert isinstance(popped, ResponseError)
    assert text == "no list"


async def test_a_lost_trip_fails_all_aboard_and_the_next_one_goes(store, client):
    with patch.object(client, "pipeline", side_effect=RedisIsDown):
        lost = await asyncio.gather(*(store.pipeline.ask("ECHO", n) for n in "ab"), return_exceptions=True)

    assert [type(error) for error in lost] == [RedisIsDown] * 2
    assert await store.pipeline.ask("ECHO", "back") == "back"


async def test_a_clusters_own_kind_of_error_is_an_outage_like_any_other(store, client):
    with patch.object(client, "pipeline", side_effect=SlotNotCoveredError), pytest.raises(Unavailable):
        await store.pipeline.ask("GET", "anything")


async def test_one_who_gives_up_at_any_moment_leaves_the_others_their_own_answers(store):
    for steps in range(12):
        abandoned, awaited = store.pipeline.ask("ECHO", "abandoned"), store.pipeline.ask("ECHO", "mine")
        for _ in range(steps):
            await asyncio.sleep(0)
        abandoned.cancel()

        assert [await awaited, await store.pipeline.ask("ECHO", "next")] == ["mine", "next"]


async def test_a_redis_that_has_forgotten_its_scripts_is_told_them_again(store, client):
    await write(store, "one")
    await client.script_flush()

    assert (await write(store, "two")).words == ["one", "two"]

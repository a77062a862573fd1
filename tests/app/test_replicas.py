"""Play on a Redis or a cluster whose primaries have replicas, which stall, leave, join and take over."""

import asyncio
import socket
import time
from contextlib import suppress
from unittest.mock import patch

import pytest
from redis.asyncio.connection import AbstractConnection

from app.redis_client import connect
from engine.services.rooms.room import Room
from engine.store import Store, Unavailable
from engine.store.jobs.queue import Job
from engine.store.redis.health import probe
from engine.store.redis.keys import subject_key
from engine.store.redis.replicas import NotReplicated
from tests.engine.store.notes import Note, words, write
from tests.support.failover import crash_over, lasting_url, switch_over
from tests.support.nodes import redis_nodes
from tests.support.process import eventually
from tests.support.world import open_world

pytestmark = pytest.mark.usefixtures("blank_maps")

INBOX = Job("inbox", "n1")
on_both = pytest.mark.parametrize("nodes", [1, 3], indirect=True)


@pytest.fixture
async def nodes(request, tmp_path):
    async with redis_nodes(tmp_path, getattr(request, "param", 1), replicas=1) as nodes:
        yield nodes


@pytest.fixture
async def client(nodes):
    async with lasting_url(nodes) as url, connect(url) as client:
        yield client


@pytest.fixture
def store(client):
    return Store(client, time.time)


def replica_of(key, nodes, client):
    replicas = [node for node in nodes if node.follows]
    if not nodes[0].in_cluster:
        return replicas[0]
    return next(node for node in replicas if node.follows.port == client.get_node_from_key(key).port)


async def succeeds(attempt):
    async def tried():
        with suppress(Unavailable):
            await attempt()
            return True
        return False

    await eventually(tried)


@on_both
async def test_while_a_replica_is_stalled_an_action_and_its_retry_get_503_and_reads_go_on(nodes, client):
    async with open_world(client) as world:
        people = world.person("Anna"), world.person("Boris")
        battle = await world.battle(*people)
        mover = await world.mover(battle, *people)
        order = {"id": "once", "seq": (await world.view(mover, battle))["seq"], "action": "draw"}
        path = f"battles/{battle}/actions"
        replica = replica_of(subject_key("room", battle), nodes, client)

        with replica.stalled():
            statuses = [(await world.post(mover, path, order))[0] for _ in range(2)]
            statuses.append((await world.http.get("/healthz")).status)
            seen = await world.view(mover, battle)
        await eventually(replica.is_in_step)
        status, view = await world.post(mover, path, order)

        assert statuses == [503, 503, 503]
        assert (status, view["seq"]) == (200, seen["seq"])
        assert (await world.http.get("/healthz")).status == 200


@on_both
async def test_nobody_loses_on_time_while_a_replica_is_stalled(nodes, client):
    async with open_world(client) as world:
        people = world.person("Anna"), world.person("Boris")
        battle = await world.battle(*people, pace="45")
        mover = await world.mover(battle, *people)
        before = await world.view(mover, battle)
        world.now = before["clock"]["deadline"] - 1
        await world.beats_last()

        with (replica := replica_of(subject_key("room", battle), nodes, client)).stalled():
            for _ in range(2):
                world.now += 2
                with suppress(Unavailable):
                    await world.server.store.outage_monitor.beat()
        await eventually(replica.is_in_step)
        await world.server.worker.drain()

        after = await world.view(mover, battle)
        assert after["clock"]["deadline"] == before["clock"]["deadline"] + 4
        assert after["prompt"] == before["prompt"]


async def test_nothing_that_stands_for_an_acknowledgement_passes_a_stalled_replica(nodes, store, client):
    other = Store(client, time.time)
    await write(store, "old", "settled", command="old")
    await write(store, "old", "doomed")

    def writes(store):
        return [
            write(store, "new", command="new"),
            store.mailboxes.post(INBOX, "1", "update"),
            store.documents.delete(Note, "doomed"),
        ]

    with nodes[1].stalled():
        first = await asyncio.gather(*writes(store), return_exceptions=True)
        same_again = other.documents.change(Note, "n1", lambda change: None)
        asked = other.documents.has_done(Note, "n1", "new")
        again = await asyncio.gather(*writes(other), same_again, asked, return_exceptions=True)

        assert [type(outcome) for outcome in first + again] == [NotReplicated] * 8
        assert (await write(other, "old", "settled", command="old")).words == ["old"]
        assert (await other.documents.change(Note, "settled", lambda change: None)).words == ["old"]


async def test_the_end_of_a_battle_and_its_seed_are_shown_to_nobody_until_the_replicas_have_it(nodes, client):
    async with open_world(client) as world:
        anna, boris = world.person("Anna"), world.person("Boris")
        battle = await world.battle(anna, boris)
        order = {"id": "end", "seq": (await world.view(anna, battle))["seq"], "action": "resign"}

        async def unheard():
            assert (await world.post(anna, f"battles/{battle}/actions", order))[0] == 503
            look = await world.http.get(f"/api/v1/battles/{battle}", headers=boris.headers)
            assert look.status == 503
            with pytest.raises(NotReplicated):
                await world.server.store.documents.find_all(Room, [battle])

        await crash_over(nodes[1], unheard)

        assert (await world.view(boris, battle))["result"] is None
        await world.acts(anna, battle, "resign")
        assert (await world.view(boris, battle))["status"] == "over"


async def test_a_crowd_that_waits_for_a_replica_holds_up_no_read(nodes, store):
    await write(store, "word")

    with nodes[1].stalled(), patch("engine.store.redis.replicas.PATIENCE_SECONDS", 4):
        crowd = asyncio.gather(*(write(store, "word", f"c{n}") for n in range(200)))

        async def all_are_written():
            return all(await store.documents.find_all(Note, [f"c{n}" for n in range(200)]))

        await eventually(all_are_written)
        assert await words(store) == ["word"]
        assert not crowd.done()

    assert len(await crowd) == 200


async def test_every_replica_is_waited_for_from_when_it_joins_until_it_leaves(tmp_path):
    async with redis_nodes(tmp_path, 1, replicas=2) as nodes, connect(nodes[0].url) as client:
        store, second = Store(client, time.time), nodes[2]
        second.kill()
        await succeeds(lambda: probe(store.pipeline))
        await write(store, "without it")

        await second.start()
        await eventually(second.is_in_step)
        with second.stalled(), pytest.raises(NotReplicated):
            await write(store, "with it")


async def test_without_replicas_a_change_is_one_trip(redis):
    store = Store(redis, time.time)
    await write(store, "one")
    send = AbstractConnection.send_packed_command

    with patch.object(AbstractConnection, "send_packed_command", autospec=True, side_effect=send) as trips:
        await write(store, "two", command="two")

    assert trips.call_count == 1


@on_both
async def test_a_failover_keeps_what_was_acknowledged_and_a_retry_makes_up_the_rest(nodes, store, client):
    await write(store, "acknowledged", command="1")

    async def unheard():
        with pytest.raises(NotReplicated):
            await write(store, "refused", command="2")

    await crash_over(replica_of(subject_key("note", "n1"), nodes, client), unheard)
    await succeeds(lambda: probe(store.pipeline))

    assert await words(store) == ["acknowledged"]
    assert (await write(store, "refused", command="2")).words == ["acknowledged", "refused"]


async def test_a_new_primary_does_not_confirm_a_write_that_the_old_one_took_with_it(nodes, store):
    receipts = []

    async def keep(receipt):
        receipts.append(receipt)

    async def unheard():
        with patch.object(store.pipeline.replicas, "confirm", keep):
            await write(store, "lost")

    await crash_over(nodes[1], unheard)

    with pytest.raises(NotReplicated, match="primary changed"):
        await store.pipeline.replicas.confirm(receipts[0])


async def test_a_demoted_primarys_connections_are_all_dropped(nodes, store, client):
    await asyncio.gather(*(client.blpop("nothing", 0.05) for _ in range(5)))
    listening = asyncio.create_task(store.feed.run())
    try:
        with store.feed.watch("note", "n1") as watch, socket.create_server(("127.0.0.1", 0)) as silent:
            await watch.changed.wait()
            await switch_over(nodes[1])
            await nodes[0].ask("REPLICAOF", *silent.getsockname())  # It hears of no more changes.
            watch.changed.clear()

            with pytest.raises(Unavailable):
                await write(store, "refused")
            await eventually(watch.changed.is_set)
            watch.changed.clear()

            assert (await write(store, "taken")).words == ["taken"]
            await asyncio.gather(*(client.incr("count") for _ in range(5)))
            await eventually(watch.changed.is_set)
    finally:
        listening.cancel()
        await asyncio.wait([listening])

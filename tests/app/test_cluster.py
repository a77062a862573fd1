"""The commands on a real Redis Cluster, and play while a Redis is down or full."""

import asyncio
import time
from contextlib import asynccontextmanager, suppress

import pytest

from app import maintenance
from app.doctor.storage import examine_store
from app.errors import CannotStart
from app.redis_client import connect
from app.settings import StoreSettings
from engine.store import Store, Unavailable
from engine.store.outages import LAST_BEAT
from engine.store.redis.keys import subject_key
from engine.store.snapshot import Snapshot
from tests.support.nodes import redis_nodes
from tests.support.process import eventually
from tests.support.world import open_world

pytestmark = pytest.mark.usefixtures("blank_maps")


@pytest.fixture(scope="module")
def servers(tmp_path_factory):
    """A loop of their own keeps them for the whole module, since a cluster takes seconds to form."""
    with asyncio.Runner(loop_factory=asyncio.new_event_loop) as runner:
        folder = tmp_path_factory.mktemp("servers")
        kept = {count: redis_nodes(folder / str(count), count) for count in (1, 3)}
        try:
            yield {count: runner.run(nodes.__aenter__()) for count, nodes in kept.items()}
        finally:
            for nodes in kept.values():
                runner.run(nodes.__aexit__(None, None, None))


@pytest.fixture
async def nodes(request, servers):
    nodes = servers[getattr(request, "param", 3)]
    for node in nodes:
        await node.ask("FLUSHALL")
    return nodes


def settings(url):
    return StoreSettings(_env_file=None, redis_url=url)


@asynccontextmanager
async def down(node):
    node.kill()
    try:
        yield
    finally:
        await node.start()


@asynccontextmanager
async def full(node):
    await node.ask("CONFIG SET", "maxmemory", 1)
    try:
        yield
    finally:
        await node.ask("CONFIG SET", "maxmemory", 0)


async def health(world):
    async with world.http.get("/healthz") as response:
        return response.status


async def documents(redis):
    found = Snapshot(Store(redis, time.time)).read(lambda kind: kind in ("room", "player", "active-rooms"))
    return {saved.key: sorted(saved.values) async for saved in found}


async def test_a_backup_moves_a_running_battle_into_a_cluster_and_out_again(
    world, anna, boris, nodes, redis_url, tmp_path, capsys
):
    battle = await world.battle(anna, boris)
    await world.acts(await world.mover(battle, anna, boris), battle, "draw")
    before, file = await documents(world.redis), tmp_path / "fog.backup"

    await maintenance.backup(settings(redis_url), file)
    await maintenance.restore(settings(nodes[0].url), file)
    with pytest.raises(CannotStart, match="not empty"):
        await maintenance.restore(settings(nodes[1].url), file)
    await maintenance.jobs(settings(nodes[1].url), False, [])
    await maintenance.backup(settings(nodes[2].url), file)
    await world.redis.flushall()
    await maintenance.restore(settings(redis_url), file)

    assert sum([await node.ask("DBSIZE") > 0 for node in nodes]) > 1
    assert await documents(world.redis) == before
    assert "No job is set aside" in capsys.readouterr().out
    await world.stays_up()
    assert (await world.acts(anna, battle, "resign"))["status"] == "over"


async def test_the_doctor_examines_each_node(nodes):
    await nodes[2].ask("CONFIG SET", "maxmemory-policy", "allkeys-lru")
    findings = await examine_store(settings(nodes[0].url), bot_id=42)
    await nodes[2].ask("CONFIG SET", "maxmemory-policy", "noeviction")

    assert sum("persistence" in finding.subject for finding in findings) == 3
    assert [it.subject for it in findings if it.verdict != "ok"] == [
        f"Redis eviction at 127.0.0.1:{nodes[2].port}"
    ]


async def battle_apart_from_the_pulse(world, nodes, people):
    """A battle and its node, which in a cluster is not the one that keeps the pulse."""

    def node_of(key):
        return next(
            it for it in nodes if len(nodes) == 1 or it.port == world.redis.get_node_from_key(key).port
        )

    while True:
        battle = await world.battle(*people, pace="45")
        if (node := node_of(subject_key("room", battle))) is not node_of(LAST_BEAT) or len(nodes) == 1:
            return battle, node


@pytest.mark.parametrize("trouble", [down, full])
@pytest.mark.parametrize("nodes", [1, 3], indirect=True)
async def test_in_an_outage_an_action_gets_try_again_and_afterwards_nobody_has_lost_on_time(nodes, trouble):
    async with connect(nodes[0].url) as redis, open_world(redis) as world:
        people = world.person("Anna"), world.person("Boris")
        battle, node = await battle_apart_from_the_pulse(world, nodes, people)
        mover = await world.mover(battle, *people)
        before = await world.view(mover, battle)
        order = {"id": "once", "seq": before["seq"], "action": "draw"}
        world.now = before["clock"]["deadline"] - 1
        await world.beats_last()

        async with trouble(node):
            status, refusal = await world.post(mover, f"battles/{battle}/actions", order)
            assert (status, await health(world)) == (503, 503)
            assert "Try again" in refusal["message"]
            for _ in range(3):
                world.now += 2
                with suppress(Unavailable):
                    await world.server.store.outage_monitor.beat()

        async def is_healthy():
            return await health(world) == 200

        await eventually(is_healthy)
        await world.server.worker.drain()
        after = await world.view(mover, battle)
        assert after["clock"]["deadline"] == before["clock"]["deadline"] + 6
        assert (after["prompt"], after["units"]) == (before["prompt"], before["units"])
        assert (await world.post(mover, f"battles/{battle}/actions", order))[0] == 200

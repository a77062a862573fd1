"""Finds out whether the store would acknowledge a write."""

import asyncio

from redis.asyncio import RedisCluster

from engine.store.redis.keys import PARTITIONS, key
from engine.store.redis.pipeline import Pipeline, ReplicatedScript

PROBE = "probe"

_PROBES = [key(tag, PROBE) for tag in ("duty", "budget", *range(PARTITIONS), "pulse")]


async def probe(pipeline: Pipeline) -> None:
    """Raises Unavailable unless every primary takes a write, and all its replicas confirm it."""
    write = ReplicatedScript(pipeline, "probe")
    await asyncio.gather(*(write.confirmed([probe], []) for probe in _one_for_each_primary(pipeline)))


def _one_for_each_primary(pipeline: Pipeline) -> list[str]:
    if not isinstance(pipeline.redis, RedisCluster):
        return _PROBES[:1]
    slots = pipeline.redis.nodes_manager.slots_cache
    by_primary = {slots[pipeline.redis.keyslot(probe)][0].name: probe for probe in reversed(_PROBES)}
    return list(by_primary.values())

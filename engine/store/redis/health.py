"""Finds out whether the store would acknowledge a write."""

import asyncio

from redis.asyncio import RedisCluster

from engine.store.redis.keys import PARTITIONS, key
from engine.store.redis.pipeline import Ferry, ReplicatedScript

PROBE = "probe"

_PROBES = [key(tag, PROBE) for tag in ("duty", "budget", *range(PARTITIONS), "pulse")]


async def probe(ferry: Ferry) -> None:
    """Raises Unavailable unless every primary takes a write, and all its replicas confirm it."""
    write = ReplicatedScript(ferry, "probe")
    await asyncio.gather(*(write.confirmed([probe], []) for probe in _one_for_each_primary(ferry)))


def _one_for_each_primary(ferry: Ferry) -> list[str]:
    if not isinstance(ferry.redis, RedisCluster):
        return _PROBES[:1]
    slots = ferry.redis.nodes_manager.slots_cache
    by_primary = {slots[ferry.redis.keyslot(probe)][0].name: probe for probe in reversed(_PROBES)}
    return list(by_primary.values())

"""Finds out whether the store would take a write."""

import asyncio

from engine.store.ferry import Ferry
from engine.store.keys import PARTITIONS, key

_PROBES = [key(tag, "probe") for tag in ("pulse", "budget", "duty", *range(PARTITIONS))]


async def probe(ferry: Ferry) -> None:
    """Raises Unavailable unless every part of the store would take a write. It writes nothing."""
    probes = _PROBES if ferry.is_cluster else _PROBES[:1]
    await asyncio.gather(*(ferry.ask("SET", probe, "", "XX") for probe in probes))

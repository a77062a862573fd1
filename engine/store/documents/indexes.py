"""Ordered lists of document ids. They are written by jobs, and a reader checks what they point to."""

import asyncio
from collections.abc import Iterable

from engine.store.redis.keys import subject_key
from engine.store.redis.pipeline import Pipeline, ReplicatedScript


class Indexes:
    def __init__(self, pipeline: Pipeline) -> None:
        self._pipeline = pipeline
        self._add = ReplicatedScript(pipeline, "index")

    async def add(self, index: str, owner: str, member: str, at: float) -> None:
        """Waits for the replicas, as the job that wrote it may finish on another node of a cluster."""
        await self._add.confirmed([subject_key(index, owner)], [at, member])

    async def add_to_all(self, indexes: Iterable[tuple[str, str]], member: str, at: float) -> None:
        """Each index comes with its owner."""
        await asyncio.gather(*(self.add(index, owner, member, at) for index, owner in indexes))

    async def remove(self, index: str, owner: str, member: str) -> None:
        await self._pipeline.ask("ZREM", subject_key(index, owner), member)

    async def time_of(self, index: str, owner: str, member: str) -> float | None:
        at = await self._pipeline.ask("ZSCORE", subject_key(index, owner), member)
        return None if at is None else float(at)

    async def members(self, index: str, owner: str) -> list[str]:
        return list(await self._pipeline.ask("ZRANGE", subject_key(index, owner), 0, -1))

    async def newest(self, index: str, owner: str, most: int) -> list[str]:
        return list(await self._pipeline.ask("ZREVRANGE", subject_key(index, owner), 0, most - 1))

    async def oldest(self, index: str, owner: str, before: float, most: int) -> list[str]:
        key = subject_key(index, owner)
        return list(await self._pipeline.ask("ZRANGEBYSCORE", key, "-inf", before, "LIMIT", 0, most))

    async def keep_newest(self, index: str, owner: str, most: int) -> None:
        await self._pipeline.ask("ZREMRANGEBYRANK", subject_key(index, owner), 0, -most - 1)

    async def clear(self, index: str, owner: str) -> None:
        await self._pipeline.ask("DEL", subject_key(index, owner))

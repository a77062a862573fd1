"""Ordered lists of document ids. They are written by jobs, and a reader checks what they point to."""

from collections.abc import Iterable

from redis.asyncio import Redis

from engine.store.keys import subject_key


class Indexes:
    def __init__(self, redis: Redis) -> None:
        self._redis = redis

    async def add(self, index: str, owner: str, member: str, at: float) -> None:
        await self._redis.zadd(subject_key(index, owner), {member: at})

    async def add_to_all(self, indexes: Iterable[tuple[str, str]], member: str, at: float) -> None:
        """Each index comes with its owner."""
        async with self._redis.pipeline(transaction=False) as pipe:
            for index, owner in indexes:
                pipe.zadd(subject_key(index, owner), {member: at})
            await pipe.execute()

    async def remove(self, index: str, owner: str, member: str) -> None:
        await self._redis.zrem(subject_key(index, owner), member)

    async def newest(self, index: str, owner: str, most: int) -> list[str]:
        return [str(member) for member in await self._redis.zrevrange(subject_key(index, owner), 0, most - 1)]

    async def clear(self, index: str, owner: str) -> None:
        await self._redis.delete(subject_key(index, owner))

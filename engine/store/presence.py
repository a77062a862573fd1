"""Who has a battle open and in front of them."""

from collections.abc import Callable

from redis.asyncio import Redis

from engine.store.keys import subject_key

LASTS_SECONDS = 20
"""A screen must say again within this time that it is in front, for it may have died without a word."""


class Presence:
    def __init__(self, redis: Redis, now: Callable[[], float]) -> None:
        self._redis = redis
        self._now = now

    async def arrive(self, room_id: str, player: int, screen: str) -> None:
        key = _screens(room_id, player)
        async with self._redis.pipeline(transaction=True) as pipe:
            pipe.zadd(key, {screen: self._now() + LASTS_SECONDS})
            pipe.expire(key, 10 * LASTS_SECONDS)
            await pipe.execute()

    async def depart(self, room_id: str, player: int, screen: str) -> None:
        await self._redis.zrem(_screens(room_id, player), screen)

    async def until(self, room_id: str, player: int) -> float | None:
        """When the player stops counting as present; None if they are not."""
        latest = await self._redis.zrange(_screens(room_id, player), -1, -1, withscores=True)
        until = float(latest[0][1]) if latest else 0
        return until if until > self._now() else None


def _screens(room_id: str, player: int) -> str:
    return subject_key("presence", room_id, str(player))

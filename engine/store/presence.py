"""Who has a battle open and in front of them."""

from collections.abc import Callable

from engine.store.redis.keys import subject_key
from engine.store.redis.pipeline import Pipeline, Script

LASTS_SECONDS = 20
"""A screen must say again within this time that it is in front, for it may have died without a word."""


class Presence:
    def __init__(self, pipeline: Pipeline, now: Callable[[], float]) -> None:
        self._pipeline = pipeline
        self._now = now
        self._arrive = Script(pipeline, "arrive")

    async def arrive(self, room_id: str, player: int, screen: str) -> None:
        await self._arrive(
            [_screens(room_id, player)], [screen, self._now() + LASTS_SECONDS, 10 * LASTS_SECONDS]
        )

    async def depart(self, room_id: str, player: int, screen: str) -> None:
        await self._pipeline.ask("ZREM", _screens(room_id, player), screen)

    async def until(self, room_id: str, player: int) -> float | None:
        """When the player stops counting as present; None if they are not."""
        now, screens = self._now(), _screens(room_id, player)
        # Anything later than this was noted before the clock was set back.
        furthest = now + 2 * LASTS_SECONDS
        latest = await self._pipeline.ask(
            "ZREVRANGEBYSCORE", screens, furthest, f"({now}", "WITHSCORES", "LIMIT", 0, 1
        )
        # Only the newer protocol pairs each member with its score.
        return float((latest[0] if isinstance(latest[0], list | tuple) else latest)[1]) if latest else None


def _screens(room_id: str, player: int) -> str:
    return subject_key("presence", room_id, str(player))

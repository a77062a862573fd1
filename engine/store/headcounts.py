"""Each worker's list of a room's spectators. It is renewed whole, so a dead worker's simply lapses."""

import asyncio
from collections.abc import Callable, Collection

from engine.store.redis.keys import subject_key
from engine.store.redis.pipeline import Pipeline

RENEW_SECONDS = 2
LASTS_SECONDS = 3 * RENEW_SECONDS


class Headcounts:
    def __init__(self, pipeline: Pipeline, now: Callable[[], float]) -> None:
        self._pipeline = pipeline
        self._now = now

    async def exchange(self, room_id: str, reporter: str, marks: Collection[str]) -> set[str]:
        """Puts the reporter's marks in the place of its last, and gives those of the others."""
        ask, key = self._pipeline.ask, _key(room_id)
        own = " ".join([repr(self._now()), *marks])
        *_, lists = await asyncio.gather(
            ask("HSET", key, reporter, own) if marks else ask("HDEL", key, reporter),
            ask("EXPIRE", key, 10 * LASTS_SECONDS),
            ask("HGETALL", key),
        )
        if lapsed := [other for other, listed in lists.items() if not self._is_live(listed)]:
            await ask("HDEL", key, *lapsed)
        return self._marks_in([listed for other, listed in lists.items() if other != reporter])

    async def count(self, room_id: str) -> int:
        return len(self._marks_in(await self._pipeline.ask("HVALS", _key(room_id))))

    def _marks_in(self, lists: list[str]) -> set[str]:
        return set().union(*(listed.split()[1:] for listed in lists if self._is_live(listed)))

    def _is_live(self, listed: str) -> bool:
        """One from the far future was written before the clock was set back."""
        return abs(self._now() - float(listed.partition(" ")[0])) < LASTS_SECONDS


def _key(room_id: str) -> str:
    return subject_key("presence", room_id, "spectators")

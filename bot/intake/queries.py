"""Hands inline queries on without storing them: one comes at each keystroke, and is stale in seconds."""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from typing import Any

from engine.store import Unavailable
from engine.store.redis.cancellation import stop

MOST_AT_ONCE = 32
"""People whose queries are being answered. Anyone else's is dropped, and their next keystroke asks again."""

log = logging.getLogger(__name__)


class Queries:
    """Each person has one query in hand at a time, and of those that they type meanwhile only the last."""

    def __init__(self, handle: Callable[[dict[str, Any]], Awaitable[None]]) -> None:
        self._handle = handle
        self._latest: dict[int, dict[str, Any]] = {}
        self._answering: dict[int, asyncio.Task[None]] = {}

    def take(self, asker: int, update: dict[str, Any]) -> None:
        if asker not in self._answering:
            if len(self._answering) >= MOST_AT_ONCE:
                return
            self._answering[asker] = asyncio.create_task(self._answer(asker))
        self._latest[asker] = update

    async def answered(self) -> None:
        while self._answering:
            await asyncio.wait(self._answering.values())

    async def close(self) -> None:
        await stop(*self._answering.values())

    async def _answer(self, asker: int) -> None:
        try:
            while update := self._latest.pop(asker, None):
                await self._handle(update)
        except Unavailable:
            log.debug("An inline query went unanswered, as Redis is unavailable")
        finally:
            del self._answering[asker]
            self._latest.pop(asker, None)

"""Rate limits that all workers share, as sliding windows."""

import secrets
from collections.abc import Callable, Sequence
from math import ceil
from typing import NamedTuple

from engine.store.redis.keys import key
from engine.store.redis.pipeline import Pipeline, Script


class Window(NamedTuple):
    name: str
    limit: int
    seconds: float


class RateLimits:
    def __init__(self, pipeline: Pipeline, now: Callable[[], float]) -> None:
        self._pipeline = pipeline
        self._now = now
        self._spend = Script(pipeline, "spend")

    async def spend(self, account: str, windows: Sequence[Window]) -> float | None:
        """Takes a place in every window and gives None, or takes none and says when to ask again."""
        keys = [_hold(account), *(key("budget", "window", window.name) for window in windows)]
        limits = (figure for window in windows for figure in (window.limit, window.seconds))
        free_at = await self._spend(keys, [self._now(), secrets.token_hex(6), *limits])
        return float(free_at) if free_at else None

    async def hold(self, account: str, seconds: float) -> float:
        """Stops an account's spending for a while, and says until when."""
        now = self._now()
        await self._pipeline.ask("SET", _hold(account), f"{now} {now + seconds}", "EX", ceil(seconds) + 600)
        return now + seconds


def _hold(account: str) -> str:
    return key("budget", "hold", account)

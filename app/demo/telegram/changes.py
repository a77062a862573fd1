"""Lets coroutines wait for a condition on state that plain functions change."""

import asyncio
from collections.abc import Callable
from contextlib import suppress


class Changes:
    def __init__(self) -> None:
        self.count = 0
        self._waiters: set[asyncio.Event] = set()

    def announce(self) -> None:
        self.count += 1
        self.wake()

    def wake(self) -> None:
        """Has each condition checked again, though no chat has changed."""
        for waiter in self._waiters:
            waiter.set()

    async def until(self, condition: Callable[[], object], timeout: float | None = None) -> bool:
        """Wait until the condition holds or the time is up, and say whether it holds."""
        waiter = asyncio.Event()
        self._waiters.add(waiter)
        try:
            with suppress(TimeoutError):
                async with asyncio.timeout(timeout):
                    while not condition():
                        await waiter.wait()
                        waiter.clear()
        finally:
            self._waiters.discard(waiter)
        return bool(condition())

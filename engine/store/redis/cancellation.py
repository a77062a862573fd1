"""Mends a fault of redis-py on Python 3.11, by which a task that talks to Redis may refuse to stop.

redis-py sends through `asyncio.wait_for`, which before Python 3.12 drops a cancellation that arrives just as
the send ends. The worker, the feed or a socket then carries on, and whoever waits for it waits for ever.
It also spends a task on each send.
"""

import asyncio
import sys
from collections.abc import Awaitable
from types import SimpleNamespace
from typing import Any

from redis.asyncio import connection

INSIST_SECONDS = 0.5


async def _wait_for(work: Awaitable[Any], timeout: float | None) -> Any:
    async with asyncio.timeout(timeout):
        return await work


async def stop(*tasks: asyncio.Task[Any]) -> None:
    """Cancels tasks until they end, for other libraries, such as fakeredis, can drop a cancellation too."""
    while running := [task for task in tasks if not task.done()]:
        for task in running:
            task.cancel()
        await asyncio.wait(running, timeout=INSIST_SECONDS)
    await asyncio.gather(*tasks, return_exceptions=True)


def mend_cancellation() -> None:
    if sys.version_info < (3, 12):
        vars(connection)["asyncio"] = SimpleNamespace(**vars(asyncio) | {"wait_for": _wait_for})

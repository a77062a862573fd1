"""Mends a fault of redis-py on Python 3.11, by which a task that talks to Redis may refuse to stop.

redis-py sends through `asyncio.wait_for`, which before Python 3.12 drops a cancellation that arrives just as
the send ends. The worker, the feed or a socket then carries on, and whoever waits for it waits for ever.
"""

import asyncio
import sys
from typing import Any

from redis.asyncio.connection import AbstractConnection

INSIST_SECONDS = 0.5

_send = AbstractConnection.send_packed_command


async def _send_unless_cancelled(self: AbstractConnection, *args: Any, **kwargs: Any) -> None:
    task = asyncio.current_task()
    assert task
    requests = task.cancelling()
    await _send(self, *args, **kwargs)
    if task.cancelling() > requests:
        # The answer is on its way, and the connection's next user must not read it.
        await self.disconnect(nowait=True)
        raise asyncio.CancelledError


async def stop(*tasks: asyncio.Task[Any]) -> None:
    """Cancels tasks until they end, for other libraries, such as fakeredis, can drop a cancellation too."""
    while running := [task for task in tasks if not task.done()]:
        for task in running:
            task.cancel()
        await asyncio.wait(running, timeout=INSIST_SECONDS)
    await asyncio.gather(*tasks, return_exceptions=True)


def mend_cancellation() -> None:
    if sys.version_info < (3, 12):
        AbstractConnection.send_packed_command = _send_unless_cancelled  # type: ignore[method-assign]

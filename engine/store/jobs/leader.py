"""Work that exactly one of the workers does at a time, such as polling."""

import asyncio
import secrets
from collections.abc import Callable, Coroutine
from contextlib import suppress

from engine.store import Store, Unavailable
from engine.store.redis.cancellation import stop
from engine.store.redis.keys import key
from engine.store.redis.pipeline import Script

LEASE_SECONDS = 5.0
RENEWALS_A_LEASE = 5
PARTING_SECONDS = 1


class Leadership:
    """Its lease runs on Redis's own clock, so the workers' clocks need not agree."""

    def __init__(self, store: Store, name: str, lease_seconds: float = LEASE_SECONDS) -> None:
        self._claim = Script(store.pipeline, "lead")
        self._keys = [key("duty", name)]
        self._token = secrets.token_hex(8)
        self._lease = lease_seconds

    async def share(self, work: Callable[[], Coroutine[object, object, None]]) -> None:
        """Does the work whenever this worker is the leader, until cancelled."""
        working: asyncio.Task[None] | None = None
        try:
            while True:
                if await self._holds(self._lease):
                    working = working or asyncio.create_task(work())
                    for ended in (await asyncio.wait([working], timeout=self._lease / RENEWALS_A_LEASE))[0]:
                        return ended.result()
                else:
                    await stop(*filter(None, [working]))
                    working = None
                    await asyncio.sleep(self._lease / RENEWALS_A_LEASE)
        finally:
            if working:
                await stop(working)
                await self._holds(0)

    async def _holds(self, seconds: float) -> bool:
        with suppress(Unavailable, TimeoutError):
            async with asyncio.timeout(self._lease / 2 if seconds else PARTING_SECONDS):
                return bool(await self._claim(self._keys, [self._token, round(seconds * 1000)]))
        return False

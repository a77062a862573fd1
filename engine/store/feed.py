"""Tells this process which documents changed, whichever worker changed them."""

import asyncio
from collections import defaultdict
from collections.abc import Iterator
from contextlib import contextmanager

from redis.asyncio import Redis
from redis.exceptions import RedisError

from engine.store.keys import CHANGES_CHANNEL

RECONNECT_SECONDS = 0.5
QUIET_SECONDS = 3


class ChangeFeed:
    def __init__(self, redis: Redis) -> None:
        self._redis = redis
        self._watchers: defaultdict[str, set[asyncio.Event]] = defaultdict(set)

    @contextmanager
    def watch(self, kind: str, document_id: str) -> Iterator[asyncio.Event]:
        """An event that is set whenever the document may have changed, so a burst cannot pile up."""
        name, changed = f"{kind}:{document_id}", asyncio.Event()
        self._watchers[name].add(changed)
        try:
            yield changed
        finally:
            self._watchers[name].discard(changed)
            if not self._watchers[name]:
                del self._watchers[name]

    async def run(self) -> None:
        while True:
            try:
                await self._listen()
            except RedisError:
                await asyncio.sleep(RECONNECT_SECONDS)

    async def _listen(self) -> None:
        async with self._redis.pubsub() as subscription:
            await subscription.subscribe(CHANGES_CHANNEL)
            while True:
                message = await subscription.get_message(timeout=QUIET_SECONDS)
                if message is None:
                    await subscription.ping()
                elif message["type"] == "message":
                    self._wake(message["data"])
                elif message["type"] == "subscribe":
                    # Anything may have changed while nobody was listening.
                    for name in self._watchers:
                        self._wake(name)

    def _wake(self, name: str) -> None:
        for changed in self._watchers.get(name, ()):
            changed.set()

"""Tells this process which documents changed, whichever worker changed them."""

import asyncio
from collections import defaultdict
from collections.abc import Iterator
from contextlib import contextmanager, suppress

from redis.asyncio import RedisCluster
from redis.asyncio.client import PubSub

from engine.store.redis.client import STRAYS, Client, Unavailable
from engine.store.redis.keys import CHANGES_CHANNEL

RECONNECT_SECONDS = 0.5
QUIET_SECONDS = 3


class ChangeFeed:
    def __init__(self, redis: Client) -> None:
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
            with suppress(Unavailable, *STRAYS):
                await self._listen()
            await asyncio.sleep(RECONNECT_SECONDS)

    def wake_all(self) -> None:
        """For when anything may have changed unheard."""
        for name in self._watchers:
            self._wake(name)

    def _subscription(self) -> PubSub:
        if isinstance(self._redis, RedisCluster):
            # Every node hears what any of them publishes, so each try may as well be at another.
            return self._redis.pubsub(self._redis.get_random_node())
        return self._redis.pubsub()

    async def _listen(self) -> None:
        """Returns if a ping goes unanswered, for a machine that dies closes no connection."""
        async with self._subscription() as subscription:
            await subscription.subscribe(CHANGES_CHANNEL)
            silences = 0
            while silences < 2:
                message = await subscription.get_message(timeout=QUIET_SECONDS)
                silences = 0 if message else silences + 1
                if message is None:
                    await subscription.ping()
                elif message["type"] == "message":
                    self._wake(message["data"])
                elif message["type"] == "subscribe":
                    self.wake_all()

    def _wake(self, name: str) -> None:
        for changed in self._watchers.get(name, ()):
            changed.set()

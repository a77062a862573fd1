"""Tells this process which documents changed, whichever worker changed them."""

import asyncio
from collections import Counter, defaultdict
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field

from redis.asyncio import RedisCluster
from redis.asyncio.client import PubSub

from engine.store.redis.client import STRAYS, Client, Unavailable
from engine.store.redis.keys import CHANGES_CHANNEL

RECONNECT_SECONDS = 0.5
QUIET_SECONDS = 3


class Watch:
    """Says that a document may have changed. It holds no queue, so a burst of changes cannot pile up."""

    def __init__(self) -> None:
        self.changed = asyncio.Event()
        self._is_cached = False

    def wake(self, is_cached: bool = False) -> None:
        self._is_cached &= is_cached
        self.changed.set()

    def take(self) -> bool:
        """Marks the changes as seen, and says whether this process's cache has them all."""
        is_cached, self._is_cached = self._is_cached, True
        self.changed.clear()
        return is_cached


@dataclass
class _Watchers:
    watches: set[Watch] = field(default_factory=set)
    own_tag: str = ""
    """That of this process's latest commit, of which it need not hear from Redis."""


class ChangeFeed:
    def __init__(self, redis: Client) -> None:
        self._redis = redis
        self._watchers: defaultdict[str, _Watchers] = defaultdict(_Watchers)
        self._counts: Counter[str] = Counter()
        self._gaps = 0

    @contextmanager
    def watch(self, kind: str, document_id: str) -> Iterator[Watch]:
        name, watch = f"{kind}:{document_id}", Watch()
        self._watchers[name].watches.add(watch)
        try:
            yield watch
        finally:
            self._watchers[name].watches.discard(watch)
            if not self._watchers[name].watches:
                del self._watchers[name]

    def count(self, kind: str) -> int:
        """Moves whenever any document of the kind may have changed."""
        return self._counts[kind] + self._gaps

    def expect(self, name: str, tag: str) -> None:
        """Comes before a commit by this process, which must then call `wake` itself, however it ends."""
        if name in self._watchers:
            self._watchers[name].own_tag = tag

    def wake(self, name: str, is_cached: bool = False) -> None:
        self._counts[name.partition(":")[0]] += 1
        if watchers := self._watchers.get(name):
            for watch in watchers.watches:
                watch.wake(is_cached)

    async def run(self) -> None:
        while True:
            with suppress(Unavailable, *STRAYS):
                await self._listen()
            await asyncio.sleep(RECONNECT_SECONDS)

    def wake_all(self) -> None:
        """For when anything may have changed unheard."""
        self._gaps += 1
        for name in self._watchers:
            self.wake(name)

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
                    self._hear(message["data"])
                elif message["type"] == "subscribe":
                    self.wake_all()

    def _hear(self, message: str) -> None:
        tag, _, name = message.partition(" ")
        if name not in self._watchers or self._watchers[name].own_tag != tag:
            self.wake(name)

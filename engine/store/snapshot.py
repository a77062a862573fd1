"""Reads the store's lasting keys out as plain values, and writes them back, on any Redis or a cluster."""

import asyncio
import re
from collections.abc import AsyncIterator, Callable, Iterable, Sequence
from typing import Literal

from pydantic import BaseModel

from engine.store import Store
from engine.store.documents.repository import PARTS
from engine.store.redis.client import STRAYS, as_unavailable
from engine.store.redis.pipeline import Script, Word

AT_ONCE = 100
"""Documents read or written in one round trip, so that play never waits long for Redis."""

_OURS = re.compile(r"fa:\{(?P<tag>[^}]+)\}:(?P<kind>[^:]+)")
_WRITERS = {
    "string": ("SET", 1),
    "hash": ("HSET", 2),
    "list": ("RPUSH", 1),
    "set": ("SADD", 1),
    "zset": ("ZADD", 2),
}


class Saved(BaseModel, frozen=True, ser_json_bytes="base64", val_json_bytes="base64"):
    key: str
    type: Literal["string", "hash", "list", "set", "zset"]
    values: list[bytes]
    """A hash's fields and a sorted set's members are each followed by their value or score."""
    expires_ms: int | None = None


def kind_of(key: str) -> str | None:
    """What a key is about. Those outside the partitions go by their tag, and others' keys have no kind."""
    ours = _OURS.match(key)
    return None if ours is None else ours["kind"] if ours["tag"].isdecimal() else ours["tag"]


class Snapshot:
    def __init__(self, store: Store) -> None:
        self._redis = store.redis
        self._pipeline = store.pipeline
        self._read = Script(store.pipeline, "read")
        self._write = Script(store.pipeline, "write")

    async def scan(self) -> AsyncIterator[str]:
        try:
            async for key in self._redis.scan_iter(count=1000):
                yield key
        except STRAYS as error:
            raise as_unavailable(error) from None

    async def read(self, is_wanted: Callable[[str], bool]) -> AsyncIterator[Saved]:
        """The keys of the wanted kinds. A document is read at one instant with its log or its pack."""
        wanted = {_owner(key) async for key in self.scan() if (kind := kind_of(key)) and is_wanted(kind)}
        owners = sorted(wanted)
        for start in range(0, len(owners), AT_ONCE):
            for family in await asyncio.gather(*map(self._family, owners[start : start + AT_ONCE])):
                for saved in family:
                    yield saved

    async def write(self, batch: Iterable[Saved]) -> None:
        await asyncio.gather(*(self._write([saved.key], _contents(saved)) for saved in batch))

    async def erase(self, keys: Sequence[str]) -> None:
        await asyncio.gather(*(self._pipeline.ask("UNLINK", key) for key in keys))

    async def _family(self, owner: str) -> list[Saved]:
        keys = [owner, *(f"{owner}:{part}" for part in PARTS)]
        found = zip(keys, await self._read(keys, [], as_bytes=True), strict=True)
        return [
            Saved(key=key, type=kind.decode(), values=values, expires_ms=ttl if ttl > 0 else None)
            for key, (kind, ttl, values) in found
            if values
        ]


def _owner(key: str) -> str:
    owner, _, part = key.rpartition(":")
    return owner if part in PARTS and owner.count(":") == 3 else key


def _contents(saved: Saved) -> list[Word]:
    values = list(saved.values)
    if saved.type == "zset":
        values[::2], values[1::2] = values[1::2], values[::2]
    return [*_WRITERS[saved.type], saved.expires_ms or 0, *values]

"""A store on a clock that tests move. Each test runs on Redis, and on the demo's stand-in for it."""

from dataclasses import dataclass

import pytest
from fakeredis import FakeAsyncRedis

from engine.store import Store


@dataclass
class Clock:
    now: float = 1_800_000_000.25

    def __call__(self):
        return self.now


@pytest.fixture
def clock():
    return Clock()


@pytest.fixture(params=["redis", "fakeredis"])
async def client(request, redis):
    if request.param == "redis":
        yield redis
    else:
        async with FakeAsyncRedis(decode_responses=True) as fake:
            yield fake


@pytest.fixture
def store(client, clock):
    return Store(client, clock)


@pytest.fixture
def other(client, clock):
    """Another worker's store, which shares nothing with the first but Redis."""
    return Store(client, clock)

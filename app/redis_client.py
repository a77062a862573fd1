"""Connects to Redis, and checks that it is one that battles can be trusted to."""

import asyncio
import logging
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from typing import Any

from redis import exceptions
from redis.asyncio import BlockingConnectionPool, Redis
from redis.asyncio.retry import Retry
from redis.backoff import ExponentialBackoff

from app.errors import CannotStart
from app.private_redis import OLDEST_VERSION

MOST_CONNECTIONS = 64
POOL_PATIENCE_SECONDS = 10
LOADING_POLL_SECONDS = 0.2

log = logging.getLogger(__name__)


@asynccontextmanager
async def connect(url: str) -> AsyncIterator[Redis]:
    """A client that waits for a free connection, and rides out a quick restart of Redis."""
    try:
        pool = BlockingConnectionPool.from_url(
            url,
            decode_responses=True,
            max_connections=MOST_CONNECTIONS,
            timeout=POOL_PATIENCE_SECONDS,
            retry=Retry(ExponentialBackoff(cap=0.4, base=0.05), 3, (exceptions.ConnectionError,)),
        )
        pool.make_connection()  # type: ignore[no-untyped-call]
    except (TypeError, ValueError, exceptions.RedisError):
        raise CannotStart("FOGARENA_REDIS_URL has an option that is unknown or has a wrong value.") from None
    async with Redis.from_pool(pool) as redis:
        _judge(await _introduction(redis))
        yield redis


async def each_node(redis: Redis) -> AsyncIterator[tuple[str, Redis]]:
    """Every server that takes writes, with the words that tell it from any others."""
    yield "", redis


async def _introduction(redis: Redis) -> dict[str, Any]:
    while True:
        try:
            await redis.dbsize()
            break
        except exceptions.BusyLoadingError:
            await asyncio.sleep(LOADING_POLL_SECONDS)
        except exceptions.AuthenticationError:
            raise CannotStart("Redis wants a password other than the one in FOGARENA_REDIS_URL.") from None
        except (exceptions.ConnectionError, exceptions.TimeoutError, OSError) as error:
            raise CannotStart(f"Cannot reach the Redis of FOGARENA_REDIS_URL: {error}") from None
        except exceptions.RedisError:
            # An old Redis quotes the command that it does not know, password and all.
            raise CannotStart(
                f"FOGARENA_REDIS_URL does not lead to a database of Redis {OLDEST_VERSION} or later."
            ) from None
    try:
        return dict(await redis.info())
    except exceptions.ResponseError:
        return {}  # Some hosts forbid INFO.


def _judge(info: dict[str, Any]) -> None:
    version = str(info.get("redis_version", OLDEST_VERSION))
    if int(version.partition(".")[0]) < OLDEST_VERSION:
        raise CannotStart(
            f"FOGARENA_REDIS_URL leads to Redis {version}; {OLDEST_VERSION} or later is needed."
        )
    if info.get("cluster_enabled"):
        raise CannotStart("FOGARENA_REDIS_URL leads to a Redis Cluster; a single Redis is needed.")
    if info.get("role") == "slave":
        raise CannotStart("FOGARENA_REDIS_URL leads to a replica; a Redis that takes writes is needed.")
    if info.get("aof_enabled") == 0:
        log.warning("This Redis has appendonly off, so if it crashes the latest moves will be lost")
    if info.get("maxmemory") and info.get("maxmemory_policy") != "noeviction":
        log.warning("This Redis may drop battles when it is full: set its maxmemory-policy to noeviction")

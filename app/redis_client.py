"""Connects to a Redis or a cluster, and checks that it is new enough and takes writes."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import AsyncExitStack, asynccontextmanager, suppress
from typing import Any

from redis import exceptions
from redis.asyncio import BlockingConnectionPool, Redis, RedisCluster
from redis.asyncio.retry import Retry
from redis.backoff import ExponentialBackoff, NoBackoff

from app.errors import CannotStart
from app.private_redis import OLDEST_VERSION
from engine.store.redis.client import STRAYS, Client, Unavailable

MOST_CONNECTIONS = 64
POOL_PATIENCE_SECONDS = 10
LOADING_POLL_SECONDS = 0.2


@asynccontextmanager
async def connect(url: str) -> AsyncIterator[Client]:
    """The URL of any one node stands for its whole cluster."""
    async with _server(url) as redis:
        info = await _introduction(redis)
        _judge(info)
        if not info.get("cluster_enabled"):
            yield redis
            return
    async with _cluster(url) as cluster:
        yield cluster


def _server(url: str) -> Redis:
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
    return Redis.from_pool(pool)


@asynccontextmanager
async def _cluster(url: str) -> AsyncIterator[RedisCluster]:
    """It tries again only once: no node is back in a moment, and all other commands wait meanwhile."""
    async with AsyncExitStack() as stack:
        try:
            cluster = RedisCluster.from_url(url, decode_responses=True, retry=Retry(NoBackoff(), 1))
        except (TypeError, exceptions.RedisClusterException):
            raise CannotStart(
                "FOGARENA_REDIS_URL must give a cluster's node by host and port, with a cluster's options."
            ) from None
        try:
            await stack.enter_async_context(cluster)
        except (Unavailable, *STRAYS):
            raise CannotStart(
                "Cannot reach the Redis Cluster of FOGARENA_REDIS_URL, or some of its slots have no node."
            ) from None
        yield cluster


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
        return await _greeting(redis)


async def _greeting(redis: Redis) -> dict[str, Any]:
    """Some hosts forbid INFO. HELLO is open to every user, and tells a cluster from one server."""
    with suppress(exceptions.ResponseError):
        hello = await redis.execute_command("HELLO")  # type: ignore[no-untyped-call]
        told = hello if isinstance(hello, dict) else dict(zip(hello[::2], hello[1::2], strict=True))
        return {
            "redis_version": told["version"],
            "cluster_enabled": told["mode"] == "cluster",
            "role": "slave" if told["role"] == "replica" else told["role"],
        }
    return {}


def _judge(info: dict[str, Any]) -> None:
    version = str(info.get("redis_version", OLDEST_VERSION))
    if int(version.partition(".")[0]) < OLDEST_VERSION:
        raise CannotStart(
            f"FOGARENA_REDIS_URL leads to Redis {version}; {OLDEST_VERSION} or later is needed."
        )
    if info.get("role") == "slave" and not info.get("cluster_enabled"):
        raise CannotStart("FOGARENA_REDIS_URL leads to a replica; a Redis that takes writes is needed.")
